"""A sound gin player. It values a hand by its next draw, and knows when not to knock."""

from collections.abc import Iterator
from itertools import combinations

from core.cards import DECK, KING, Card, Cards, Suit, without
from core.gin.events import Discarded, Took
from core.gin.melds import best_discard
from core.gin.moves import Discard, Knock
from core.gin.search import deadwood, deadwood_after_draws, melds_with
from core.gin.view import GinView, Phase
from core.interface import Move
from core.players.gin_simple import pick_up

_EARLY_TURNS = 6
_LATE_DRAWS = 3
_SLACK = 10
_GIN_WORTH = 25
_DANGER = (10, 40, 300)


def club(view: GinView, seed: int) -> Move:
    table = _Table(view)
    if view.phase is not Phase.DISCARD:
        return pick_up(view, table.is_worth_taking)
    knocks = view.knocks()
    if knocks and table.should_knock(knocks[0]):
        return knocks[0]
    return Discard(table.safest_good_discard())


class _Table:
    """What an attentive player knows about where the cards are."""

    def __init__(self, view: GinView) -> None:
        self.view = view
        theirs: set[Card] = set()
        for event in view.history:
            if isinstance(event, Took) and event.seat is not view.seat:
                theirs.add(event.card)
            elif isinstance(event, Discarded):
                theirs.discard(event.card)
        self.theirs = theirs
        self.unseen = without(DECK, *view.hand, *view.discards, *theirs)

    def is_worth_taking(self, upcard: Card) -> bool:
        hand = self.view.hand
        after = (*hand, upcard)
        if not melds_with(hand, upcard):
            return False
        kept = without(after, best_discard(after, hand))
        return deadwood(kept) < deadwood(hand)

    def should_knock(self, knock: Move) -> bool:
        view = self.view
        if not isinstance(knock, Knock) or view.deadwood_without(knock.card) == 0:
            return True
        return view.turns_played <= _EARLY_TURNS or view.draws_left <= _LATE_DRAWS

    def safest_good_discard(self) -> Card:
        counts = {card: self.view.deadwood_without(card) for card in self.view.discardable}
        near_best = [card for card in counts if counts[card] <= min(counts.values()) + _SLACK]
        return min(sorted(near_best, reverse=True), key=self._cost_of_discarding)

    def _cost_of_discarding(self, card: Card) -> int:
        counts = deadwood_after_draws(without(self.view.hand, card), self.unseen)
        outlook = 100 * (sum(counts) - _GIN_WORTH * counts.count(0)) // len(counts)
        return outlook + self._danger(card)

    def _danger(self, card: Card) -> int:
        danger = 0
        for partners in _partners(card):
            if all(it in self.theirs or it in self.unseen for it in partners):
                known = sum(it in self.theirs for it in partners)
                danger += _DANGER[known]
        return danger


def _partners(card: Card) -> Iterator[Cards]:
    """Each two cards that make a meld with `card`."""
    yield from combinations([Card(card.rank, suit) for suit in Suit if suit is not card.suit], 2)
    for low in range(max(1, card.rank - 2), min(card.rank, KING - 2) + 1):
        yield without((Card(low + step, card.suit) for step in range(3)), card)
