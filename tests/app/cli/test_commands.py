"""What all the commands have in common."""

import subprocess
import sys
from pathlib import Path

import pytest

from app import __version__
from app.cli import COMMANDS

PAGE = Path(__file__).parents[3] / "docs" / "command-line.md"


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_has_help_and_is_listed(command, name):
    assert command(f"{name} --help").out.startswith(f"usage: knock-and-peg {name}")
    assert f"  {name} " in command("--help").out
    assert f"`{name}`" in PAGE.read_text(encoding="utf-8")


def test_the_version_is_printed(command):
    assert command("--version").out == f"knock-and-peg {__version__}\n"


def test_an_unknown_flag_is_named(command):
    assert "--colour" in command("score pegging 5H --colour").complaint


def test_reading_the_command_line_loads_neither_qt_nor_numpy():
    script = (
        "import sys, app.main, app.cli.launch, app.cli.match, app.cli.engine;"
        "app.main.main(['score', 'pegging', '5H']);"
        "sys.exit(sorted({'PySide6', 'numpy'} & set(sys.modules)) or None)"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
