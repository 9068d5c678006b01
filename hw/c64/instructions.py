"""py65's 6502 on the C64's bus.

Its addressing modes and stores are replaced, so that only an access that may reach a chip pays
for the bus. Not emulated: the dummy read of an indexed address.
"""

from collections.abc import Callable
from typing import Any, Protocol

from py65.devices.mpu6502 import MPU

from hw.c64.memory import Memory

CARRY, ZERO, INTERRUPT, DECIMAL, BREAK, UNUSED, OVERFLOW, NEGATIVE = (1 << bit for bit in range(8))
NZ = [value & NEGATIVE if value else ZERO for value in range(256)]
NOT_NZ = 0xFF ^ (NEGATIVE | ZERO)

Address = Callable[[], int]  # py65 hands an operation the method that finds its operand


class Chips(Protocol):
    """Whatever answers at $D000 to $DFFF."""

    def read(self, address: int) -> int: ...
    def write(self, address: int, value: int) -> None: ...


class Instructions(MPU):  # type: ignore[misc]
    # With py65's attributes there are more than Python keeps quick without being told.
    __slots__ = "_is_covered a banks chips cycles memory p pc ram sp x y".split()  # noqa: SIM905

    a: int
    x: int
    y: int
    p: int
    sp: int
    pc: int
    memory: bytearray

    def __init__(self, banks: Memory, chips: Chips) -> None:
        super().__init__(banks.visible)
        self.banks, self.chips = banks, chips
        self.cycles = 0  # while an instruction runs, this is the time at which it ends
        self.ram, self._is_covered = banks.ram, banks.is_covered

    # The bus

    def ByteAt(self, address: int) -> int:
        if address >= 0xD000 and address < 0xE000 and self.banks.has_io:
            return self.chips.read(address)
        return self.memory[address]

    def store(self, address: int, value: int) -> None:
        if not self._is_covered[address >> 12]:
            if address > 1:
                self.ram[address] = self.memory[address] = value
            else:
                self.banks.write_port(address, value)
        elif address >> 12 == 0xD and self.banks.has_io:
            self.chips.write(address, value)
        else:
            self.ram[address] = value

    def WordAt(self, address: int) -> int:
        return self.memory[address] | self.memory[address + 1] << 8

    def stPush(self, value: int) -> None:
        self.ram[0x100 + self.sp] = self.memory[0x100 + self.sp] = value & 0xFF
        self.sp = self.sp - 1 & 0xFF

    def stPop(self) -> int:
        self.sp = self.sp + 1 & 0xFF
        return self.memory[0x100 + self.sp]

    def stPushWord(self, value: int) -> None:
        self.stPush(value >> 8)
        self.stPush(value)

    # Addressing modes

    def ZeroPageAddr(self) -> int:
        return self.memory[self.pc]

    def ZeroPageXAddr(self) -> int:
        return self.memory[self.pc] + self.x & 0xFF

    def ZeroPageYAddr(self) -> int:
        return self.memory[self.pc] + self.y & 0xFF

    def AbsoluteAddr(self) -> int:
        return self.memory[self.pc] | self.memory[self.pc + 1] << 8

    def AbsoluteXAddr(self) -> int:
        if (low := self.memory[self.pc] + self.x) > 0xFF:
            self.cycles += CROSSING_CYCLES[self.memory[self.pc - 1]]
        return low + (self.memory[self.pc + 1] << 8) & 0xFFFF

    def AbsoluteYAddr(self) -> int:
        if (low := self.memory[self.pc] + self.y) > 0xFF:
            self.cycles += CROSSING_CYCLES[self.memory[self.pc - 1]]
        return low + (self.memory[self.pc + 1] << 8) & 0xFFFF

    def IndirectXAddr(self) -> int:
        pointer = self.memory[self.pc] + self.x
        return self.memory[pointer & 0xFF] | self.memory[pointer + 1 & 0xFF] << 8

    def IndirectYAddr(self) -> int:
        pointer = self.memory[self.pc]
        if (low := self.memory[pointer] + self.y) > 0xFF:
            self.cycles += CROSSING_CYCLES[self.memory[self.pc - 1]]
        return low + (self.memory[pointer + 1 & 0xFF] << 8) & 0xFFFF

    # Operations

    def FlagsNZ(self, value: int) -> None:
        self.p = self.p & NOT_NZ | NZ[value]

    def opSTX(self, address: Address) -> None:
        self.store(address(), self.x)

    def opSTY(self, address: Address) -> None:
        self.store(address(), self.y)

    def opASL(self, address: Address | None) -> None:
        self.modify(address, MPU.opASL)

    def opLSR(self, address: Address | None) -> None:
        self.modify(address, MPU.opLSR)

    def opROL(self, address: Address | None) -> None:
        self.modify(address, MPU.opROL)

    def opROR(self, address: Address | None) -> None:
        self.modify(address, MPU.opROR)

    def modify(self, address: Address | None, operation: Callable[[Any, None], None]) -> int:
        """Do to a byte of memory what `operation` does to the accumulator, and give the result."""
        if address is None:
            operation(self, None)
            return self.a
        where, accumulator = address(), self.a
        self.a = self.ByteAt(where)
        if where >> 12 == 0xD:
            self.store(where, self.a)  # the old value is written first: so INC $D019 acknowledges
        operation(self, None)
        result, self.a = self.a, accumulator
        self.store(where, result)
        return result

    def with_value(self, operation: Callable[[Any, Address], None], value: int) -> None:
        """Run one of py65's operations on a value that is in no memory."""
        self.memory[0x10001] = value
        operation(self, lambda: 0x10001)


CROSSING_CYCLES: list[int] = list(MPU.extracycles)  # for an index that crosses a page
