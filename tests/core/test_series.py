from dataclasses import replace

import pytest

from core import Game, RecordError, Seat, choose_move, preset, read_record, write_record
from core.cribbage.board import CribbageResult
from core.deals import NumberedDeal
from core.game import Setup
from core.gin.scoring import Ending, Line, Outcome
from core.series import CribbageMatch, next_setup, series_of

SOUTH, NORTH = Seat


def finished(setup):
    game = Game.undealt(setup)
    while not game.result:
        view = None if game.turn is None else game.view(game.turn)
        game = game.play(choose_move("vintage", view)) if view else game.deal()
    return game


def hollywood(*wins):
    game = Game.undealt(Setup(preset("gin"), NumberedDeal(1), SOUTH, series="hollywood 1"))
    lines = tuple(Line(seat, Outcome(Ending.KNOCK, points), (0, 0)) for seat, points in wins)
    return series_of([replace(game, state=replace(game.state, sheet=lines))])


def test_each_win_reaches_one_more_sheet():
    series = hollywood((SOUTH, 10), (NORTH, 7), (SOUTH, 20), (None, 0), (SOUTH, 30), (SOUTH, 1))
    assert [sheet.scores for sheet in series.sheets] == [(61, 7), (51, 0), (31, 0)]


def test_a_player_shut_out_of_the_first_sheet_starts_on_the_second():
    series = hollywood((SOUTH, 60), (SOUTH, 60), (NORTH, 5), (NORTH, 9))
    assert [sheet.scores for sheet in series.sheets] == [(120, 0), (60, 14), (0, 9)]
    assert series.scores == (2 * (120 + 50 + 100), 0)


@pytest.mark.parametrize("deal", range(3))
def test_each_record_of_hollywood_ends_as_its_sheet_does(deal):
    games = [finished(Setup(preset("gin"), NumberedDeal(deal), SOUTH, series="hollywood 1"))]
    while not (series := series_of(games)).is_over:
        games.append(
            finished(replace(next_setup(series, games[-1]), deal=NumberedDeal(len(games))))
        )
    assert len(games) > 1
    assert {game.scores for game in games} <= {sheet.scores for sheet in series.sheets}
    assert [read_record(write_record(game)) for game in games] == games


def test_a_carried_score_that_has_already_won_is_refused():
    game = Game.undealt(Setup(preset("gin"), NumberedDeal(1), SOUTH, carried=(99, 0))).deal()
    with pytest.raises(RecordError, match="carried score of 100"):
        read_record(write_record(game).replace("carried: 99", "carried: 100"))


def test_skunks_count_extra_in_a_match():
    results = [CribbageResult(SOUTH, (121, 80), 1), CribbageResult(NORTH, (50, 121), 2)]
    assert CribbageMatch(3, tuple(results)).scores == (2, 3)
    assert not CribbageMatch(3, tuple(results[:1])).is_over


def test_the_loser_deals_the_next_game_of_a_match():
    game = finished(Setup(preset("cribbage"), NumberedDeal(1), SOUTH, series="match-5 1"))
    assert next_setup(series_of([game]), game).first_dealer is game.result.winner.other
