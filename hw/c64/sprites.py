"""The VIC-II's eight sprites: which row of each is on a line, and what touches what."""

from collections.abc import Callable
from functools import cache
from itertools import pairwise

SpriteRows = tuple[tuple[int, int], ...]  # each sprite on a line, with its 24 bits

X_HIGH, ENABLE, EXPAND_Y, BEHIND, MULTICOLOUR, EXPAND_X = 0x10, 0x15, 0x17, 0x1B, 0x1C, 0x1D
SHARED_COLOUR_0, SHARED_COLOUR_1, COLOUR = 0x25, 0x26, 0x27
LINE_PIXELS, DISPLAY_X = 504, 24  # in sprite coordinates

_SCROLL_X = 0x16
_HALF_ROWS = 42
_DOUBLED = [int("".join(2 * bit for bit in f"{byte:08b}"), 2) for byte in range(256)]


class Sprites:
    SAVED = (("active", 0xFF), ("half_rows", 0))

    def __init__(self) -> None:
        self.active = 0
        self.half_rows = bytearray(8)  # a sprite goes down by one a line if expanded, or else two

    def begin_line(self, raster: int, registers: bytes) -> int:
        """The sprites on it. One begins on the line after its Y, and then runs to its end."""
        if waiting := registers[ENABLE] & ~self.active:
            above, tops = (raster or 312) - 1 & 0xFF, registers[1:16:2]
            for number in _numbers(waiting) if above in tops else ():
                if tops[number] == above:
                    self.active |= 1 << number
                    self.half_rows[number] = 0
        return self.active

    def next_rows(self, registers: bytes, fetch: Callable[[int, int], int]) -> SpriteRows:
        rows: SpriteRows = ()
        for number in _numbers(self.active):
            done = self.half_rows[number] % _HALF_ROWS
            rows += ((number, fetch(number, done // 2 * 3)),)
            self.half_rows[number] = done = done + 2 - (registers[EXPAND_Y] >> number & 1)
            if done >= _HALF_ROWS:
                self.active &= ~(1 << number)
        return rows


@cache
def bus_cycles(shown: int) -> int:
    """Each sprite takes the bus for two cycles, and asks for it three cycles before."""
    return sum(min(5, 2 * (number - last)) for last, number in pairwise((-3, *_numbers(shown))))


def collisions(rows: SpriteRows, registers: bytes, foreground: int) -> tuple[int, int]:
    """The sprites that touch another, and those that touch the foreground."""
    foreground <<= 2 * LINE_PIXELS - DISPLAY_X - 320 - (registers[_SCROLL_X] & 7)
    shapes = [(number, _shape(number, bits, registers)) for number, bits in rows]
    covered = shared = with_sprites = with_data = 0
    for _, shape in shapes:
        shared |= covered & shape
        covered |= shape
    if shared or covered & foreground:
        for number, shape in shapes:
            with_sprites |= bool(shape & shared) << number
            with_data |= bool(shape & foreground) << number
    return with_sprites, with_data


def _shape(number: int, bits: int, registers: bytes) -> int:
    """The pixels of a sprite's row that are not clear, with X = 0 at the high end."""
    x, width = registers[2 * number] | (registers[X_HIGH] >> number & 1) << 8, 24
    if registers[MULTICOLOUR] >> number & 1:
        bits |= (bits & 0xAAAAAA) >> 1 | (bits & 0x555555) << 1
    if registers[EXPAND_X] >> number & 1:
        high, middle, low = bits.to_bytes(3)
        bits, width = _DOUBLED[high] << 32 | _DOUBLED[middle] << 16 | _DOUBLED[low], 48
    if x >= LINE_PIXELS:
        return 0
    shape = bits << 2 * LINE_PIXELS - x - width
    if x + width > LINE_PIXELS:  # the rest comes in at the left
        shape |= (shape & (1 << LINE_PIXELS) - 1) << LINE_PIXELS
    return shape


@cache
def _numbers(mask: int) -> tuple[int, ...]:
    return tuple(number for number in range(8) if mask >> number & 1)
