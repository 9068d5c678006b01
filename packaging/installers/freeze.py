"""Running PyInstaller."""

import sys
from collections.abc import Callable
from pathlib import Path

from installers import icons, licences
from installers.product import ICONS, PACKAGING, PROGRAM
from installers.work import Word, fresh, run, say

LIBRARIES = "_internal"  # PyInstaller's folder beside the program


def this_python(*arguments: Word) -> str:
    return run(sys.executable, *arguments)


def freeze(work: Path, python: Callable[..., str] = this_python) -> Path:
    """Returns the app's folder."""
    say("Freezing the app.")
    icons.save_all(fresh(ICONS))
    places = ("--workpath", work / "analysis", "--distpath", work / "frozen")
    python("-P", "-m", "PyInstaller", "--log-level=WARN", *places, PACKAGING / f"{PROGRAM}.spec")
    return work / "frozen" / PROGRAM


def show_licences(folder: Path) -> None:
    """Moves them to where a person would look."""
    (folder / LIBRARIES / licences.FOLDER).rename(folder / licences.FOLDER)
