"""The time to a painted table, its memory, and its use of the processor while idle.

    python -m benchmarks.start [--runs N]

The baseline is a bare PySide6 window. Runs of the two alternate, and each is a new process.
The first painting has the deck about to be dealt. With no deal to watch, it has every card's face.
Memory is taken once the computer has moved, with sound on, and counts every process.
"""

import argparse
import os
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import psutil

BARE = """
from PySide6.QtWidgets import QApplication, QWidget
class Bare(QWidget):
    def paintEvent(self, event):
        print(flush=True)
application = QApplication([])
window = Bare()
window.resize(1200, 800)
window.show()
application.exec()
"""

# The felt is watched only once the app has loaded Qt, so that it starts as it always does.
TABLE = """
from app.main import main
from app.cli import launch
def load_and_watch(load=launch.load_qt):
    load()
    from app.table.felt import Felt
    paint = Felt.paintEvent
    Felt.paintEvent = lambda felt, event: (paint(felt, event), print(flush=True))[0]
launch.load_qt = load_and_watch
main("--game {} --deal 1 --first-dealer me --opponent {}".split())
"""
# Each program, and the speed setting that it finds.
PROGRAMS = {
    "bare window": (BARE, "normal"),
    "gin, club": (TABLE.format("gin", "club"), "normal"),
    "cribbage, club": (TABLE.format("cribbage", "club"), "normal"),
    "gin, master": (TABLE.format("gin", "master"), "normal"),
    "cribbage, master": (TABLE.format("cribbage", "master"), "normal"),
    "gin, no deal": (TABLE.format("gin", "club"), "instant"),
}
SETTLE, IDLE = 4, 5  # seconds


class Run(NamedTuple):
    seconds: float
    pss: float = 0  # MiB, with shared pages divided among those that share them
    rss: float = 0
    idle: float = 0  # share of a core


def run(program: str, speed: str, home: str, *, stay: bool) -> Run:
    Path(home, "settings.ini").write_text(f"speed = {speed}", encoding="utf-8")
    began = time.perf_counter()
    env = os.environ | {"KNOCK_AND_PEG_HOME": home, "PYTHONDONTWRITEBYTECODE": ""}
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE, env=env) as app:
        assert app.stdout
        app.stdout.readline()
        result = Run(time.perf_counter() - began)
        parent = psutil.Process(app.pid)
        if stay:
            time.sleep(SETTLE)
            family = [parent, *parent.children(recursive=True)]
            before = _cpu(family)
            time.sleep(IDLE)
            memory = [it.memory_full_info() for it in family]
            pss, rss = (sum(getattr(it, kind) for it in memory) / 2**20 for kind in ("pss", "rss"))
            result = Run(result.seconds, pss, rss, (_cpu(family) - before) / IDLE)
        parent.suspend()  # so that it starts no more helpers, which would slow the next run
        for it in (*parent.children(), parent):
            with suppress(psutil.NoSuchProcess):
                it.kill()
    return result


def _cpu(family: list[psutil.Process]) -> float:
    return sum(times.user + times.system for times in (it.cpu_times() for it in family))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=9)
    runs = parser.parse_args().runs
    with TemporaryDirectory() as home:
        stays = {name: run(*it, home, stay=True) for name, it in PROGRAMS.items()}
        rounds = [
            [run(*it, home, stay=False).seconds for it in PROGRAMS.values()] for _ in range(runs)
        ]
    times = [median(column) for column in zip(*rounds, strict=True)]
    print(f"{'':18}{'painted':>9}{'× bare':>8}{'PSS MiB':>9}{'RSS MiB':>9}{'idle CPU':>10}")
    for (name, stay), seconds in zip(stays.items(), times, strict=True):
        figures = f"{seconds / times[0]:8.2f}{stay.pss:9.0f}{stay.rss:9.0f}{stay.idle:10.1%}"
        print(f"{name:18}{1000 * seconds:6.0f} ms{figures}")


if __name__ == "__main__":
    main()
