"""The manual page, written from the command line's own help so that the two cannot differ."""

from argparse import SUPPRESS, Action, ArgumentParser
from collections.abc import Iterator
from importlib import import_module

from app.cli import COMMANDS
from app.cli.parser import Parser
from installers.product import DESCRIPTION, PACKAGING, PROGRAM, VERSION
from installers.work import fill, release_time


def page() -> str:
    window = _parser("launch", PROGRAM)
    commands = [_parser(name, f"{PROGRAM} {name}") for name in COMMANDS]
    values = {
        "version": VERSION,
        "date": release_time().date().isoformat(),
        "description": _roff(DESCRIPTION),
        "usage": _usage(window),
        "options": "\n".join(_options(window)),
        "commands": "\n".join(line for command in commands for line in _section(command)),
    }
    return fill(PACKAGING / "linux" / f"{PROGRAM}.6", values)


def _parser(module: str, name: str) -> Parser:
    command = import_module(f"app.cli.{module}")
    parser = Parser(prog=name, description=command.__doc__)
    command.add_arguments(parser)
    return parser


def _section(parser: ArgumentParser) -> Iterator[str]:
    yield f".SS {_roff(parser.prog)}"
    yield _usage(parser)
    yield ".PP"
    yield _roff(parser.description or "")
    yield from _options(parser)
    for action in parser._actions:
        if isinstance(action.choices, dict):
            for choice in action.choices.values():
                if isinstance(choice, ArgumentParser):
                    yield from _section(choice)


def _usage(parser: ArgumentParser) -> str:
    return _roff(parser.format_usage().removeprefix("usage:"))


def _options(parser: ArgumentParser) -> Iterator[str]:
    for action in parser._actions:
        if action.help and action.help != SUPPRESS and action.dest != "help":
            yield f".TP\n{_heading(action)}\n{_roff(action.help.replace('%%', '%'))}"


def _heading(action: Action) -> str:
    flags = ", ".join(rf"\fB{_roff(flag)}\fR" for flag in action.option_strings)
    if action.nargs == 0:
        return flags
    value = action.metavar or "|".join(map(str, action.choices or [action.dest.upper()]))
    return rf"{flags} \fI{_roff(str(value))}\fR".strip()


def _roff(text: str) -> str:
    line = " ".join(text.split()).replace("\\", r"\e").replace("-", r"\-")
    return rf"\&{line}" if line.startswith((".", "'")) else line
