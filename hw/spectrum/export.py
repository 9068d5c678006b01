"""Our game on a tape of its own: the loader, the instructions, the picture and the game."""

from collections.abc import Callable

from hw.spectrum import basic, cribbage
from hw.spectrum.basic import Kind
from hw.spectrum.tap import GAP, write_tap
from hw.spectrum.tape import Stop, Tape
from hw.spectrum.tzx import write_tzx
from hw.spectrum.video import DISPLAY
from hw.spectrum.wav import write_wav

_ORIGIN = cribbage.ORIGINS[cribbage.SOLO]

# The ROM prints each file's name. Line 30 puts that, black on black, on a bare row of the picture.
_LOADER = f"""
    10 BORDER 0: PAPER 0: INK 7: CLEAR {_ORIGIN - 1}: PRINT AT 10,6;"CRIBBAGE is loading"
    20 INK 0: LOAD ""CODE: RANDOMIZE USR {_ORIGIN}
    30 PRINT AT 20,0;: LOAD ""SCREEN$: PRINT AT 20,0;: LOAD ""CODE
    40 RANDOMIZE USR {_ORIGIN}
    50 BORDER 7: PAPER 7: INK 0: CLS: PRINT "To play again, GO TO 40"
"""


def tape() -> Tape:
    def file(kind: Kind, name: str, start: int, content: bytes) -> Tape:
        header, body = basic.saved(kind, name, start, content)
        return header, GAP, body, GAP

    return (
        *file(Kind.PROGRAM, "cribbage", 10, basic.program(_LOADER)),
        *file(Kind.CODE, "how to", _ORIGIN, cribbage.content(cribbage.INSTRUCTIONS)),
        Stop(),
        *file(Kind.CODE, "picture", DISPLAY, cribbage.content(cribbage.PICTURE)),
        *file(Kind.CODE, "game", _ORIGIN, cribbage.content(cribbage.SOLO)),
    )


FORMATS: dict[str, Callable[[], bytes]] = {
    ".tap": lambda: write_tap(tape()),
    ".tzx": lambda: write_tzx(tape(), "Cribbage, by Knock & Peg"),
    ".wav": lambda: write_wav(tape()),
}
