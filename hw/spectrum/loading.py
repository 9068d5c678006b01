"""Loading at once: what the ROM's LD-BYTES would do with a block, without the wait."""

from hw.spectrum.cpu import Cpu
from hw.spectrum.tape import checksum

LD_START = 0x056C  # where the routine comes back to until it hears a pilot tone
_CALL_LD_EDGE_1 = bytes.fromhex("cde705")
_CARRY, _ZERO = 0x01, 0x40


def has_usual_loader(rom: bytes) -> bool:
    return rom.startswith(_CALL_LD_EDGE_1, LD_START)


def load_bytes(cpu: Cpu, block: bytes) -> None:
    """On entry A' is the flag, and its carry says load, not verify. IX is where, and DE how many.

    Carry is set on return if all went well.
    """
    is_good = False
    if block and (block[0] == cpu.alt_a or cpu.alt_f & _ZERO):
        start = 0 if cpu.alt_f & _ZERO else 1  # a caller can say that the flag is data too
        data = block[start : start + cpu.de]
        if cpu.alt_f & _CARRY:
            cpu.store(cpu.ix, data)
        is_same = cpu.alt_f & _CARRY or cpu.memory[cpu.ix : cpu.ix + len(data)] == data
        read = block[: start + cpu.de + 1]
        is_good = bool(is_same) and len(read) == start + cpu.de + 1 and not checksum(read)
        cpu.ix, cpu.de = (cpu.ix + len(data)) & 0xFFFF, cpu.de - len(data)
        cpu.h, cpu.l, cpu.b, cpu.c = checksum(read), read[-1], 0xB0, 0x01
    cpu.af = 0x0093 if is_good else 0x0100  # as the routine's closing CP 1 leaves them
    cpu.pc = cpu.pop()
