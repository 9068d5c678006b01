import csv

import pytest

from app.history.export import as_text
from app.history.page import STATISTICS
from core.game import Person
from core.statistics.figures import figures_of
from tests.app.history.hands import choose, click, ended
from tests.core.fair.games import SEALED, SECRET, amended, finished, in_second_hand


def lines(saved):
    data = saved.with_suffix(".csv").read_bytes()
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(data.decode("utf-8-sig").splitlines()))


@pytest.mark.parametrize(
    "text",
    [
        "=1+1",
        "+44",
        "-2",
        "@SUM(A1)",
        "\t=1",
        " =1",
        "＝1",
        "007",
        "1e5",
        "3-1",
        "TRUE",
        "March 3",
        "'",
    ],
)
def test_what_a_spreadsheet_would_change_is_marked_as_text(text):
    assert as_text(text).replace("'", "", 2).strip() == text.replace("'", "").strip()
    assert as_text(text).startswith("'")


@pytest.mark.parametrize("text", ["", "Zoë", "five-card", "match-5 3f9a", 'O\'Neil, "Al"', "小林"])
def test_ordinary_words_are_left_alone(text):
    assert as_text(text) == text


def test_a_formula_cannot_hide_behind_a_semicolon():
    assert as_text("Al;=1+1") == "Al;'=1+1"


def test_the_list_is_exported_as_it_is_filtered(history, saved):
    game = ended(False)
    named = amended(game, players=(Person('=Zoë, "Z"'), game.setup.players[1]))
    tab = history(named, ended(True)).games
    choose(tab.status, "Lost")
    click(tab.csv)
    (line,) = lines(saved)
    assert (line["player"], line["result"]) == ('\'=Zoë, "Z"', "lost")
    assert (int(line["own_score"]), int(line["other_score"])) == game.scores
    assert int(line["other_crib_points"]) == figures_of(game)[1].crib_points
    assert line["date"][0].isdigit()


def test_a_sealed_game_is_exported_with_its_hash_and_no_secret(history, saved):
    click(history(in_second_hand(finished())).games.csv)
    assert lines(saved)[0]["seal"] == f"sha256:{SEALED.hash}"
    assert SECRET.hex() not in str(lines(saved))


def test_the_statistics_have_a_line_for_each_game_level_and_kind(history, saved):
    assisted = amended(ended(True, 1), assisted=True)
    page = history(ended(True), ended(False), assisted, ended(True, game="gin"))
    page.tabs.setCurrentIndex(STATISTICS)
    click(page.statistics.csv)
    assert [[*line.values()][:6] for line in lines(saved)] == [
        ["gin", "vintage", "unaided", "1", "1", "1"],
        ["cribbage", "vintage", "unaided", "2", "1", "-1"],
        ["cribbage", "vintage", "assisted", "1", "1", "1"],
    ]


def test_a_file_that_cannot_be_written_gets_a_message(history, saved, player):
    saved.with_suffix(".csv").mkdir()
    click(history(ended(True)).games.csv)
    assert player.message().startswith(f"Cannot save {saved}.csv: ")
