import random

import pytest
from py65.devices.mpu6502 import MPU

from hw.c64 import gin
from hw.c64.instructions import CARRY, DECIMAL, NEGATIVE, OVERFLOW, ZERO
from hw.c64.machine import C64, FRAME_CYCLES
from hw.c64.opcodes import JAMS
from hw.machine import MemoryImage
from tests.hw.c64.bench import ORIGIN, RAM_AND_IO, run, running

# The cycles of every opcode, a row for each high digit. A dash is a jam, and + one more for an
# index that crosses a page. A branch is counted as not taken.
TIMES = """
    7 6  - 8 3 3 5 5 3 2  2 2  4  4  6  6
    2 5+ - 8 4 4 6 6 2 4+ 2 7  4+ 4+ 7  7
    6 6  - 8 3 3 5 5 4 2  2 2  4  4  6  6
    2 5+ - 8 4 4 6 6 2 4+ 2 7  4+ 4+ 7  7
    6 6  - 8 3 3 5 5 3 2  2 2  3  4  6  6
    2 5+ - 8 4 4 6 6 2 4+ 2 7  4+ 4+ 7  7
    6 6  - 8 3 3 5 5 4 2  2 2  5  4  6  6
    2 5+ - 8 4 4 6 6 2 4+ 2 7  4+ 4+ 7  7
    2 6  2 6 3 3 3 3 2 2  2 2  4  4  4  4
    2 6  - 6 4 4 4 4 2 5  2 5  5  5  5  5
    2 6  2 6 3 3 3 3 2 2  2 2  4  4  4  4
    2 5+ - 5+ 4 4 4 4 2 4+ 2 4+ 4+ 4+ 4+ 4+
    2 6  2 8 3 3 5 5 2 2  2 2  4  4  6  6
    2 5+ - 8 4 4 6 6 2 4+ 2 7  4+ 4+ 7  7
    2 6  2 8 3 3 5 5 2 2  2 2  4  4  6  6
    2 5+ - 8 4 4 6 6 2 4+ 2 7  4+ 4+ 7  7
"""
ALL_RAM = 0x34
FLAGS = NEGATIVE | OVERFLOW | ZERO | CARRY


def step(code, memory=None, **registers):
    machine = C64()
    machine.start(MemoryImage(ORIGIN, code, ORIGIN))
    cpu = machine.cpu
    for address, value in {1: ALL_RAM, **(memory or {})}.items():
        cpu.store(address, value)
    for name, value in registers.items():
        setattr(cpu, name, value)
    cpu.run(1)
    return cpu


@pytest.mark.parametrize("index", [0, 0xFF])
def test_every_opcode_takes_the_cycles_of_the_data_sheet(index):
    for opcode, time in enumerate(TIMES.split()):
        not_taken = 0 if opcode & 0x20 else 0xFF
        cpu = step(bytes([opcode, 0x80, 0x20]), {0x80: 0x80}, x=index, y=index, p=not_taken)
        assert cpu.is_jammed == (time == "-") == (opcode in JAMS)
        if time != "-":
            assert cpu.cycles == int(time[0]) + ("+" in time and index > 0), f"${opcode:02X}"


@pytest.mark.parametrize(("offset", "cycles"), [(0x10, 3), (0xF0, 4)])
def test_a_branch_takes_a_cycle_and_another_to_cross_a_page(offset, cycles):
    assert step(bytes([0xD0, offset]), p=0).cycles == cycles


def test_documented_opcodes_do_what_they_do_in_plain_py65():
    chance = random.Random(6510)
    documented = [it for it in range(256) if MPU.disassemble[it][0] != "???"]
    ram = bytes(2) + chance.randbytes(0xFFFE)
    for opcode in documented * 12:
        machine = C64()
        machine.memory.load(0, ram)
        machine.memory.load(
            ORIGIN, bytes([opcode, chance.randrange(2, 120), chance.randrange(256)])
        )
        ours = machine.cpu
        ours.store(1, ALL_RAM)
        ours.store(0, 0x2F)
        plain = MPU(bytearray(ours.memory), ORIGIN)
        ours.pc = ORIGIN
        for name, top in {"a": 256, "x": 120, "y": 256, "p": 256, "sp": 256}.items():
            setattr(ours, name, value := chance.randrange(top))
            setattr(plain, name, value)
        ours.run(1)
        plain.step()
        after = [(it.a, it.x, it.y, it.p, it.sp, it.pc & 0xFFFF) for it in (ours, plain)]
        assert after[0] == after[1], MPU.disassemble[opcode]
        assert ours.memory == plain.memory


@pytest.mark.parametrize(
    ("undocumented", "first", "second"),
    [
        (0x07, 0x06, 0x05),  # SLO is ASL and ORA
        (0x27, 0x26, 0x25),
        (0x47, 0x46, 0x45),
        (0x67, 0x66, 0x65),
        (0xC7, 0xC6, 0xC5),
        (0xE7, 0xE6, 0xE5),
        (0xA7, 0xA5, 0xA6),  # LAX is LDA and LDX
    ],
)
def test_a_combined_opcode_does_the_work_of_two(undocumented, first, second):
    chance = random.Random(undocumented)
    for _ in range(40):
        a, p, value = chance.randbytes(3)
        one = step(bytes([undocumented, 0x80]), {0x80: value}, a=a, p=p)
        two = step(bytes([first, 0x80, second, 0x80]), {0x80: value}, a=a, p=p)
        two.run(two.cycles + 1)
        assert len({(it.a, it.x, it.p, it.memory[0x80]) for it in (one, two)}) == 1


@pytest.mark.parametrize(
    ("code", "before", "after"),
    [
        ("0b c3", {"a": 0x81}, (0x81, 0, NEGATIVE | CARRY)),  # ANC
        ("4b 0f", {"a": 0x35}, (0x02, 0, CARRY)),  # ALR
        ("6b ff", {"a": 0x80, "p": CARRY}, (0xC0, 0, NEGATIVE | OVERFLOW | CARRY)),  # ARR
        ("6b ff", {"a": 0x41}, (0x20, 0, OVERFLOW)),
        ("6b ff", {"a": 0x66, "p": DECIMAL}, (0x99, 0, OVERFLOW | CARRY)),
        ("cb 05", {"a": 0x0F, "x": 0xF4}, (0x0F, 0xFF, NEGATIVE)),  # SBX
        ("eb 01", {"a": 0x01, "p": CARRY}, (0, 0, ZERO | CARRY)),  # SBC
        ("bb 00 40", {"sp": 0xF0}, (0xB0, 0xB0, NEGATIVE)),  # LAS, of its own opcode
    ],
)
def test_the_other_stable_opcodes_give_their_known_results(code, before, after):
    cpu = step(bytes.fromhex(code), **before)
    assert (cpu.a, cpu.x, cpu.p & FLAGS) == after
    assert cpu.pc == ORIGIN + len(code.split())


def test_sax_stores_a_and_x():
    assert step(bytes([0x87, 0x80]), a=0x3C, x=0x0F).memory[0x80] == 0x0C


def test_a_jam_halts_the_machine_with_a_message_until_it_is_reset():
    machine = running("nop; !02", frames=2)
    assert machine.halted == "the processor jammed on opcode $02 at $4001"
    machine.reset()
    assert machine.halted is None


def test_an_irq_waits_for_the_flag_and_then_comes_at_once():
    source = f"""{RAM_AND_IO}; lda #1; sta $d01a
        wait: inx; bne wait; cli; inx; inx; inx; irq: stx $80; pla; sta $81"""
    machine = running(source, frames=1)
    assert machine.memory.ram[0x80] <= 1
    assert machine.memory.ram[0x81] & 0x14 == 0  # neither B nor I is set in what was pushed


def test_an_nmi_ignores_the_flag_and_comes_once_for_each_edge():
    source = f"""{RAM_AND_IO}; lda #0; sta $80; sta $dd05; lda #$81; sta $dd0d; sta $dd0e
        jmp end; nmi: inc $80; rti"""
    machine = running(source, frames=2)
    assert machine.memory.ram[0x80] == 1
    machine.read(0xDD0D)
    assert run(machine).memory.ram[0x80] == 2


WAITING = f"""{RAM_AND_IO}; lda #$81; sta $dc0d; lda #$17; sta $dc05; lda #$11; sta $dc0e; cli
    again: lda $80; wait: ldy #3; pause: dey; bne pause; cmp $80; beq wait
    lda $d012; sta $2000,x; lda $dc04; sta $2100,x; inx; jmp again
    irq: inc $80; bit $dc0d; rti"""


def test_the_picture_is_the_same_whether_or_not_waiting_is_skipped():
    machines = [C64(), C64()]
    for machine in machines:
        gin.start(machine, gin.SOLO)
    machines[1].cpu.skips_waiting = False
    for frame in range(60):
        for machine in machines:
            machine.keyboard.type({30: "2", 45: "y"}.get(frame, ""))
        assert (run(machines[0]).pixels() == run(machines[1]).pixels()).all()
    assert machines[0].save_state() == machines[1].save_state()
    assert machines[0].cpu.skipped


def test_a_loop_that_waits_is_skipped_and_the_program_cannot_tell():
    skipping, plodding = running(WAITING), running(WAITING)
    plodding.cpu.skips_waiting = False
    assert run(skipping, 12).save_state() == run(plodding, 12).save_state()
    assert skipping.cpu.skipped > 0.8 * 12 * FRAME_CYCLES
    assert plodding.cpu.skipped == 0


@pytest.mark.parametrize(
    "loop", ["inc $80; bne again; inc $81", "lda $d012; lda #0", "sta $de00", "inc $d020"]
)
def test_a_loop_that_does_anything_is_not_skipped(loop):
    assert running(f"again: {loop}; jmp again", frames=2).cpu.skipped == 0
