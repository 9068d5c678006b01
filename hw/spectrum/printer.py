"""The ZX Printer: a stylus that crosses aluminium paper, and burns it while the power is on.

The motor is at full speed as soon as it starts, and the feed button is not emulated.
"""

import struct

import numpy as np
from PIL import Image

WIDTH = 256  # dots
ROW_BYTES = WIDTH // 8
ROLL = 55_000  # rows in 65 feet of paper

# Reading the port
PAPER_START, ABSENT, ENCODER = 0x80, 0x40, 0x01
# Writing to it
STYLUS, STOP, SLOW = 0x80, 0x04, 0x02

# A sweep of the stylus, in dots from the first. It is on the paper for two thirds of the time.
_SWEEP, _EDGE, _REST = 384, -8, -64
_DOT_TICKS = 220  # at full speed
_FINE = 128  # steps to a dot, in a saved state
_REGISTERS = struct.Struct(f"<BBH{WIDTH}s")

_SILVER, _SHINE, _BURNT = 186, 34, 28
_MARGIN = 12  # dots: 4 mm
_TOOTH = 8  # of the cutter that the paper is torn against


class Printer:
    """Times are ticks since the machine was switched on."""

    def __init__(self) -> None:
        self.is_attached = True
        self.paper = bytearray()  # rows of 32 bytes, a set bit being a burnt dot
        self.switch_on()

    def switch_on(self) -> None:
        self._command = STOP
        self._latches = 0
        self._time = self._next_dot = 0  # nothing can be read to change before the next dot
        self._place = float(_REST)
        self._row = bytearray(WIDTH)

    @property
    def registers(self) -> bytes:
        """All but the paper, for a saved state."""
        place = int((self._place - _REST) * _FINE)
        return _REGISTERS.pack(self._command, self._latches, place, bytes(self._row))

    @registers.setter
    def registers(self, registers: bytes) -> None:
        self._command, self._latches, place, row = _REGISTERS.unpack(registers)
        self._place, self._row = _REST + place / _FINE, bytearray(row)

    def read(self, time: int) -> int:
        if not self.is_attached:
            return 0xFF
        if time >= self._next_dot:
            self.run_until(time)
        sensed = PAPER_START if self._command & STYLUS else 0
        return 0xFF & ~(PAPER_START | ABSENT | ENCODER) | self._latches | sensed

    def write(self, time: int, command: int) -> None:
        if not self.is_attached:
            return
        self.run_until(time)
        self._command, self._latches, self._next_dot = command, 0, time
        if command & STOP:
            if 0 <= self._place < WIDTH:
                self._feed()
            self._place = _REST  # the belt runs on until the stylus is off the paper

    def run_until(self, time: int) -> None:
        elapsed, self._time = time - self._time, time
        if self._command & STOP:
            return
        dot_ticks = 2 * _DOT_TICKS if self._command & SLOW else _DOT_TICKS
        goal = self._place + elapsed / dot_ticks
        self._next_dot = time + int((1 - goal % 1) * dot_ticks)
        while goal >= _REST + _SWEEP:
            self._move_to(_REST + _SWEEP)
            self._place, goal = _REST, goal - _SWEEP
        self._move_to(goal)

    def _move_to(self, goal: float) -> None:
        start, self._place = self._place, goal
        if start < _EDGE <= goal:
            self._latches |= PAPER_START
        if max(start // 1 + 1, 0) <= min(goal // 1, WIDTH - 1):
            self._latches |= ENCODER
        if self._command & STYLUS:  # a dot is burnt if the power is on at the middle of it
            first, last = (min(max(int(place + 0.5), 0), WIDTH) for place in (start, goal))
            self._row[first:last] = b"\1" * (last - first)
        if start < WIDTH <= goal:
            self._feed()

    def _feed(self) -> None:
        if len(self.paper) < ROLL * ROW_BYTES:
            self.paper += np.packbits(np.frombuffer(self._row, np.uint8)).tobytes()
        self._row = bytearray(WIDTH)

    def tear_off(self) -> bytes:
        """The rows printed since the paper was last torn off."""
        rows, self.paper = bytes(self.paper), bytearray()
        return rows


def picture(paper: bytes) -> Image.Image:
    """Printed rows as they look on a strip of silver paper, torn off at both ends."""
    burnt = np.unpackbits(np.frombuffer(paper, np.uint8)).reshape(-1, WIDTH)
    burnt = np.pad(burnt, _MARGIN)
    across = np.arange(burnt.shape[1])
    silver = _SILVER + _SHINE * np.exp(-(((across - WIDTH * 0.4) / (WIDTH * 0.35)) ** 2))
    grey = np.where(burnt, np.uint8(_BURNT), silver.astype(np.uint8))
    torn = np.abs(across % _TOOTH - _TOOTH // 2)
    rows = np.arange(len(burnt))[:, np.newaxis]
    opacity = ((rows >= torn) & (rows < len(burnt) - _TOOTH // 2 + torn)) * np.uint8(0xFF)
    return Image.fromarray(np.dstack([grey, grey + np.uint8(2), grey + np.uint8(6), opacity]))
