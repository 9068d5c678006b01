"""The ULA's picture: the bitmap, its attributes and the border.

The display file is read once for each row of characters, so colour that a program changes within
a row is not seen. The ULA never holds the processor up.
"""

import numpy as np

from hw.machine import Geometry, Palette, Pixels
from hw.spectrum.timing import FIRST_PIXEL, LINE_TICKS

DISPLAY = 0x4000
BITMAP_SIZE, DISPLAY_SIZE = 6144, 6912
COLUMNS, ROWS = 32, 24
INK, PAPER, BRIGHT, FLASH = 0x07, 0x38, 0x40, 0x80
FLASH_FRAMES = 16

GEOMETRY = Geometry(320, 240, left=32, top=24, columns=COLUMNS, rows=ROWS, pixel_aspect=1.0)

# A colour's bits are green, red and blue. The second eight are BRIGHT.
PALETTE: Palette = tuple(
    (level * (colour >> 1 & 1), level * (colour >> 2), level * (colour & 1))
    for level in (0xCD, 0xFF)
    for colour in range(8)
)

# When each row of characters is read: as the beam comes to the middle of it.
ROW_TICKS = tuple(FIRST_PIXEL + (8 * row + 4) * LINE_TICKS for row in range(ROWS))

# A screen line's bits lie in its address in the order: third, line of the character, row.
_LINES = np.arange(BITMAP_SIZE).reshape(3, 8, 8, COLUMNS).swapaxes(1, 2)
BITMAP_OFFSETS = _LINES.reshape(ROWS, 8, COLUMNS)

# Eight pixels are handled at once, as the eight bytes of one number.
_EIGHT = np.uint64(0x0101010101010101)
_MASKS = (np.unpackbits(np.arange(256, dtype=np.uint8)) * np.uint8(0xFF)).view(np.uint64)
_ATTRIBUTES = np.arange(256, dtype=np.uint64)
_INKS = (_ATTRIBUTES & INK | (_ATTRIBUTES & BRIGHT) >> 3) * _EIGHT
_PAPERS = ((_ATTRIBUTES & (PAPER | BRIGHT)) >> 3) * _EIGHT

_LEFT, _TOP = GEOMETRY.left // 8, GEOMETRY.top
_BEAM_TICKS = FIRST_PIXEL + np.add.outer(
    (np.arange(GEOMETRY.height) - _TOP) * LINE_TICKS, (np.arange(GEOMETRY.width // 8) - _LEFT) * 4
)


class Video:
    def __init__(self, memory: memoryview) -> None:
        self.border = 0
        self._display = memory[DISPLAY : DISPLAY + DISPLAY_SIZE]
        self._reads: list[bytes] = []
        self._border_ticks: list[int] = []
        self._border_colours = [0]

    def begin_frame(self) -> None:
        self._reads = []
        self._border_ticks, self._border_colours = [], [self.border]

    def read_row(self) -> None:
        self._reads.append(bytes(self._display))

    def set_border(self, tick: int, colour: int) -> None:
        if colour != self.border:
            self.border = colour
            self._border_ticks.append(tick)
            self._border_colours.append(colour)

    def draw(self, frame: int) -> Pixels:
        colours = np.array(self._border_colours, np.uint64) * _EIGHT
        if self._border_ticks:
            picture = colours[np.searchsorted(self._border_ticks, _BEAM_TICKS, side="right")]
        else:
            picture = np.full(_BEAM_TICKS.shape, colours[0])
        inside = _paint(self._as_the_beam_saw_it(), flashed=bool(frame & FLASH_FRAMES))
        picture[_TOP : _TOP + 8 * ROWS, _LEFT : _LEFT + COLUMNS] = inside.reshape(-1, COLUMNS)
        return picture.view(np.uint8)

    def _as_the_beam_saw_it(self) -> Pixels:
        """The display file. Rows after the last one read did not change: the processor was idle."""
        now = self._reads[-1] if len(self._reads) == ROWS else bytes(self._display)
        seen = np.frombuffer(now, np.uint8).copy()
        for row, read in enumerate(self._reads):
            if read != now:
                attributes = slice(BITMAP_SIZE + COLUMNS * row, BITMAP_SIZE + COLUMNS * (row + 1))
                then = np.frombuffer(read, np.uint8)
                seen[BITMAP_OFFSETS[row]] = then[BITMAP_OFFSETS[row]]
                seen[attributes] = then[attributes]
        return seen


def _paint(display: Pixels, *, flashed: bool) -> np.ndarray:
    attributes = display[BITMAP_SIZE:].reshape(ROWS, 1, COLUMNS)
    bitmap = display[BITMAP_OFFSETS]
    if flashed:
        bitmap ^= (attributes >> 7) * np.uint8(0xFF)
    papers = _PAPERS[attributes]
    painted: np.ndarray = papers ^ (_MASKS[bitmap] & (_INKS[attributes] ^ papers))
    return painted
