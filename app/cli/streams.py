"""The standard streams, whatever is at their other end."""

import io
import json
import os
import re
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import cast

from app.cli.parser import PROGRAM

# Windows PowerShell writes UTF-16. Asking for a plain first letter keeps stray bytes from
# changing how all the lines after them are read.
_UTF16 = {
    "utf-16-le": re.compile(rb"\xff\xfe[^\0]\0|([^\0]\0){2}"),
    "utf-16-be": re.compile(rb"\xfe\xff\0[^\0]|(\0[^\0]){2}"),
}


def prepare() -> None:
    """Make printing safe when a stream is missing, or cannot encode every character."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def complain(message: str) -> None:
    print(f"{PROGRAM}: {' '.join(message.splitlines())}", file=sys.stderr)


def abandon_output() -> None:
    """Keep Python from failing a second time, when it flushes the output on its way out."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def print_json(answer: Mapping[str, object]) -> None:
    print(json.dumps(answer), flush=True)


def input_lines(longest: int, *, newline: str | None = None) -> Iterator[str]:
    """Each line as it arrives. One that is too long is cut to `longest` + 1 characters."""
    if sys.stdin is None:
        return
    source = cast(io.BufferedReader, sys.stdin.buffer)
    start = source.peek(4)
    encoding = next((name for name, sign in _UTF16.items() if sign.match(start)), "utf-8")
    text = io.TextIOWrapper(source, encoding, errors="replace", newline=newline)
    while line := text.readline(longest + 1):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = text.readline(longest + 1)
        yield line.removesuffix("\n").replace("\ufeff", " ")
