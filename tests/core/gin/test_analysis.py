import pytest

from core import InputError, parse_card, parse_cards, preset
from core.cards import spell
from core.gin.analysis import meld_hand, showdown
from core.gin.scoring import Ending

MELDED = "5H 6H 7H KC KD KH AC 2C 3C"


def knock(hand, against):
    return showdown(parse_cards(hand), parse_cards(against), preset("gin"))


def summary(shown):
    counts = shown.knocker.spread.deadwood, shown.defender.deadwood
    return spell(shown.defender.laid_off), counts, shown.outcome.ending, shown.points


def test_one_layoff_opens_the_way_for_the_next():
    shown = knock(f"{MELDED} 4D", "4H 3H 9C 9D 9S JS QS KS 2D 6D")
    assert summary(shown) == ("4H 3H", (4, 8), Ending.KNOCK, 4)


def test_a_card_leaves_its_set_so_that_another_can_follow():
    shown = knock(f"{MELDED} 4D", "8H 8C 8D 8S 9H JS QS TS 2D 3S")
    assert summary(shown) == ("8H 9H", (4, 5), Ending.KNOCK, 1)


def test_equal_counts_are_an_undercut():
    shown = knock(f"{MELDED} 8D", "9C 9D 9S JS QS KS 4S 5S 6S 8C")
    assert summary(shown) == ("", (8, 8), Ending.UNDERCUT, -25)


def test_nothing_is_laid_off_on_gin():
    shown = knock(f"{MELDED} 4C", "8H 9H 9D 9S JS QS KS 4S 5S 6S")
    assert summary(shown) == ("", (0, 8), Ending.GIN, 33)


def test_with_both_hands_in_sight_the_knocker_melds_to_leave_the_defender_most():
    hand = "4H 5H 6H 7H 7C 7D 7S AC 2D AS"
    assert knock(hand, "8H 9H TC JD QS KC KD 2S 3C 4D").defender.layoffs == ()


def test_eleven_cards_come_with_their_best_discard():
    melding = meld_hand(parse_cards(f"{MELDED} 4D 9S"), preset("gin"))
    assert (melding.discard, melding.spread.deadwood) == (parse_card("9S"), 4)


def test_eleven_melded_cards_are_kept_only_where_that_pays():
    hand = parse_cards(f"{MELDED} 4C 8H")
    assert meld_hand(hand, preset("gin", "standard")).discard is None
    assert meld_hand(hand, preset("gin", "tournament")).discard == parse_card("8H")


@pytest.mark.parametrize(
    ("hand", "against", "message"),
    [
        (MELDED, "4H 3H 9C 9D 9S JS QS KS 2D 6D", "10 or 11 cards, not 9"),
        (f"{MELDED} 4D", "4H 3H", "holds 10 cards, not 2"),
        (f"{MELDED} 4D", "4D 3H 9C 9D 9S JS QS KS 2D 6D", "repeated card 4D"),
        ("5H 6H 7H KC KD KH AC 2C 4C 4D", "4H 3H 9C 9D 9S JS QS KS 2D 6D", "leaves 11 deadwood"),
    ],
)
def test_an_impossible_showdown_is_refused(hand, against, message):
    with pytest.raises(InputError, match=message):
        knock(hand, against)
