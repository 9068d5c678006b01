"""The wheel, for people who have Python."""

import sys
from pathlib import Path

from installers.product import DIST, PROGRAM, ROOT, VERSION
from installers.work import run

WHEEL = DIST / f"{PROGRAM.replace('-', '_')}-{VERSION}-py3-none-any.whl"


def build() -> list[Path]:
    run(sys.executable, "-m", "hatchling", "build", "--target=wheel", "--directory", DIST, cwd=ROOT)
    return [WHEEL]
