"""docs/fair-play.md is enough to check a record with nothing of ours."""

import re
from pathlib import Path

import pytest

from core import write_record
from tests.core.fair.games import SECRET, finished

PAGE = Path(__file__).parents[3] / "docs" / "fair-play.md"


@pytest.fixture
def check():
    names = {}
    exec(re.search(r"```python\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)[1], names)
    return names["check"]


@pytest.mark.parametrize("name", ["gin", "cribbage"])
def test_the_pages_checker_passes_an_honest_record(check, name):
    assert check(write_record(finished(name))) == {"hash": True, "decks": True, "digest": True}


@pytest.mark.parametrize(
    ("old", "new", "failures"),
    [
        (SECRET.hex(), "f" * 32, {"hash", "decks"}),
        ("fifteen two", "fifteen four", {"decks"}),
        ("south play", "north play", {"digest"}),
    ],
)
def test_the_pages_checker_finds_a_change(check, old, new, failures):
    results = check(write_record(finished()).replace(old, new, 1))
    assert {name for name, passed in results.items() if not passed} == failures
