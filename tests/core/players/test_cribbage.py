"""The habits of the three plain cribbage players."""

from tests.core.players.positions import cribbage, move

CUT = ("me crib 2C 3C", "starter 7H")


def test_the_beginner_overlooks_a_run():
    assert move("beginner", cribbage("9C TD JH QS 2C 2D")) == "crib 9C TD"


def test_the_beginner_leads_its_highest_card():
    assert move("beginner", cribbage("5C 4D 2H AS", *CUT)) == "play 5C"


def test_vintage_keeps_the_first_four_cards_that_score_most_as_they_stand():
    assert move("vintage", cribbage("2C 4D 6H 8S TC QD")) == "crib TC QD"
    assert move("vintage", cribbage("2C 9C TD JH QS 2D")) == "crib 2C 2D"


def test_vintage_leads_any_card_and_its_seed_says_which():
    view = cribbage("5C 4D 2H AS", *CUT)
    assert len({move("vintage", view, seed) for seed in range(30)}) == 4


def test_vintage_plays_the_first_card_that_it_sees_scoring_or_else_the_first_that_fits():
    def reply(hand):
        return move("vintage", cribbage(hand, *CUT, "opponent play 8D", dealer=True))

    assert reply("KC 8S 7D AH") == "play 8S"
    assert reply("KC 7D 8S AH") == "play 7D"
    assert reply("KC 9D 6S AH") == "play KC"


def test_vintage_sees_a_run_only_when_it_is_in_order():
    def third(*played):
        return move("vintage", cribbage("KC QD 8S", *CUT, *played))

    assert third("me play 6D", "opponent play 7S") == "play 8S"
    assert third("me play 7S", "opponent play 6D") == "play KC"


def test_club_throws_a_five_to_its_own_crib_only():
    hand = "5C JD 7H 8S 8C 9D"
    assert move("club", cribbage(hand, dealer=True)) == "crib 5C JD"
    assert "5C" not in move("club", cribbage("5C JD 2H 4S 9C KD"))


def test_club_does_not_lead_a_five():
    assert move("club", cribbage("5C 4D KH 9S", *CUT)) == "play 4D"
