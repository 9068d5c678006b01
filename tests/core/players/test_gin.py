"""The habits of the three plain gin players."""

import pytest

from tests.core.players.positions import after_turns, gin, move

HAND = "AS 2S 3S 7C 7H 9D TD QH KS 4C"
NEARLY_GIN = "AS 2S 3S 7C 7H 7D 9D TD JD 4C KH"
EIGHT_TURNS = "KC QC KD QS 5H 9S 6S JH 2H"


@pytest.mark.parametrize("level", ["beginner", "vintage", "club"])
def test_an_upcard_that_melds_is_taken(level):
    assert move(level, gin(HAND, "upcard 7D")) == "take"


def test_only_the_beginner_takes_a_king_for_a_pair():
    view = gin(HAND, "upcard KC")
    assert [move(it, view) for it in ("beginner", "vintage", "club")] == ["take", "pass", "pass"]


def test_the_beginner_sheds_its_oldest_loose_card_however_little_it_counts():
    assert move("beginner", after_turns("AH 2S 3S 4S 7C 7H 9D TD QH KS 5D", "KC")) == "discard AH"


def test_vintage_sheds_the_dearest_card_that_is_in_no_meld_or_near_meld():
    assert move("vintage", after_turns("AS 2S 3S KC KH QD JD 9S 4C 6H 2D", "8C")) == "discard 9S"


def test_vintage_breaks_its_dearest_near_meld_when_it_has_no_loose_card():
    assert move("vintage", after_turns("AS 2S 3S KC KH QD JD 9S 9C 6H 6D", "8C")) == "discard KH"


def test_vintage_refuses_a_card_that_melds_only_by_breaking_a_better_meld():
    assert move("vintage", gin("8H 9H TH 8C 2S 4D 6C QD KS AC", "upcard 8D")) == "pass"


@pytest.mark.parametrize("level", ["beginner", "vintage"])
def test_the_simple_players_knock_as_soon_as_they_can(level):
    assert move(level, after_turns(NEARLY_GIN, EIGHT_TURNS)) == "knock KH"


def test_club_plays_on_for_gin_with_one_card_unmatched():
    assert move("club", after_turns(NEARLY_GIN, EIGHT_TURNS)) == "discard KH"


def test_club_knocks_when_that_wins_the_game():
    assert move("club", after_turns(NEARLY_GIN, EIGHT_TURNS, scores=(98, 0))) == "knock KH"


def test_club_does_not_feed_a_meld_that_it_has_seen_picked_up():
    history = ["upcard KC", "opponent take KC", "opponent discard 5H", "me draw 2D"]
    view = gin("AS 2S 3S 7C 7H 7D 4C 5D KH QD 2D", *history, dealer=True)
    assert move("club", view) == "discard QD"
