import random

import pytest

from core import parse_cards
from core.cards import DECK, without
from core.gin.search import deadwood, deadwood_after_draws, melds_with
from tests.core.gin.brute_force import crowded_cards, is_meld, least_deadwood, subsets


def test_a_run_does_not_turn_the_corner():
    assert deadwood(parse_cards("KC KD AD QD 2S 3S 4S 9H 9C 9S")) == 31
    assert deadwood(parse_cards("QC KC AD")) == 21


def test_a_card_serves_in_one_meld_only():
    assert deadwood(parse_cards("5H 6H 7H 7C 7D 2S 3S 4S KD QC")) == 31


@pytest.mark.parametrize("size", [10, 11])
def test_deadwood_agrees_with_a_brute_force(size):
    chance = random.Random(size)
    for _ in range(2000):
        hand = crowded_cards(chance, size)
        assert deadwood(hand) == least_deadwood(hand), hand


def test_the_shortcut_for_draws_agrees_with_drawing_and_discarding():
    chance = random.Random(1)
    for _ in range(100):
        hand = crowded_cards(chance, 10)
        draws = without(DECK, *hand)
        elevens = [(*hand, card) for card in draws]
        expected = [min(deadwood(without(held, card)) for card in held) for held in elevens]
        assert deadwood_after_draws(hand, draws) == expected, hand


def test_a_card_melds_with_a_hand_when_some_of_the_hand_makes_a_meld_with_it():
    chance = random.Random(2)
    for _ in range(200):
        card, *hand = crowded_cards(chance, 8)
        assert melds_with(hand, card) == any(is_meld((card, *group)) for group in subsets(hand))
