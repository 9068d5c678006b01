"""RAM, the three ROMs, and the 6510's port that chooses which of them the processor sees."""

from collections.abc import Mapping

ROM_SIZES = {"basic": 0x2000, "kernal": 0x2000, "chargen": 0x1000}
BASIC, IO, KERNAL = 0xA000, 0xD000, 0xE000
LORAM, HIRAM, CHAREN = 1, 2, 4
_PULLED_UP = 0x17  # the three banking lines, and the sense line of a tape deck with no key down


class Memory:
    """`visible` is kept equal to what the processor would read, so that a read is one index."""

    SAVED = (("ram", 0), ("direction", 0xFF), ("output", 0xFF))

    def __init__(self, roms: Mapping[str, bytes]) -> None:
        self.roms = {name: bytearray(rom) for name, rom in roms.items()}
        # Cold RAM holds zeros and ones in turn, 64 bytes of each.
        self.ram = bytearray((bytes(64) + b"\xff" * 64) * 512)
        self.visible = self.ram + bytes(2)  # room for the operand of an instruction at the top
        self.is_covered = [False] * 16  # by ROM or I/O, for each 4K
        self.has_io = False
        self.direction = self.output = 0
        self.switch_banks()

    @property
    def port(self) -> int:
        return self.output & self.direction | _PULLED_UP & ~self.direction

    def write_port(self, address: int, value: int) -> None:
        if address == 0:
            self.direction = value
        else:
            self.output = value
        self.switch_banks()

    def switch_banks(self) -> None:
        port = self.visible[1] = self.port
        self.visible[0] = self.direction
        self.has_io = bool(port & (LORAM | HIRAM) and port & CHAREN)
        self._show("basic", BASIC, port & LORAM and port & HIRAM)
        self._show("chargen", IO, port & (LORAM | HIRAM))
        self._show("kernal", KERNAL, port & HIRAM)

    def load(self, address: int, data: bytes) -> None:
        """Put `data` into RAM, under any ROM or I/O. What does not fit is dropped."""
        self.ram[address : address + len(data)] = data[: 0x10000 - address]
        self.visible[:0x10000] = self.ram
        self.switch_banks()

    def word(self, address: int) -> int:
        return self.ram[address] | self.ram[address + 1] << 8

    def set_word(self, address: int, value: int) -> None:
        self.load(address, (value & 0xFFFF).to_bytes(2, "little"))

    def _show(self, rom: str, start: int, is_in: int) -> None:
        end = start + ROM_SIZES[rom]
        self.visible[start:end] = self.roms[rom] if is_in else self.ram[start:end]
        self.is_covered[start >> 12] = self.is_covered[end - 1 >> 12] = bool(is_in)
