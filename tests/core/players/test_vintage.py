"""The 8-bit programs copy `vintage` move for move, so its choices can never change."""

import hashlib

import pytest

from core import preset
from core.deals import NumberedDeal
from core.match import Match

FINGERPRINTS = {"gin": "7cec3da70d1e92be", "cribbage": "087abdd2a1e036ec"}


@pytest.mark.parametrize("game", FINGERPRINTS)
def test_vintage_plays_the_same_games_for_ever(game):
    match = Match(preset(game), ("vintage", "vintage"), NumberedDeal(1985))
    hands = [hand for index in range(12) for hand in match.play(index).hands]
    moves = "\n".join(str(turn.move) for hand in hands for turn in hand.turns)
    assert hashlib.sha256(moves.encode()).hexdigest()[:16] == FINGERPRINTS[game]
