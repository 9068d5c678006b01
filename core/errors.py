"""What can be wrong with input. Every message is one line, fit to show to a player."""


class InputError(ValueError):
    """The base of every error that bad input causes."""


class UnreadableError(InputError):
    """Text that does not spell what was expected: a card, a move, a rule, a deal."""


class IllegalMoveError(InputError):
    """A move that can be read, but that the rules do not allow now."""


class RecordError(InputError):
    """A record that cannot be opened. `line` is where it goes wrong, if that is one place."""

    def __init__(self, reason: str, line: int | None = None) -> None:
        super().__init__(reason if line is None else f"line {line}: {reason}")
        self.line = line


def quote(value: object, limit: int = 40) -> str:
    """Someone's input as it may stand in a message: short, and on one line."""
    text = str(value)
    return repr(text if len(text) <= limit else text[:limit] + "...")
