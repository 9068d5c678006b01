"""The 6569 VIC-II, a line at a time: what it fetches, the cycles it takes, and its interrupts.

Each line is fetched as it begins, with the registers as they then stand, and `picture` turns the
fetched lines into pixels. Not emulated: changes within a line (so no open side border and no FLI),
and the light pen.
"""

from typing import Any, NamedTuple

from hw.c64.memory import Memory
from hw.c64.sprites import SpriteRows, Sprites, bus_cycles, collisions

LINES, CYCLES_IN_A_LINE = 312, 63
FIRST_VISIBLE, VISIBLE_LINES = 16, 272
BAD_LINE_CYCLES = 43  # 40 to fetch a row of characters, and 3 for the processor to let go

CONTROL_1, RASTER, CONTROL_2, MEMORY = 0x11, 0x12, 0x16, 0x18
INTERRUPTS, INTERRUPT_MASK, SPRITE_SPRITE, SPRITE_DATA = 0x19, 0x1A, 0x1E, 0x1F
BORDER, BACKGROUND, REGISTERS = 0x20, 0x21, 0x2F
SCROLL, RSEL, DEN, BMM, ECM, RST8 = 0x07, 0x08, 0x10, 0x20, 0x40, 0x80  # in CONTROL_1
CSEL, MCM = 0x08, 0x10  # in CONTROL_2
IRST, IMBC, IMMC = 1, 2, 4  # in INTERRUPTS

_FIRST_BAD, _LAST_BAD = 0x30, 0xF7
_EDGE_LINES = frozenset((0, _FIRST_BAD, 51, 55, 247, 251))
_UNUSED_BITS = {CONTROL_2: 0xC0, MEMORY: 0x01, INTERRUPT_MASK: 0xF0}
NOTHING = bytes(40)
_MULTICOLOUR_CELLS = bytes(0xFF * (colour >> 3 & 1) for colour in range(256))
_HIGH_BITS = int.from_bytes(b"\xaa" * 40)
_PROGRESS = (
    *("raster", "interrupts", "sprite_sprite", "sprite_data", "is_border"),
    *("_is_enabled", "_is_displaying", "_cell", "_row_line", "_codes", "_colours"),
)


class Line(NamedTuple):
    """All that decides how a line looks."""

    registers: bytes
    is_border: bool
    graphics: bytes = NOTHING  # eight pixels for each of the 40 cells
    codes: bytes = NOTHING  # from the video matrix
    colours: bytes = NOTHING  # from colour RAM
    sprites: SpriteRows = ()


class Vic:
    SAVED = (
        *((block, 0) for block in ("registers", "colour_ram")),
        *((register, 0xFF) for register in ("interrupts", "sprite_sprite", "sprite_data")),
        *(("is_border", 1), ("raster", LINES - 1)),
    )

    def __init__(self, memory: Memory) -> None:
        self._ram, self._chargen = memory.ram, bytes(memory.roms["chargen"])
        self.registers = bytes(REGISTERS)  # replaced on every change, so that lines can share it
        self.colour_ram = bytearray(1024)
        self.sprites = Sprites()
        self.bank = 0  # the address of the 16K that the chip sees
        self.raster = LINES - 1
        self.interrupts = self.sprite_sprite = self.sprite_data = 0
        self.is_border = True
        self.lines = [Line(self.registers, is_border=True)] * LINES
        self._is_enabled = self._is_displaying = False
        self._cell = self._row_line = 0  # VCBASE and RC
        self._codes = self._colours = NOTHING

    @property
    def is_interrupting(self) -> bool:
        return bool(self.interrupts & self.registers[INTERRUPT_MASK])

    @property
    def matrix_address(self) -> int:
        return (self.registers[MEMORY] & 0xF0) << 6

    @property
    def raster_compare(self) -> int:
        return self.registers[RASTER] | (self.registers[CONTROL_1] & RST8) << 1

    @property
    def progress(self) -> tuple[Any, ...]:
        """All that `begin_line` changes, apart from `lines`."""
        own = (getattr(self, name) for name in _PROGRESS)
        return *own, self.sprites.active, bytes(self.sprites.half_rows)

    @progress.setter
    def progress(self, progress: tuple[Any, ...]) -> None:
        *own, self.sprites.active, self.sprites.half_rows[:] = progress
        for name, value in zip(_PROGRESS, own, strict=True):
            setattr(self, name, value)

    def inputs(self) -> tuple[object, ...]:
        """All else that `begin_line` depends on."""
        seen = self._ram[self.bank : self.bank + 0x4000]
        return self.registers, self.bank, seen, bytes(self.colour_ram)

    def read(self, register: int) -> int:
        if register == RASTER:
            return self.raster & 0xFF
        if register == CONTROL_1:
            return self.registers[CONTROL_1] & ~RST8 | self.raster >> 1 & RST8
        if register == INTERRUPTS:
            return self.interrupts | 0x70 | 0x80 * self.is_interrupting
        if register == SPRITE_SPRITE:
            value, self.sprite_sprite = self.sprite_sprite, 0
            return value
        if register == SPRITE_DATA:
            value, self.sprite_data = self.sprite_data, 0
            return value
        if register >= BORDER:
            return self.registers[register] | 0xF0 if register < REGISTERS else 0xFF
        return self.registers[register] | _UNUSED_BITS.get(register, 0)

    def write(self, register: int, value: int) -> None:
        if register == INTERRUPTS:
            self.interrupts &= ~value
        elif register < REGISTERS:
            before = self.raster_compare
            self.registers = (
                self.registers[:register] + bytes((value,)) + self.registers[register + 1 :]
            )
            if before != self.raster_compare == self.raster:
                self.interrupts |= IRST

    def fetch(self, address: int, size: int, step: int = 1) -> bytes:
        """Bytes from within one 4K of the bank. Banks 0 and 2 have the character ROM at $1000."""
        start = self.bank + address
        if start & 0x7000 == 0x1000:
            return self._chargen[start & 0xFFF : (start & 0xFFF) + size * step : step]
        return bytes(self._ram[start : start + size * step : step])

    def begin_line(self, raster: int) -> int:
        """Fetch a line, and return the cycles that the processor loses in it."""
        self.raster, registers, stolen = raster, self.registers, 0
        control = registers[CONTROL_1]
        if raster & 0xFF == registers[RASTER] and raster >> 8 == control >> 7:
            self.interrupts |= IRST
        if raster in _EDGE_LINES:
            self._pass_edge(control)
        if (
            not (raster ^ control) & SCROLL
            and self._is_enabled
            and _FIRST_BAD <= raster <= _LAST_BAD
        ):
            self._fetch_row()
            stolen = BAD_LINE_CYCLES
        sprites: SpriteRows = ()
        if shown := self.sprites.begin_line(raster, registers):
            sprites = self.sprites.next_rows(registers, self._fetch_sprite)
        line: tuple[object, ...]
        if self._is_displaying:
            line = registers, self.is_border, self._graphics(), self._codes, self._colours, sprites
            self._row_line += 1
            if self._row_line == 8:
                self._cell, self._is_displaying = min(self._cell + 40, 1024 - 40), False
        else:
            idle = self._ram[self.bank + (0x39FF if control & ECM else 0x3FFF)]
            line = registers, self.is_border, _REPEATED[idle], NOTHING, NOTHING, sprites
        self.lines[raster] = tuple.__new__(Line, line)  # at a third of the cost of calling Line
        if shown:
            stolen += bus_cycles(shown)
            if shown & ~(self.sprite_sprite & self.sprite_data):  # or else there can be no news
                self._collide(self.lines[raster])
        return stolen

    def _pass_edge(self, control: int) -> None:
        top, bottom = (51, 251) if control & RSEL else (55, 247)
        if self.raster == 0:
            self._cell, self._is_displaying = 0, False
        elif self.raster == _FIRST_BAD:
            self._is_enabled = bool(control & DEN)
        elif self.raster == top and control & DEN:
            self.is_border = False
        elif self.raster == bottom:
            self.is_border = True

    def _fetch_row(self) -> None:
        self._is_displaying, self._row_line = True, 0
        self._codes = self.fetch(self.matrix_address + self._cell, 40)
        self._colours = bytes(self.colour_ram[self._cell : self._cell + 40])

    def _graphics(self) -> bytes:
        control, memory = self.registers[CONTROL_1], self.registers[MEMORY]
        if control & BMM:
            start = ((memory & 0x08) << 10) + self._cell * 8 + self._row_line
            first = min(40, (0x1007 - (start & 0xFFF)) // 8)  # the cells before the next 4K
            return self.fetch(start, first, 8) + self.fetch(start + first * 8, 40 - first, 8)
        patterns = self.fetch(((memory & 0x0E) << 10) + self._row_line, 256, 8)
        return self._codes.translate(patterns[:64] * 4 if control & ECM else patterns)

    def _fetch_sprite(self, number: int, offset: int) -> int:
        pointer = self.bank + ((self.registers[MEMORY] & 0xF0) << 6) + 0x3F8 + number
        block = self._chargen[pointer & 0xFFF] if pointer & 0x7000 == 0x1000 else self._ram[pointer]
        return int.from_bytes(self.fetch(block * 64 + offset, 3))

    def _collide(self, line: Line) -> None:
        with_sprites, with_data = collisions(line.sprites, line.registers, foreground(line))
        if with_sprites and not self.sprite_sprite:
            self.interrupts |= IMMC
        if with_data and not self.sprite_data:
            self.interrupts |= IMBC
        self.sprite_sprite |= with_sprites
        self.sprite_data |= with_data


_REPEATED = [bytes((value,)) * 40 for value in range(256)]


def foreground(line: Line) -> int:
    """A bit for each of a line's 320 pixels. Of a multicolour pair, 10 and 11 are foreground."""
    if line.is_border:
        return 0
    bits = int.from_bytes(line.graphics)
    if not line.registers[CONTROL_2] & MCM:
        return bits
    pairs = bits & _HIGH_BITS | (bits & _HIGH_BITS) >> 1
    if line.registers[CONTROL_1] & BMM:
        return pairs
    cells = int.from_bytes(line.colours.translate(_MULTICOLOUR_CELLS))
    return pairs & cells | bits & ~cells
