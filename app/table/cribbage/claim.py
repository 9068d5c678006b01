"""A count that the player is making by hand."""

from dataclasses import replace
from typing import Self

from core.cards import Card, Cards, without
from core.cribbage.claims import pick_out
from core.cribbage.scoring import Items, points
from core.frozen import Frozen


class Claim(Frozen):
    picked: Cards = ()  # toward the next combination
    found: Items = ()
    number: int = 0  # it follows what is found, and can be typed over

    def toggled(self, card: Card) -> Self:
        picked = without(self.picked, card) if card in self.picked else (*self.picked, card)
        return replace(self, picked=picked)

    def scored(self, true_count: Items) -> Self:
        found = self.found + pick_out(true_count, self.found, self.picked)
        return type(self)((), found, points(found))
