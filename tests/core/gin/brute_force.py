"""Gin hands judged by trying everything, with none of the code under test."""

from functools import cache
from itertools import combinations, product

from core.cards import DECK


def is_meld(cards):
    ranks = sorted(card.rank for card in cards)
    in_sequence = ranks == list(range(ranks[0], ranks[0] + len(ranks)))
    one_suit = len({card.suit for card in cards}) == 1
    return len(cards) >= 3 and (ranks[0] == ranks[-1] or (one_suit and in_sequence))


def subsets(cards):
    return (group for size in range(len(cards) + 1) for group in combinations(cards, size))


@cache
def least_deadwood(hand):
    """The first card is either deadwood, or in a meld with some of the others."""
    if not hand:
        return 0
    first, *rest = hand
    kin = [card for card in rest if card.rank == first.rank or card.suit == first.suit]
    melded = [
        least_deadwood(tuple(card for card in rest if card not in group))
        for group in subsets(kin)
        if is_meld((first, *group))
    ]
    return min([min(first.rank, 10) + least_deadwood(tuple(rest)), *melded])


def least_after_layoffs(hand, melds):
    """Add every possible group of cards to each meld, and meld what is left."""
    additions = [[group for group in subsets(hand) if is_meld(meld + group)] for meld in melds]
    choices = (sum(groups, ()) for groups in product(*additions))
    return min(
        least_deadwood(tuple(card for card in hand if card not in laid))
        for laid in choices
        if len(set(laid)) == len(laid)
    )


def crowded_cards(chance, count):
    """Cards from a few neighbouring ranks, among which melds cross and compete."""
    width = chance.randint(count // 4 + 1, 13)
    low = chance.randint(1, 14 - width)
    return tuple(chance.sample([card for card in DECK if low <= card.rank < low + width], count))
