import pytest

from core import preset
from core.gin.scoring import Ending, Line, Outcome, close_sheet
from tests.core.tables import NORTH, SOUTH


def totals(name, *wins):
    scores, sheet = (0, 0), [Line(None, Outcome(Ending.VOID), (0, 0))]
    for seat, points in wins:
        scores = seat.put(scores, scores[seat] + points)
        sheet.append(Line(seat, Outcome(Ending.KNOCK, points), scores))
    result = close_sheet(sheet, SOUTH, preset("gin", name))
    assert result.final_score == result.columns[SOUTH].total - result.columns[NORTH].total
    return tuple(column.total for column in result.columns)


@pytest.mark.parametrize("name", ["classic", "standard", "oklahoma", "straight"])
def test_each_hand_won_adds_25_and_the_game_100(name):
    assert totals(name, (SOUTH, 90), (NORTH, 10), (SOUTH, 70)) == (310, 35)


def test_a_tournament_game_has_no_bonuses():
    assert totals("tournament", (SOUTH, 90), (NORTH, 10), (SOUTH, 70)) == (160, 10)


@pytest.mark.parametrize(
    ("name", "total"),
    [
        ("classic", 620),
        ("standard", 410),
        ("oklahoma", 410),
        ("straight", 410),
        ("tournament", 160),
    ],
)
def test_a_shutout_doubles_what_the_preset_says(name, total):
    assert totals(name, (SOUTH, 90), (SOUTH, 70)) == (total, 0)
