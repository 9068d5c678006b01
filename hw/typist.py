"""Running a machine with nobody at it, and typing as a person would who watches the screen."""

import re

import numpy as np

from hw.keyboard import Key
from hw.machine import Machine, MachineError

# Frames for which the picture has to stand still, and the most that are spent waiting for that.
_AT_START, _AFTER_RETURN, _AFTER_KEY = (12, 250), (12, 100), (3, 30)
_KEYSTROKE = re.compile(r"\r\n?|\\n|\{[a-z][a-z0-9]*\}|.", re.DOTALL | re.IGNORECASE)


class Typist:
    """Every frame is drawn and its sound made, as they would be in a window."""

    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        self.frames = 0
        self._picture = machine.pixels().copy()
        self._still = 0

    def run(self, frames: int = 1) -> None:
        for _ in range(frames):
            self.machine.run_frame()
            self.machine.samples()
            self.frames, self._still = self.frames + 1, self._still + 1
            if not np.array_equal(picture := self.machine.pixels(), self._picture):
                self._picture, self._still = picture.copy(), 0

    def keys_of(self, text: str) -> list[str]:
        """A newline, or a backslash and n, is RETURN. A `Key` goes by its name: `{left}`."""
        keys = [_meaning(stroke) for stroke in _KEYSTROKE.findall(text)]
        for key in keys:
            if key not in self.machine.keyboard.layout:
                raise MachineError(f"the {self.machine.title} has no key for {key!r}")
        return keys

    def type(self, keys: list[str]) -> None:
        pause, length = _AT_START, 0
        for key in keys:
            self._wait(*pause, for_words=pause is _AT_START)
            self.machine.keyboard.tap(key)
            while not (self.machine.keyboard.is_idle or self.machine.halted):
                self.run()
            pause, length = _AFTER_KEY, length + 1
            if key == Key.RETURN:  # BASIC takes longer over a longer line, and shows no sign of it
                stillness, most = _AFTER_RETURN
                pause, length = (stillness + 2 * length, most + 2 * length), 0

    def _wait(self, stillness: int, most: int, *, for_words: bool) -> None:
        self._still = 0
        for _ in range(0 if self.machine.halted else most):
            self.run()
            if self._still >= stillness and not (for_words and self._is_blank()):
                return

    def _is_blank(self) -> bool:
        return not any(map(str.isalnum, "".join(self.machine.screen_text())))


def _meaning(stroke: str) -> str:
    if stroke in ("\r", "\r\n", "\\n") or stroke.lower() == "{return}":
        return "\n"
    return stroke[1:-1].lower() if len(stroke) > 2 else stroke
