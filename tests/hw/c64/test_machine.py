import random

import pytest

from hw import state
from hw.c64 import saved
from hw.c64.machine import C64
from hw.c64.opening import boot
from hw.keyboard import Key
from hw.machine import MachineError, MemoryImage
from tests.hw.c64.bench import RAM_AND_IO, free_roms, needs_roms, run, running, text

BUSY = f"""{RAM_AND_IO}; lda #$81; sta $dc0d; sta $dc0e; sta $d412; sta $d015; cli
    again: lda $d41b; sta $0400,x; sta $d000; sta $d001; sta $d40f; inx; jmp again
    irq: inc $d020; bit $dc0d; rti"""


@needs_roms
def test_open_roms_boot_to_their_prompt_and_answer_what_is_typed():
    machine = C64(free_roms())
    boot(machine)
    assert "READY." in text(machine)
    machine.keyboard.type('10 print "hello, 64!!"\nrux')
    machine.keyboard.tap(Key.DELETE)
    machine.keyboard.type("n\n")
    assert text(run(machine, 125))[11:14] == ['10 PRINT "HELLO, 64!!"', "RUN", "HELLO, 64!!"]


@pytest.mark.parametrize(
    ("roms", "cause"), [({"kernal": b"1"}, "8192 bytes"), ({"48": b""}, "'48'")]
)
def test_a_wrong_rom_is_refused(roms, cause):
    with pytest.raises(MachineError, match=cause):
        C64(roms)


def test_the_byte_port_is_at_de00():
    machine = running("wait: lda $de01; beq wait; ldx $de00; inx; stx $de00; jmp wait", frames=2)
    assert machine.cpu.skipped
    machine.port.send(b"HAL")
    assert run(machine).port.receive() == b"IBM"


@pytest.mark.parametrize("way_out", ["rts", "jmp ($fffc)", "jmp ($a002)"])
def test_with_no_rom_a_program_that_exits_starts_again(way_out):
    machine = running(f"sta $de00; {way_out}", frames=1)
    assert (machine.halted, machine.cpu.pc) == (None, 0x4000)


@pytest.mark.parametrize(("call", "rom"), [("jsr $ffd2", "KERNAL"), ("jsr $ab1e", "BASIC")])
def test_a_call_to_a_missing_rom_halts_and_names_it(call, rom):
    machine = running(call, frames=1)
    assert (machine.halted, machine.lacks_rom) == (f"the program calls the {rom} ROM", True)


def test_a_restored_machine_goes_on_exactly_as_the_first_did():
    first, second = running(BUSY, frames=3), C64()
    second.restore_state(first.save_state())
    assert run(second, 5).save_state() == run(first, 5).save_state()
    assert (second.pixels() == first.pixels()).all()


def test_a_jam_is_still_a_jam_when_restored():
    machine = C64()
    machine.restore_state(running("!02", frames=1).save_state())
    assert "jammed" in run(machine).halted


def test_a_damaged_state_is_refused_and_changes_nothing():
    machine, chance = running(BUSY, frames=1), random.Random(1)
    good = machine.save_state()
    fields = saved.gather(machine._parts())
    edits = [
        {"cpu.a": 256},
        {"cpu.sp": -1},
        {"memory.ram": b""},
        {"cpu.cycles": 1 << 50},
        {"sid.now": 0},
    ]
    damaged = [b"", good[:-40], state.pack("spectrum", {})]
    for bad in damaged + [state.pack("c64", fields | edit) for edit in edits]:
        with pytest.raises(MachineError):
            machine.restore_state(bad)
    for _ in range(200):
        mutant = bytearray(good)
        mutant[chance.randrange(len(good))] ^= 1 << chance.randrange(8)
        try:
            machine.restore_state(bytes(mutant))
        except MachineError:
            continue
    assert machine.save_state() == good


@pytest.mark.parametrize("seed", range(6))
def test_random_code_that_pokes_the_chips_cannot_break_the_emulator(seed):
    chance = random.Random(seed)
    pages = (0xD0, 0xD0, 0xD4, 0xD8, 0xDC, 0xDD, 0xDE, 0xDF)
    code = b"".join(
        bytes(
            [
                0xA9,
                chance.randrange(256),
                chance.choice(b"\x8d\x8d\xad\xee"),
                chance.randrange(64),
                chance.choice(pages),
            ]
        )
        for _ in range(6000)
    )
    machine = C64()
    machine.start(MemoryImage(0x1000, b"\xa9\x35\x85\x01" + code + chance.randbytes(99), 0x1000))
    machine.memory.load(0xFFF9, b"\x40\xf9\xff")  # an NMI returns at once
    for _ in range(5):
        assert run(machine).pixels().max() < 16
        assert len(machine.samples()) in (879, 880)
        assert [len(row) for row in machine.screen_text()] == [40] * 25
        C64().restore_state(machine.save_state())
