"""A line that shows how far long work has come. It appears only on a terminal."""

import sys
import time
from typing import Self

_PAUSE = 0.1  # seconds between two updates


class Progress:
    def __init__(self, total: int, unit: str) -> None:
        self._total, self._unit = total, unit
        self._shown_at = -_PAUSE
        self._width = 0

    def __enter__(self) -> Self:
        self.show(0)
        return self

    def __exit__(self, *error: object) -> None:
        self._write("")

    def show(self, done: int) -> None:
        if (now := time.monotonic()) - self._shown_at >= _PAUSE:
            self._shown_at = now
            self._write(f"{done} of {self._total} {self._unit} ({100 * done // self._total}%)")

    def _write(self, text: str) -> None:
        if sys.stderr.isatty():
            print(f"\r{text:<{self._width}}", end="\r", file=sys.stderr, flush=True)
            self._width = len(text)
