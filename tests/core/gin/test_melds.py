import random

import pytest

from core import IllegalMoveError, parse_card, parse_cards
from core.cards import spell
from core.gin.melds import best_defence, best_discard, best_spread, lay_out
from tests.core.gin.brute_force import crowded_cards, is_meld, least_after_layoffs, least_deadwood


def melds(text):
    return tuple(parse_cards(meld.replace("-", " ")) for meld in text.split())


def test_a_card_wanted_by_two_melds_goes_to_the_better():
    spread = best_spread(parse_cards("5H 6H 7H 7C 7D 2S 3S 4S KD QC"))
    assert spread.melds == melds("2S-3S-4S 7C-7D-7H")


def test_of_equal_spreads_the_knocker_shows_the_one_that_offers_fewer_layoffs():
    spread = best_spread(parse_cards("4H 5H 6H 7H 7C 7D 7S AC 2D AS"))
    assert spread.melds == melds("4H-5H-6H 7C-7D-7H-7S")


def test_of_equal_discards_the_highest_goes():
    assert best_discard(parse_cards("AC 2C 3C 4H 5H 6H 7S 8S 9S TD KD")) == parse_card("KD")


def test_the_best_spread_is_legal_and_leaves_the_least():
    chance = random.Random(3)
    for _ in range(500):
        hand = crowded_cards(chance, 10)
        spread = best_spread(hand)
        assert sorted(spread.cards) == sorted(hand)
        assert all(map(is_meld, spread.melds))
        assert spread.deadwood == least_deadwood(hand)


def test_melds_and_layoffs_chosen_together_agree_with_a_brute_force():
    chance, with_layoffs = random.Random(4), 0
    for _ in range(400):
        cards = crowded_cards(chance, 20)
        knocker, hand = best_spread(cards[:10]), cards[10:]
        defence = best_defence(hand, knocker)
        assert defence.deadwood == least_after_layoffs(hand, knocker.open_melds), cards
        assert lay_out(hand, defence.melds, defence.laid_off, knocker.open_melds) == defence
        grown = list(knocker.melds)
        for layoff in defence.layoffs:
            grown[layoff.meld] += (layoff.card,)
            assert is_meld(grown[layoff.meld])
        with_layoffs += bool(defence.layoffs)
    assert with_layoffs > 100


def test_a_card_that_fits_a_set_and_a_run_goes_where_another_can_follow():
    hand = parse_cards("9H 8H")
    spread = lay_out(hand, (), hand, melds("8C-8D-8S 5H-6H-7H"))
    assert spell(spread.laid_off) == "8H 9H"


@pytest.mark.parametrize(
    ("laid", "layoffs", "message"),
    [
        ("5H-6H", "", "5H-6H is neither a set nor a run"),
        ("QD-KD-AD", "", "QD-KD-AD is neither a set nor a run"),
        ("5H-6H-7C", "", "neither a set nor a run"),
        ("5H-6H-7H 7H-7C-7D", "", "7H is used twice"),
        ("5H-6H-7H", "7H", "7H is used twice"),
        ("4H-5H-6H", "", "4H is not in the hand"),
        ("", "2S", "2S cannot be laid off: it fits none"),
    ],
)
def test_a_wrong_spread_is_refused_with_the_reason(laid, layoffs, message):
    hand = parse_cards("5H 6H 7H 7C 7D QD KD AD 2S 9C")
    with pytest.raises(IllegalMoveError, match=message):
        lay_out(hand, melds(laid), parse_cards(layoffs), melds("4S-5S-6S"))
