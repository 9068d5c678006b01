"""Putting moves in order. A move's worth is a row of two: the chance to win, and the points."""

from collections.abc import Callable, Sequence

import numpy as np

from core.interface import Move
from core.players.master.arrays import Floats
from core.players.move_value import MoveValue

POINT = 1e-5  # as a chance to win: points decide only where the game no longer hangs on them
_DIGITS = 8  # far above rounding error, so that every CPU ranks moves alike


def merits(worth: Floats) -> Floats:
    rounded: Floats = (worth @ (1, POINT)).round(_DIGITS)
    return rounded


def ranked(moves: Sequence[Move], worth: Floats, noise: Callable[[int], Floats]) -> list[MoveValue]:
    """The best first, and equals in the order given. `noise` is of each gap to a given move."""
    order = np.argsort(-merits(worth), kind="stable")
    noises = noise(order[0])
    noises[order[0]] = 0
    figures = np.hstack((worth, noises)).round(_DIGITS).tolist()
    return [MoveValue(moves[it], *figures[it]) for it in order]
