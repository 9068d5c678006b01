"""How soon the installed app starts, beside the same code run from source.

    python -m benchmarks.installed [PROGRAM]

PROGRAM is the installed `knock-and-peg`, by default the one that `run.py package linux` last built.
Each start has a new folder for its games. The two take turns, and each figure is the best
of its rounds, which other work on the machine disturbs least. It fails if the installed app takes
more than 1.2 times as long.
"""

import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parents[1]
BUILT = ROOT / "build" / "linux" / "frozen" / "knock-and-peg" / "knock-and-peg"
ROUNDS, LIMIT = 15, 1.2

PICTURE = ("--screenshot", "window.png")
NEW_GAME = ("--deal", "1", "--first-dealer", "opponent", *PICTURE)
STARTS = {
    "--version": ("--version",),
    "start page": PICTURE,
    "gin, modern": ("--game", "gin", *NEW_GAME),
    "cribbage, authentic": ("--game", "cribbage", "--view", "authentic", *NEW_GAME),
}


def seconds(*command: str) -> float:
    with TemporaryDirectory() as folder:
        env = {"QT_QPA_PLATFORM": "offscreen", **os.environ, "KNOCK_AND_PEG_HOME": folder}
        env["PYTHONPATH"] = str(ROOT)  # which the installed app ignores
        env.pop("PYTHONDONTWRITEBYTECODE", None)
        began = time.perf_counter()
        subprocess.run(command, cwd=folder, env=env, check=True, capture_output=True)
        return time.perf_counter() - began


def main(program: Path) -> int:
    if not program.is_file():
        sys.exit(f"There is no {program}. Name the installed app, or run 'run.py package linux'.")
    ways = ((sys.executable, "-m", "app"), (str(program.absolute()),))
    print(f"{'':22}{'source':>10}{'installed':>12}{'ratio':>8}")
    ratios = []
    for name, words in STARTS.items():
        _warming, *rounds = ([seconds(*way, *words) for way in ways] for _ in range(1 + ROUNDS))
        source, installed = map(min, zip(*rounds, strict=True))
        ratios.append(installed / source)
        print(f"{name:22}{source:8.2f} s{installed:10.2f} s{ratios[-1]:8.2f}", flush=True)
    return 0 if max(ratios) <= LIMIT else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]) if sys.argv[1:] else BUILT))
