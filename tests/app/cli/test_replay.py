import pytest

from core import preset, write_record
from tests.core.tables import finished_game

GAME = finished_game(preset("cribbage", "short"), 1)
RECORD = write_record(GAME)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.txt"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_record_is_summed_up(command, file, encoding):
    file.write_text(RECORD, encoding)
    assert command("replay --json", file).json == {
        "game": "cribbage",
        "rules": "short",
        "finished": True,
        "scores": list(GAME.scores),
        "moves": GAME.move_count,
    }
    assert f"{GAME.result.winner} won" in command("replay", file).out


def test_an_illegal_move_is_refused_by_its_line(command, file):
    line = RECORD[: RECORD.index(" play ")].count("\n") + 1
    file.write_text(RECORD.replace(" play ", " crib ", 1), "utf-8")
    assert f"line {line}:" in command("replay", file).complaint


def test_a_missing_file_is_named(command, file):
    assert file.name in command("replay", file).complaint
