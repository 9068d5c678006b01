"""The two gin players that look only at their own cards."""

from collections.abc import Callable

from core.cards import Card, Cards, without
from core.gin.moves import Discard, Draw, Pass, Take
from core.gin.search import deadwood
from core.gin.view import GinView, Phase
from core.interface import Move


def beginner(view: GinView, seed: int) -> Move:
    """A learner.

    It picks up a card on the mere hope of a meld, and clings to any two cards that might become
    one. It sheds the card that it has held longest, whatever that counts, and knocks at once.
    """
    if view.phase is not Phase.DISCARD:
        return pick_up(view, lambda card: _melds(view.hand, card) or _tempts(view.hand, card))
    return _knock_or_shed(view, reach=2, pick=lambda cards: cards[0])


def vintage(view: GinView, seed: int) -> Move:
    """As a program of 1985 might play. docs/players.md sets it down, and it never changes.

    It takes the upcard when that melds, sheds the dearest card that is in no meld or near meld,
    and knocks when it can.
    """
    if view.phase is not Phase.DISCARD:
        return pick_up(view, lambda card: _melds(view.hand, card))
    return _knock_or_shed(view, reach=1, pick=max)


def pick_up(view: GinView, wants: Callable[[Card], bool]) -> Move:
    if view.upcard and wants(view.upcard):
        return Take()
    return Pass() if view.phase is Phase.OFFER else Draw()


def _melds(hand: Cards, card: Card) -> bool:
    """Whether `card` goes into a meld, at no cost to the melds already made."""
    return deadwood((*hand, card)) <= deadwood(hand)


def _tempts(hand: Cards, card: Card) -> bool:
    """Whether `card` is near a loose card, and there is another loose card to throw for it."""
    loose = _loose(_spare(hand), reach=2)
    return len(loose) > 1 and any(_is_near(card, other, reach=1) for other in loose)


def _knock_or_shed(view: GinView, reach: int, pick: Callable[[Cards], Card]) -> Move:
    if knocks := view.knocks():
        return knocks[0]
    spare = _spare(view.hand)
    for candidates in (_loose(spare, reach), spare):
        if allowed := tuple(card for card in candidates if card in view.discardable):
            return Discard(pick(allowed))
    return Discard(min(sorted(view.discardable, reverse=True), key=view.deadwood_without))


def _spare(hand: Cards) -> Cards:
    """The cards that the best melds can do without."""
    count = deadwood(hand)
    return tuple(card for card in hand if deadwood(without(hand, card)) == count - card.value)


def _loose(spare: Cards, reach: int) -> Cards:
    """The spare cards that are near no other."""
    return tuple(
        card for card in spare if not any(_is_near(card, it, reach) for it in without(spare, card))
    )


def _is_near(card: Card, other: Card, reach: int) -> bool:
    gap = abs(card.rank - other.rank)
    return gap == 0 or (card.suit is other.suit and gap <= reach)
