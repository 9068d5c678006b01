"""Which sound goes with which event."""

from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from app.settings import Settings
from core.cribbage.events import Cut, Played, Scored, Threw
from core.gin.events import Discarded, Drew, Knocked, Took
from core.interface import Dealt, Event, View

if TYPE_CHECKING:
    from app.speaker import Speaker

_QUIET_START = 300  # milliseconds, in which the window has the processor to itself
_SOUNDS = {
    Dealt: "deal",
    Drew: "draw",
    Took: "draw",
    Threw: "draw",
    Discarded: "card",
    Played: "card",
    Cut: "card",
    Knocked: "knock",
}


def sounds_of(events: tuple[Event, ...], view: View) -> set[str]:
    names = {_SOUNDS[type(event)] for event in events if type(event) in _SOUNDS}
    if any(isinstance(event, Scored) and event.points for event in events):
        names.add("peg")
    if events and view.result:
        names.add("win" if view.result.winner is view.seat else "loss")
    return names


class Sounds(QObject):
    """Loading the sound libraries and making each clip is left to a thread."""

    def __init__(self, parent: QObject, settings: Settings) -> None:
        super().__init__(parent)
        self._settings = settings
        self._maker = ThreadPoolExecutor(1, "sounds")
        self._starting = QTimer(self, singleShot=True)
        self._starting.start(_QUIET_START)

    def play(self, *names: str) -> None:
        now = self._settings.now
        if now.volume > 0 and not now.muted and not self._starting.isActive():
            for name in names:
                self._maker.submit(self._play, name, min(now.volume, 100) / 100)

    def close(self) -> None:
        self._maker.shutdown(cancel_futures=True)
        if "speaker" in vars(self):
            self.speaker.close()

    @cached_property
    def speaker(self) -> "Speaker":
        from app.speaker import Speaker

        return Speaker()

    def _play(self, name: str, volume: float) -> None:
        from app.table.synth import clip

        self.speaker.volume = volume
        self.speaker.play(clip(name))
