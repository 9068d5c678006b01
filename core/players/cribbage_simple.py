"""The two cribbage players that count only what they can see."""

from itertools import combinations

from core.cards import Card, Cards, without
from core.cribbage.moves import Play, Throw
from core.cribbage.rules import COUNT_LIMIT
from core.cribbage.scoring import rank_points
from core.cribbage.view import CribbageView, Phase
from core.deals import dice, roll
from core.interface import Move


def beginner(view: CribbageView, seed: int) -> Move:
    """A learner.

    It sees pairs and fifteens of two cards, but overlooks runs and longer fifteens. It keeps
    high cards, never asks whose crib it is, and plays its highest card with no thought for the
    reply, so it often leaves a count of 5 or 21.
    """
    if view.phase is Phase.THROW:
        keeps = combinations(view.hand, view.rules.kept)
        return _keep(view, max(keeps, key=lambda kept: (_obvious_points(kept), sorted(kept))))
    return Play(max(view.playable, key=lambda card: (_is_obvious_score(view, card), card)))


def vintage(view: CribbageView, seed: int) -> Move:
    """THE CRIBB's own play.

    It keeps the first choice of cards that scores most as they stand, and leads at random. After
    that it plays the first card that it sees scoring, or else the first that fits.
    """
    if view.phase is Phase.THROW:
        return _keep(view, max(combinations(view.hand, view.rules.kept), key=_points_as_they_stand))
    if not view.counts[0]:
        chance = dice(seed, sum(card.rank * (card.suit + 1) for card in view.hand))
        return Play(view.hand[roll(len(view.hand), chance)])
    scoring = (
        card
        for card in view.playable
        if _is_obvious_score(view, card) or _continues_run(view.pile, card)
    )
    return Play(next(scoring, view.playable[0]))


def _keep(view: CribbageView, kept: Cards) -> Throw:
    return Throw(without(view.hand, *kept))


def _obvious_points(kept: Cards) -> int:
    return sum(2 for a, b in combinations(kept, 2) if a.rank == b.rank or a.value + b.value == 15)


def _points_as_they_stand(kept: Cards) -> int:
    flush = len(kept) if len({card.suit for card in kept}) == 1 else 0
    return rank_points(tuple(sorted(card.rank for card in kept))) + flush


def _is_obvious_score(view: CribbageView, card: Card) -> bool:
    pairs = bool(view.pile) and view.pile[-1].rank == card.rank
    return pairs or view.count + card.value in (15, COUNT_LIMIT)


def _continues_run(pile: Cards, card: Card) -> bool:
    """Whether the last two cards and this one rise or fall a rank at a time."""
    if len(pile) < 2:
        return False
    step = pile[-1].rank - pile[-2].rank
    return abs(step) == 1 and card.rank - pile[-1].rank == step
