"""The engine protocol: a position as a line of JSON, and a move in answer.

A request holds only what one player knows. It becomes a view by dealing made-up hidden cards and
replaying its history, so the real rules refuse whatever could not have happened.
"""

from core.cribbage.rules import CribbageRules
from core.engine import cribbage, gin
from core.engine.request import LONGEST_REQUEST, Request, read_request
from core.errors import InputError
from core.gin.moves import BigGin, Knock
from core.gin.rules import GinRules
from core.interface import Move, View
from core.players import choose_move

__all__ = ["LONGEST_REQUEST", "answer", "view_of"]


def answer(line: str, level: str) -> dict[str, str]:
    """The reply to one line of input: a `move`, or an `error`."""
    try:
        view = view_of(read_request(line))
    except InputError as error:
        return {"error": str(error)}
    return {"move": str(_in_protocol(choose_move(level, view), view))}


def view_of(request: Request) -> View:
    """The position of a request. It has this hand's history, and no sheet of earlier hands."""
    if isinstance(request.rules, GinRules):
        return gin.view_of(request, request.rules)
    assert isinstance(request.rules, CribbageRules)
    return cribbage.view_of(request, request.rules)


def _in_protocol(move: Move, view: View) -> Move:
    """The protocol has no big gin, so that is answered with the best knock, which is gin."""
    if isinstance(move, BigGin):
        return next(it for it in view.legal_moves() if isinstance(it, Knock))
    return move
