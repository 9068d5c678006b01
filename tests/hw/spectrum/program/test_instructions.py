import re

import numpy as np
import pytest

from core.cribbage.scoring import count_hand, points
from hw.spectrum.video import BITMAP_OFFSETS
from tests.hw.spectrum.program.console import Console

INTRODUCTION = ["THE DEAL", "THE CRIB", "THE CUT"]
EXAMPLES = "FIFTEEN", "A PAIR", "PAIR ROYAL", "DOUBLE PAIR ROYAL", "A RUN", "A FLUSH"
SCORING = [f"SCORING: {name}" for name in EXAMPLES]
PLAY, SHOW = ["THE PLAY", "THE PLAY: THIRTY-ONE"], ["THE SHOW", "THE SHOW: AN EXAMPLE"]


@pytest.fixture
def console():
    return Console().wait().type("i")


def headings(console):
    while "Proceed" in console.prompt:
        assert console.cards(3)
        yield console.rows[0].strip()
        console.type("p")


def test_six_parts_are_followed_by_a_menu(console):
    assert list(headings(console)) == INTRODUCTION + SCORING + PLAY + SHOW
    entries = ["Everything", "Introduction", "Scoring", "The play", "The show", "The game"]
    assert re.findall(r"\d  ([A-Z].*\w)", console.text) == entries


@pytest.mark.parametrize(
    ("key", "pages"), {"2": INTRODUCTION, "3": SCORING, "4": PLAY, "5": SHOW}.items()
)
def test_the_menu_leads_to_each_part_and_back(console, key, pages):
    assert list(headings(console.type("m", key))) == pages


def test_six_is_the_game(console):
    assert len(console.type("m", "6").hand) == 6


def test_a_page_is_typed_letter_by_letter_with_a_tick(console):
    console.machine.keyboard.tap("p")
    console.run(50)
    for _ in range(10):
        letters = len(console.text.replace(" ", ""))
        assert np.abs(console.run(1).machine.samples()).max() > 1000
        assert len(console.text.replace(" ", "")) == letters + 1


def test_the_worked_example_is_counted_rightly(console):
    *hand, starter = console.type("m", "5", "p").cards(3)
    assert [card.rank for card in (*hand, starter)] == [4, 4, 5, 5, 6]
    assert re.findall(r"(?m) (\d+) $", console.text) == ["8", "12", "4", "24"]
    assert points(count_hand(tuple(hand), starter)) == 24


def test_c_copies_the_page_to_the_printer_dot_for_dot(console):
    page = np.frombuffer(console.display, np.uint8)[BITMAP_OFFSETS][:23]
    console.machine.keyboard.tap("c")
    assert "Copying" in console.run(10).prompt
    assert console.wait().machine.printer.tear_off() == page.tobytes()
    assert console.type("p").rows[0].strip() == "THE CRIB"


def test_with_no_printer_c_says_so(console):
    console.machine.printer.is_attached = False
    console.machine.keyboard.tap("c")
    assert console.run(10).prompt == "There is no ZX Printer"
    assert "Proceed" in console.wait().prompt
