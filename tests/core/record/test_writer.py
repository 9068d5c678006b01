from dataclasses import replace

import pytest

from core import Game, preset, read_record, write_record
from core.deals import SealedDeal
from core.game import Person
from tests.core.tables import SOUTH, finished_game, random_game

SEALED = SealedDeal.of(bytes(range(16)), "a cut")

AWKWARD = [
    "end",
    "# one",
    "> two",
    "a: b",
    "one\nend\nhand 1",
    "zero\u200bwidth",
    "ß\u0301 ㎒ ͺ",
    "\ud800",
]


@pytest.mark.parametrize("name", ["gin", "cribbage"])
def test_an_unfinished_sealed_game_gives_no_card_away(name):
    *positions, _ = random_game(preset(name), 0, SEALED)
    for game in [*positions[::29], *(it for it in positions if it.turn is None)]:
        text = write_record(game)
        copy = read_record(text)
        assert SEALED.secret.hex() not in text
        assert (copy.lacks_secret, copy.turn) == (True, None)
        assert copy.hands == (game.hands if game.turn is None else game.hands[:-1])
        assert write_record(copy) == text


def test_a_private_record_of_a_sealed_game_is_whole():
    game = Game.start(preset("gin"), SEALED)
    assert read_record(write_record(game, private=True)) == game


def test_a_finished_sealed_game_shows_its_secret():
    game = finished_game(preset("cribbage"), 0, SEALED)
    assert read_record(write_record(game)) == game


@pytest.mark.parametrize("phrase", AWKWARD, ids=ascii)
def test_any_cut_deals_the_same_cards_after_the_record_is_opened(phrase):
    game = Game.start(preset("gin"), SealedDeal.of(bytes(16), phrase))
    assert read_record(write_record(game, private=True).encode()) == game


@pytest.mark.parametrize("phrase", [*AWKWARD, "long " * 1000], ids=lambda it: ascii(it[:20]))
def test_no_name_can_spoil_a_record(phrase):
    game = Game.start(preset("gin"), 1, SOUTH, (Person(phrase), Person("Zoë")))
    text = write_record(replace(game, setup=replace(game.setup, series=phrase)))
    copy = read_record(text.encode())
    assert (copy.state, copy.setup.players[1]) == (game.state, Person("Zoë"))
