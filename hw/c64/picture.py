"""Pixels from the lines that the VIC-II fetched. Only lines that have changed are drawn again."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from hw.c64 import sprites, vic
from hw.c64.vic import BACKGROUND, CONTROL_1, CONTROL_2, Line
from hw.machine import Geometry, Palette, Pixels

GEOMETRY = Geometry(
    384, vic.VISIBLE_LINES, left=32, top=35, columns=40, rows=25, pixel_aspect=0.936
)

# The chip's luminances and hues, as Philip Timmermann measured them, on a PAL television.
PALETTE: Palette = (
    *((0, 0, 0), (255, 255, 255), (129, 51, 56), (117, 206, 200)),
    *((142, 60, 151), (86, 172, 77), (46, 44, 155), (237, 241, 113)),
    *((142, 80, 41), (85, 56, 0), (196, 108, 113), (74, 74, 74)),
    *((123, 123, 123), (169, 255, 159), (112, 109, 235), (178, 178, 178)),
)

Bytes = NDArray[np.uint8]

# A byte of graphics as eight choices among a cell's four colours: plain, and then multicolour.
_BITS = np.unpackbits(np.arange(256, dtype=np.uint8)[:, None], axis=1)
_CHOICES = np.concatenate([3 * _BITS, (2 * _BITS[:, ::2] + _BITS[:, 1::2]).repeat(2, axis=1)])
# The same as masks, so that the eight pixels of a cell are coloured as one number.
_MASKS = [
    (np.equal(_CHOICES, choice) * np.uint8(0xFF)).view(np.uint64)[:, 0] for choice in range(4)
]
_EIGHT_TIMES = np.uint64(0x0101_0101_0101_0101)


class Picture:
    def __init__(self) -> None:
        self._pixels = np.zeros((GEOMETRY.height, GEOMETRY.width), np.uint8)
        self._shown: Sequence[Line | None] = [None] * GEOMETRY.height

    def of(self, frame: list[Line]) -> Pixels:
        """The same array comes back for as long as the picture stays the same."""
        lines = frame[vic.FIRST_VISIBLE : vic.FIRST_VISIBLE + GEOMETRY.height]
        if lines != self._shown:
            changed = [y for y, line in enumerate(lines) if line != self._shown[y]]
            self._pixels = self._pixels.copy()
            self._pixels[changed] = _draw([lines[y] for y in changed])
            self._shown = lines
        return self._pixels


def _draw(lines: list[Line]) -> Pixels:
    registers, is_border, graphics, codes, colours, rows = zip(*lines, strict=True)
    registers_of_lines = _table(registers)
    shapes, cell_colours = _cells(registers_of_lines, *map(_table, (graphics, codes, colours)))
    cells = np.zeros(shapes.shape, np.uint64)
    for mask, colour in zip(_MASKS, cell_colours, strict=True):
        cells |= mask.take(shapes) & (colour & 15) * _EIGHT_TIMES
    background = registers_of_lines[:, BACKGROUND, None] & np.uint8(15)
    pixels = _scrolled(cells.view(np.uint8), background, registers_of_lines)
    if any(rows):
        in_front = (_MASKS[2] | _MASKS[3]).take(shapes).view(np.uint8)
        _draw_sprites(pixels, _scrolled(in_front, 0, registers_of_lines), registers_of_lines, rows)
    _draw_border(pixels, registers_of_lines, np.array(is_border))
    return pixels[:, : GEOMETRY.width]


def _table(rows: Sequence[bytes]) -> Bytes:
    return np.frombuffer(b"".join(rows), np.uint8).reshape(len(rows), -1)


def _cells(
    registers: Bytes, graphics: Bytes, codes: Bytes, colours: Bytes
) -> tuple[NDArray[np.intp], list[Bytes]]:
    """For each cell of each line: its place in `_CHOICES`, and the four colours to choose from."""
    ecm = registers[:, CONTROL_1, None] & vic.ECM > 0
    bmm = registers[:, CONTROL_1, None] & vic.BMM > 0
    mcm = registers[:, CONTROL_2, None] & vic.MCM > 0
    backgrounds = registers[:, BACKGROUND : BACKGROUND + 4]
    paper: Bytes = backgrounds[:, :1]
    if ecm.any():
        paper = np.take_along_axis(backgrounds, (codes >> 6) * ecm, axis=1)
    ink = np.where(mcm, colours & 7, colours)
    four = [paper, backgrounds[:, 1:2], backgrounds[:, 2:3], ink]
    if bmm.any():
        bitmap = [
            np.where(mcm, paper, codes),
            codes >> 4,
            codes,
            np.where(mcm, colours, codes >> 4),
        ]
        four = [np.where(bmm, *pair) for pair in zip(bitmap, four, strict=True)]
    if (is_black := ecm & (bmm | mcm)).any():  # as are the three modes that the data sheet lacks
        four = [colour * ~is_black for colour in four]
    is_multicolour = mcm & (bmm | (colours > 7))
    return 256 * is_multicolour + graphics, four


def _scrolled(display: Bytes, fill: Bytes | int, registers: Bytes) -> Bytes:
    """Whole lines, with their 320 pixels of display in place."""
    lines = np.empty((len(display), sprites.LINE_PIXELS), np.uint8)
    lines[:] = fill
    scrolls = registers[:, CONTROL_2] & vic.SCROLL
    for scroll in set(scrolls.tolist()):
        left, chosen = GEOMETRY.left + scroll, scrolls == scroll
        lines[chosen, left : left + 320] = display[chosen]
    return lines


def _draw_sprites(
    pixels: Bytes, foreground: Bytes, registers: Bytes, rows: Sequence[sprites.SpriteRows]
) -> None:
    """The lowest sprite wins a pixel, and only then is it asked whether that sprite is behind."""
    found = np.array([(y, number, bits) for y, row in enumerate(rows) for number, bits in row])
    y, number, bits = found[::-1].T[:, :, None]

    def flag(register: int) -> NDArray[np.intp]:
        return np.asarray(registers[y, register] >> number & 1)

    across = np.arange(48 if registers[:, sprites.EXPAND_X].any() else 24)
    place = across >> flag(sprites.EXPAND_X)
    padded = bits << 24  # clear to the right of a sprite that is not expanded
    choice = np.where(
        flag(sprites.MULTICOLOUR), padded >> 46 - (place & ~1) & 3, (padded >> 47 - place & 1) * 2
    )
    source = np.choose(
        choice, (0, sprites.SHARED_COLOUR_0, sprites.COLOUR + number, sprites.SHARED_COLOUR_1)
    )
    left = registers[y, 2 * number] + 256 * flag(sprites.X_HIGH)
    x = (left + across + GEOMETRY.left - sprites.DISPLAY_X) % sprites.LINE_PIXELS
    is_hidden = flag(sprites.BEHIND) & foreground[y, x] > 0
    colour = np.where(is_hidden, pixels[y, x], registers[y, source] & 15)
    is_solid = (choice > 0) & (left < sprites.LINE_PIXELS)
    pixels.put((y * sprites.LINE_PIXELS + x)[is_solid], colour[is_solid])


def _draw_border(pixels: Bytes, registers: Bytes, is_border: NDArray[np.bool_]) -> None:
    colour = registers[:, vic.BORDER, None] & 15
    left, right = GEOMETRY.left, GEOMETRY.left + 320
    narrow = registers[:, CONTROL_2] & vic.CSEL == 0
    pixels[:, :left] = pixels[:, right:] = colour
    pixels[narrow, left : left + 7] = pixels[narrow, right - 9 : right] = colour[narrow]
    pixels[is_border] = colour[is_border]
