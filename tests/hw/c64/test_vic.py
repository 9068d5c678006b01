import numpy as np
import pytest

from hw.c64.machine import C64, FRAME_CYCLES
from tests.hw.c64.bench import RAM_AND_IO, poke, run, running

LEFT, TOP = C64.geometry.left, C64.geometry.top
BORDER, PAPER = 14, 6
PATTERN = 0b00011011


@pytest.fixture
def machine():
    """Patterns are at $2000, where character 1 has `PATTERN` on top. Sprites are solid."""
    machine = running()
    machine.memory.load(0x2000, bytes(0x2000))
    machine.memory.load(13 * 64, b"\xff" * 63)
    poke(machine, 0x2008, PATTERN)
    poke(machine, 0x07F8, *[13] * 8)
    poke(machine, 0xD018, 0x18)
    poke(machine, 0xD022, 2, 3, 4, 10, 11, 7, 8)
    return machine


def first_cell(machine, width=8):
    return run(machine).pixels()[TOP, LEFT : LEFT + width].tolist()


def box_of(machine, colour):
    ys, xs = np.nonzero(run(machine).pixels() == colour)
    return xs.min() - LEFT, ys.min() - TOP, np.ptp(xs) + 1, np.ptp(ys) + 1


@pytest.mark.parametrize(
    ("control_1", "control_2", "code", "colour", "pixels"),
    [
        (0x1B, 0x08, 0x01, 13, "666dd6dd"),  # text
        (0x1B, 0x18, 0x01, 13, "66223355"),  # multicolour text
        (0x1B, 0x18, 0x01, 5, "66655655"),  # in which a low colour makes a plain cell
        (0x5B, 0x08, 0xC1, 13, "444dd4dd"),  # extended background
        (0x3B, 0x08, 0x9A, 13, "aaa99a99"),  # bitmap
        (0x3B, 0x18, 0x9A, 13, "6699aadd"),  # multicolour bitmap
        (0x5B, 0x18, 0x01, 13, "00000000"),
        (0x7B, 0x08, 0x9A, 13, "00000000"),
    ],
)
def test_each_mode_takes_its_colours_from_where_the_data_sheet_says(
    machine, control_1, control_2, code, colour, pixels
):
    writes = {0x2000: PATTERN, 0xD011: control_1, 0xD016: control_2, 0x0400: code, 0xD800: colour}
    for address, value in writes.items():
        poke(machine, address, value)
    assert first_cell(machine) == [int(digit, 16) for digit in pixels]


def test_every_byte_of_a_bitmap_is_in_its_place(machine):
    bitmap = np.random.default_rng(1).integers(256, size=(25, 40, 8), dtype=np.uint8)
    machine.memory.load(0x2000, bitmap.tobytes())
    machine.memory.load(0x0400, b"\x10" * 1000)
    poke(machine, 0xD011, 0x3B)
    expected = np.unpackbits(bitmap.transpose(0, 2, 1).reshape(200, 40), axis=1)
    assert (run(machine).pixels()[TOP:, LEFT:][:200, :320] == expected).all()


@pytest.mark.parametrize(("bank", "ink"), [(0, 0), (1, 1), (2, 0), (3, 1)])
def test_the_even_banks_see_the_character_rom_and_the_odd_ones_ram(machine, bank, ink):
    machine.memory.load(bank * 0x4000 + 0x1008, b"\xff")
    machine.memory.load(bank * 0x4000 + 0x0400, b"\1")
    for address, value in {0xDD00: 3 - bank, 0xD018: 0x14, 0xD800: 1, 0xD021: 0}.items():
        poke(machine, address, value)
    assert first_cell(machine) == [ink] * 8


@pytest.mark.parametrize(
    ("control_1", "control_2", "window"),
    [(0x1B, 0x08, (0, 0, 320, 200)), (0x13, 0x00, (7, 4, 304, 192))],
)
def test_the_border_leaves_40_by_25_cells_or_38_by_24(machine, control_1, control_2, window):
    poke(machine, 0xD011, control_1)
    poke(machine, 0xD016, control_2)
    assert box_of(machine, PAPER) == window


def test_a_blanked_screen_is_all_border(machine):
    poke(machine, 0xD011, 0x0B)
    assert (run(machine).pixels() == BORDER).all()


def test_scrolling_moves_the_picture_by_pixels(machine):
    for address, value in {0x0400: 1, 0xD800: 1, 0xD011: 0x1E, 0xD016: 0x0A}.items():
        poke(machine, address, value)
    assert box_of(machine, 1) == (3 + 2, 3, 5, 1)


def test_a_raster_interrupt_splits_the_screen_at_its_line():
    source = f"""{RAM_AND_IO}; lda #$9b; sta $d011; lda #4; sta $d012; lda #1; sta $d019; sta $d01a
        cli; jmp end; irq: lda $d012; sta $80; lda $d011; sta $81; inc $d020; inc $d019; rti"""
    machine = running(source, frames=1)
    assert machine.memory.ram[0x80:0x82] == bytes([4, 0x9B])
    assert np.flatnonzero(np.diff(machine.pixels()[:, 0])).tolist() == [260 - 16]


def test_the_lower_border_opens_if_its_line_is_never_met():
    source = """again: lda #$f9; low: cmp $d012; bne low; lda #$13; sta $d011
        lda #$fd; lower: cmp $d012; bne lower; lda #$1b; sta $d011; lda #0; sta $3fff; jmp again"""
    assert (running(source, frames=2).pixels()[:, LEFT + 100] == PAPER).all()


@pytest.mark.parametrize(
    ("control", "sprites", "lost"),
    [(0x0B, 0, 0), (0x1B, 0, 25 * 43), (0x0B, 0x01, 21 * 5), (0x0B, 0xFF, 21 * 19)],
)
def test_bad_lines_and_sprites_take_cycles_from_the_processor(control, sprites, lost):
    machine = running("again: inx; bne again; iny; jmp again")
    poke(machine, 0xD000, *[100] * 16, 0, control, 0, 0, 0, sprites)
    cpu = run(machine).cpu
    assert cpu.x * 5 + cpu.y * (256 * 5 + 4) == pytest.approx(FRAME_CYCLES - lost, abs=5)


def test_unused_bits_read_as_ones_and_the_registers_repeat(machine):
    poke(machine, 0xD060, 5)
    assert [machine.read(it) for it in (0xD020, 0xD016, 0xD019, 0xD02F)] == [0xF5, 0xC8, 0x70, 0xFF]


@pytest.mark.parametrize(
    ("writes", "box"),
    [
        ({}, (0, 0, 24, 21)),
        ({0xD010: 1}, (256, 0, 24, 21)),
        ({0xD017: 1}, (0, 0, 24, 42)),
        ({0xD01D: 1}, (0, 0, 48, 21)),
        ({0xD000: 20, 0xD001: 40}, (0, 0, 20, 11)),  # under the border
        ({0xD000: 0xF4, 0xD010: 1, 0xD01D: 1}, (0, 0, 20, 21)),  # round the end of the line
    ],
)
def test_a_sprite_lies_where_its_registers_say(machine, writes, box):
    for address, value in ({0xD000: 24, 0xD001: 50, 0xD015: 1} | writes).items():
        poke(machine, address, value)
    assert box_of(machine, 7) == box


def test_a_multicolour_sprite_has_two_shared_colours_and_its_own(machine):
    for address, value in {0xD000: 24, 0xD001: 50, 0xD015: 1, 0xD01C: 1, 13 * 64: PATTERN}.items():
        poke(machine, address, value)
    assert first_cell(machine) == [PAPER, PAPER, 10, 10, 7, 7, 11, 11]


@pytest.mark.parametrize(
    ("behind", "control_2", "pixels"),
    [(0, 0x08, "77777777"), (1, 0x08, "777dd7dd"), (1, 0x18, "77773355")],
)
def test_the_lowest_sprite_wins_even_from_behind_the_foreground(machine, behind, control_2, pixels):
    poke(machine, 0xD000, 24, 50, 24, 50)
    for address, value in {
        0xD015: 3,
        0xD016: control_2,
        0xD01B: behind,
        0x400: 1,
        0xD800: 13,
    }.items():
        poke(machine, address, value)
    assert first_cell(machine) == [int(digit, 16) for digit in pixels]


@pytest.mark.parametrize(("x", "touching"), [(123, 0b101), (124, 0)])
def test_sprites_collide_if_they_share_a_pixel(machine, x, touching):
    poke(machine, 0xD000, 100, 100, 200, 100, x, 120)
    poke(machine, 0xD015, 7)
    assert bool(run(machine).read(0xD019) & 4) == bool(touching)
    assert [machine.read(0xD01E), machine.read(0xD01E)] == [touching, 0]


@pytest.mark.parametrize(
    ("control_2", "x", "touches"),
    [(0x08, 3, 0), (0x08, 4, 1), (0x18, 4, 0), (0x18, 5, 1), (0x09, 4, 0)],
)
def test_a_sprite_collides_with_foreground_pixels_only(machine, control_2, x, touches):
    for address, value in {
        0xD000: x,
        0xD001: 50,
        0xD015: 1,
        0xD016: control_2,
        0x400: 1,
        0xD800: 13,
    }.items():
        poke(machine, address, value)
    assert (run(machine).read(0xD01F), machine.read(0xD019) >> 1 & 1) == (touches, touches)


def test_a_sprite_can_be_used_again_lower_down(machine):
    source = """lda #$64; sta $d000; sta $d015; sta $d004; sta $d005; lda #1; sta $d029
        lda #$96; wait: cmp $d012; bne wait; lda #$a0; sta $d005"""
    machine = running(source)
    machine.memory.load(0x20 * 64, b"\xff" * 63)
    poke(machine, 0x07FA, 0x20)
    assert (run(machine).pixels() == 1).sum() == 2 * 24 * 21
