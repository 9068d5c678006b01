"""A keyboard matrix that is pressed by meaning, and never lets a program miss a key."""

from collections import deque
from collections.abc import Mapping
from enum import StrEnum

Switch = tuple[int, int]  # a row of the matrix, and a bit in it
Chord = tuple[Switch, ...]  # any shift keys first, then the key itself

# Frames that a key waits for a program that does not read it. An action game may never do so.
_PATIENCE, _PATIENCE_WITH_ROLLOVER = 150, 8


class Key(StrEnum):
    """The meanings that are not characters. A machine has only some of them."""

    RETURN = "\n"
    LEFT = "left"
    RIGHT = "right"
    UP = "up"
    DOWN = "down"
    DELETE = "delete"
    INSERT = "insert"
    HOME = "home"
    CLEAR = "clear"
    STOP = "stop"  # RUN/STOP, or BREAK
    RESTORE = "restore"
    SHIFT = "shift"  # or CAPS SHIFT
    SYMBOL = "symbol"  # the Commodore key, or SYMBOL SHIFT
    CONTROL = "control"
    F1 = "f1"
    F2 = "f2"
    F3 = "f3"
    F4 = "f4"
    F5 = "f5"
    F6 = "f6"
    F7 = "f7"
    F8 = "f8"


_SHIFTS = (Key.SHIFT, Key.SYMBOL, Key.CONTROL)


class Keyboard:
    """Presses take effect in order. Each lasts until the program has had time to see it.

    Time is counted in frames in which the program read the key's row: `hold` of them with the key
    down, and `gap` with it up before the same key goes down again. Without `rollover` one key is
    down at a time, which suits typing. With it, keys stay down together, which suits action games.
    """

    def __init__(self, layout: Mapping[str, Chord], *, hold: int = 2, gap: int = 2) -> None:
        self.layout = layout
        self.hold, self.gap = hold, gap
        self.rollover = False
        self.rows = [0] * 9  # a set bit is a closed switch; the ninth row is outside the matrix
        self._changes: deque[tuple[str, bool]] = deque()
        self._down: list[str] = []
        self._last: Switch | None = None  # the switch that changed last
        self._rows_read = 0
        self._seen = self._waited = _PATIENCE

    @property
    def is_idle(self) -> bool:
        """Whether every press and release has reached the matrix."""
        return not self._changes

    def press(self, meaning: str) -> None:
        """Hold down the keys for a character or a `Key`. One that the machine lacks is ignored."""
        if meaning in self.layout:
            self._changes.append((meaning, True))

    def release(self, meaning: str) -> None:
        if meaning in self.layout:
            self._changes.append((meaning, False))

    def tap(self, meaning: str) -> None:
        self.press(meaning)
        self.release(meaning)

    def type(self, text: str) -> None:
        for character in text:
            self.tap(character)

    def release_all(self) -> None:
        """Let go of every key, once the presses so far have been seen."""
        for meaning in dict.fromkeys([*self._down, *(meaning for meaning, _ in self._changes)]):
            self.release(meaning)

    def clear(self) -> None:
        """Let go of every key at once, and forget the presses not yet made."""
        self._changes.clear()
        self._hold_down([])
        self._seen = self._waited = _PATIENCE

    def read(self, selected: int) -> int:
        """For the machine: the closed switches of the rows whose bits are set in `selected`."""
        self._rows_read |= selected
        closed = 0
        if self._down:
            for row, switches in enumerate(self.rows):
                if selected >> row & 1:
                    closed |= switches
        return closed

    def next_frame(self) -> None:
        self._waited += 1
        if self._last is None or self._rows_read >> self._last[0] & 1:
            self._seen += 1
        self._rows_read = 0
        while self._changes and self._try(*self._changes[0]):
            self._changes.popleft()

    def _try(self, meaning: str, down: bool) -> bool:
        """Make the change, or a step towards it. False if it has to wait."""
        if down == (meaning in self._down):
            return True
        switch = self.layout[meaning][-1]
        if not down:
            if switch == self._last and not self._has_lasted(self.hold):
                return False
            if meaning in _SHIFTS and self._down[-1] != meaning and not self._has_lasted(self.hold):
                return False
            self._hold_down([held for held in self._down if held != meaning], switch)
            return True
        if rivals := [held for held in self._down if self._clash(held, meaning)]:
            self._try(rivals[-1], down=False)
            return False
        if meaning not in _SHIFTS and not self._is_clear_for(switch):
            return False
        self._hold_down([*self._down, meaning], switch)
        return True

    def _is_clear_for(self, switch: Switch) -> bool:
        if self._last is None:
            return True
        if self.rows[self._last[0]] >> self._last[1] & 1:
            return self._down[-1] in _SHIFTS or self._has_lasted(self.hold)
        return self._has_lasted(self.gap if switch == self._last else min(self.gap, 2))

    def _clash(self, held: str, pressed: str) -> bool:
        if held in _SHIFTS or pressed in _SHIFTS:
            return False
        one, other = self.layout[held], self.layout[pressed]
        return not self.rollover or one[:-1] != other[:-1] or one == other

    def _has_lasted(self, frames: int) -> bool:
        patience = _PATIENCE_WITH_ROLLOVER if self.rollover else _PATIENCE
        return self._seen >= frames or self._waited >= patience

    def _hold_down(self, meanings: list[str], changed: Switch | None = None) -> None:
        self._down, self._last = meanings, changed
        self._seen = self._waited = 0
        self.rows = [0] * len(self.rows)
        for meaning in meanings:
            for row, bit in self.layout[meaning]:
                self.rows[row] |= 1 << bit
