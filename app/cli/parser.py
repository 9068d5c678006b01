"""An argument parser whose complaints are like any other bad input, and flags that recur."""

import argparse
from typing import Any, NoReturn

from core.catalogue import GAMES
from core.errors import InputError

PROGRAM = "knock-and-peg"
_LONGEST_COMPLAINT = 200  # argparse quotes a wrong argument in full


class Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        # An abbreviation that works today would break when a flag is added.
        super().__init__(
            allow_abbrev=False, formatter_class=argparse.RawDescriptionHelpFormatter, **options
        )

    def error(self, message: str) -> NoReturn:
        if len(message) > _LONGEST_COMPLAINT:
            message = message[:_LONGEST_COMPLAINT] + "..."
        raise InputError(f"{message} (see '{self.prog} --help')")

    def add_json(self, default: object = False) -> None:
        self.add_argument("--json", action="store_true", default=default, help="answer in JSON")

    def add_rules(self, *games: str) -> None:
        presets = "; ".join(f"{game}: {', '.join(GAMES[game].presets)}" for game in games)
        self.add_argument("--rules", metavar="PRESET", help=f"{presets} (default: the first)")
