"""What every download says of the app, and the folders in which it is made."""

import os
from pathlib import Path

from app import __version__

NAME = "Knock & Peg"
PROGRAM = "knock-and-peg"
TERMINAL_PROGRAM = f"{PROGRAM}-terminal"  # Windows has one program with a console, and one without
VERSION = __version__
SUMMARY = "Gin rummy and cribbage against the computer"
DESCRIPTION = (
    "Play gin rummy or cribbage against computer players of several strengths, by the standard "
    "rules or your own. Sit at a modern card table, or switch in mid-hand to an emulated "
    "Commodore 64 or ZX Spectrum. Every move is saved as you play, and nothing is sent anywhere."
)
AUTHORS = "The Knock & Peg authors"
IDENTIFIER = "org.knockandpeg.KnockAndPeg"

RECORD_NAME = f"{NAME} record"  # which is also how a record begins
RECORD_SUFFIX = "kpeg"
RECORD_TYPE = f"application/x-{PROGRAM}-record"

PACKAGING = Path(__file__).parents[1]
ROOT = PACKAGING.parent
BUILD = ROOT / "build"
ICONS = BUILD / "icons"
DIST = ROOT / "dist"

_LICENCE_LINES = (ROOT / "LICENSE").read_text(encoding="utf-8").splitlines()
COPYRIGHT = next(line for line in _LICENCE_LINES if line.startswith("Copyright"))


def homepage() -> str:
    """Whoever publishes the downloads says where. It may be empty."""
    return os.environ.get("KNOCK_AND_PEG_HOMEPAGE", "")


def maintainer() -> str:
    address = os.environ.get("DEBEMAIL") or f"{PROGRAM}@maintainer.invalid"
    return f"{AUTHORS} <{address}>"


def download(system: str, ending: str) -> Path:
    return DIST / f"{PROGRAM}-{VERSION}-{system}{ending}"
