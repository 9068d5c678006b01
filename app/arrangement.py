"""The order of the cards in the player's hand."""

from enum import Enum

from core.cards import Card, Cards, parse_card, without
from core.gin.melds import best_spread
from core.gin.view import GinView
from core.interface import View

Arrangement = tuple[Card | None, ...]
"""Cards as the player has placed them, with `None` for an empty place. Empty until one is moved."""


class Sorting(Enum):
    MELDS = "melds"
    RANK = "rank"
    SUIT = "suit"
    OWN = "own"


def in_order(view: View, sorting: Sorting, arrangement: Arrangement = ()) -> Cards:
    """The hand from left to right. A new card joins the end of a player's own arrangement."""
    if arrangement or sorting is Sorting.OWN:
        placed = tuple(card for card in arrangement if card and card in view.hand)
        return *placed, *without(view.hand, *placed)
    if sorting is Sorting.SUIT:
        # Diamonds, clubs, hearts, spades: the colours alternate.
        return tuple(sorted(view.hand, key=lambda card: ((1, 0, 2, 3)[card.suit], card.rank)))
    if sorting is Sorting.MELDS and isinstance(view, GinView):
        return best_spread(view.hand).cards
    return tuple(sorted(view.hand))


def moved(hand: Cards, card: Card, place: int) -> Cards:
    others = without(hand, card)
    return *others[:place], card, *others[place:]


def spell_arrangement(arrangement: Arrangement) -> str:
    return " ".join(str(card or "-") for card in arrangement)


def parse_arrangement(text: str) -> Arrangement:
    return tuple(None if word == "-" else parse_card(word) for word in text.split())
