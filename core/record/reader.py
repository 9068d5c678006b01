"""Opening a record, by replaying it: a record that opens is legal."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import takewhile

from core.cards import Cards, distinct, parse_cards
from core.errors import IllegalMoveError, InputError, RecordError, quote
from core.game import Game
from core.record.header import TITLE, VERSION, read_header, read_seat
from core.record.text import Line, check_length, clean_lines

_TITLE = re.compile(rf"{TITLE},? version (\d{{1,9}})", re.IGNORECASE)


def read_record(data: str | bytes) -> Game:
    """The game in a record, or a `RecordError` that names what is wrong with it."""
    header, *hands = _sections(_body(clean_lines(data)))
    game = Game.undealt(read_header(header))
    for lines in hands:
        game = _replay_hand(game, lines)
    return game


def _body(lines: Iterator[Line]) -> list[Line]:
    """What lies between the title and `end`. A greeting or a signature may lie outside."""
    title = next(filter(None, (_TITLE.fullmatch(line.text) for line in lines)), None)
    if title is None:
        raise RecordError(f"this is not a record: it has no line '{TITLE}, version {VERSION}'")
    if int(title[1]) > VERSION:
        raise RecordError(
            f"this record is version {title[1]}, from a newer Knock & Peg: update to open it"
        )
    rest = list(lines)
    body = list(takewhile(lambda line: line.text.lower() != "end", rest))
    if len(body) == len(rest):
        raise RecordError("the record is truncated: it stops before its 'end' line")
    for line in rest[len(body) :]:
        if _TITLE.fullmatch(line.text):
            raise RecordError("a second record starts here: keep one game to a file", line.number)
    return body


def _sections(lines: list[Line]) -> list[list[Line]]:
    """The header, and then each hand."""
    sections: list[list[Line]] = [[]]
    for line in lines:
        check_length(line)
        if _starts_with("hand", line):
            sections.append([])
        sections[-1].append(line)
    return sections


def _replay_hand(game: Game, lines: list[Line]) -> Game:
    heading, *rest = lines
    deck_lines = list(takewhile(lambda line: _starts_with("deck", line), rest))
    deck = _read_deck(deck_lines)
    with _at(heading):
        if heading.text.lower() != (expected := f"hand {len(game.hands) + 1}"):
            raise InputError(f"expected '{expected}', not {quote(heading.text)}")
        game = game.deal(deck)
    for line in rest[len(deck_lines) :]:
        with _at(line):
            seat, _, move = line.text.partition(" ")
            game = game.play(move, read_seat(seat))
    return game


def _read_deck(lines: list[Line]) -> Cards:
    deck: Cards = ()
    for line in lines:
        with _at(line):
            deck = distinct(deck + parse_cards(line.text.partition(" ")[2]))
    return deck


def _starts_with(word: str, line: Line) -> bool:
    return line.text.partition(" ")[0].lower() == word


@contextmanager
def _at(line: Line) -> Iterator[None]:
    """Blame this line for any bad input."""
    try:
        yield
    except IllegalMoveError as error:
        raise RecordError(f"{quote(line.text)} is illegal: {error}", line.number) from None
    except InputError as error:
        raise RecordError(str(error), line.number) from None
