"""Positions for the tests of players, in the words of the engine protocol."""

import json

from core import choose_move
from core.engine import view_of
from core.engine.request import read_request


def request(game, hand, *history, rules="standard", scores=(0, 0), dealer=False):
    fields = {"game": game, "rules": rules, "scores": scores, "dealer": dealer}
    return json.dumps(fields | {"hand": hand.split(), "history": history})


def gin(hand, *history, **table):
    return view_of(read_request(request("gin", hand, *history, **table)))


def cribbage(hand, *history, **table):
    return view_of(read_request(request("cribbage", hand, *history, **table)))


def after_turns(hand, thrown, **table):
    """Eleven cards, the last just drawn, after both players have drawn and thrown `thrown`."""
    upcard, *cards = thrown.split()
    history = [f"upcard {upcard}", "me pass", "opponent pass"]
    for mine, theirs in zip(cards[::2], cards[1::2], strict=True):
        history += [f"me draw {mine}", f"me discard {mine}"]
        history += ["opponent draw", f"opponent discard {theirs}"]
    return gin(hand, *history, f"me draw {hand.split()[-1]}", **table)


def move(level, view, seed=0):
    return str(choose_move(level, view, seed))
