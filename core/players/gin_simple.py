"""The two gin players that look only at their own cards."""

from collections.abc import Callable

from core.cards import Card, Cards, without
from core.gin.melds import best_spread
from core.gin.moves import Discard, Draw, Pass, Take
from core.gin.search import deadwood, melds_with
from core.gin.view import GinView, Phase
from core.interface import Move


def beginner(view: GinView, seed: int) -> Move:
    """A learner.

    It picks up a card merely because it makes a pair, clings to any two cards that might become
    a meld, however high they count, and knocks the moment it can.
    """
    if view.phase is not Phase.DISCARD:
        return pick_up(view, lambda card: _melds(view.hand, card) or _tempts(view, card))
    return _knock_or_shed(view, reach=2)


def vintage(view: GinView, seed: int) -> Move:
    """As a program of 1985 might play.

    It takes the upcard when that melds, sheds the dearest card that is in no meld or near meld,
    and knocks when it can.
    """
    if view.phase is not Phase.DISCARD:
        return pick_up(view, lambda card: _melds(view.hand, card))
    return _knock_or_shed(view, reach=1)


def pick_up(view: GinView, wants: Callable[[Card], bool]) -> Move:
    if view.upcard and wants(view.upcard):
        return Take()
    return Pass() if view.phase is Phase.OFFER else Draw()


def _melds(hand: Cards, card: Card) -> bool:
    """Whether `card` goes into a meld, at no cost to the melds already made."""
    return melds_with(hand, card) and deadwood((*hand, card)) <= deadwood(hand)


def _tempts(view: GinView, card: Card) -> bool:
    """Whether `card` pairs a loose card, and there is another loose card to throw for it."""
    loose = _loose(best_spread(view.hand).unmatched, reach=2)
    return len(loose) > 1 and any(card.rank == other.rank for other in loose)


def _knock_or_shed(view: GinView, reach: int) -> Move:
    if knocks := view.knocks():
        return knocks[0]
    unmatched = best_spread(view.hand).unmatched
    for candidates in (_loose(unmatched, reach), unmatched):
        if allowed := [card for card in candidates if card in view.discardable]:
            return Discard(max(allowed))
    return Discard(min(view.discardable, key=view.deadwood_without))


def _loose(unmatched: Cards, reach: int) -> Cards:
    """The cards with no partner of their rank, and none of their suit within `reach` ranks."""

    def near(card: Card, other: Card) -> bool:
        gap = abs(card.rank - other.rank)
        return gap == 0 or (card.suit is other.suit and gap <= reach)

    return tuple(
        card for card in unmatched if not any(near(card, it) for it in without(unmatched, card))
    )
