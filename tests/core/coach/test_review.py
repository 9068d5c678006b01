import pytest

from core import Game, Seat, choose_move, preset
from core.coach.review import Review, steps_of
from core.house_rules import amend

SOUTH, NORTH = Seat


def played(rules, south, north, deal=4):
    game = Game.start(rules, deal, SOUTH)
    while not game.result:
        if game.turn is None:
            game = game.deal()
        game = game.play(choose_move((south, north)[game.turn], game.view(game.turn)))
    return game


@pytest.fixture(scope="module", params=["gin", "cribbage"])
def game(request):
    return played(amend(preset(request.param), {"target": 61}), "beginner", "master")


@pytest.fixture(scope="module")
def review(game):
    return Review.of(game)


def test_the_master_gives_nothing_away_and_a_beginner_does(review):
    assert (review.lost(NORTH), review.errors(NORTH)) == (0, {})
    assert review.lost(SOUTH) > 0
    assert review.skill < 0


def test_the_graph_ends_at_the_result(game, review):
    chances = review.chances()
    assert len(chances) == game.move_count + len(game.hands)
    assert all(0 <= chance <= 1 for chance in chances)
    assert chances[-1] == (game.result.winner is SOUTH)


def test_a_hand_still_in_play_is_not_reviewed(game):
    midway = next(it for it in game.positions() if len(it.hands) == 2 and it.hands[-1].turns)
    assert {len(step.game.hands) for step in steps_of(midway)} == {1}
