"""A lesson is a deal, and things to say when their moment comes. Any move is allowed."""

from collections.abc import Callable
from typing import Any

from core import Game, Seat, preset
from core.frozen import Frozen
from core.game import Person
from core.interface import Move
from core.players import computer


class Tip(Frozen):
    title: str
    text: str
    when: Callable[[Any], object]  # of the player's view


class Lesson(Frozen):
    game: str
    deal: int
    first_dealer: Seat
    tips: tuple[Tip, ...]
    advise: Callable[[Move], str]

    def start(self, name: str) -> Game:
        players = Person(name), computer("vintage", self.deal)
        return Game.start(preset(self.game), self.deal, self.first_dealer, players)
