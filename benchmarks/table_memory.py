"""Memory over many games at the table, every process counted.

    python -m benchmarks.table_memory [--games N]

The games alternate between gin and cribbage, and every move is saved and painted. The baseline is
the same window after its first ten games.
"""

import argparse
import os

import psutil
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from app.desktop import start_qt
from app.pace import Speed
from benchmarks.table import deal, scratch_window, wait_until
from core import choose_move


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    games = parser.parse_args().games
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the command does
    start_qt()
    me = psutil.Process()
    with scratch_window(1200, 800, speed=Speed.INSTANT) as window:
        host = window.host
        for number in range(1, games + 1):
            deal(window, ("gin", "cribbage")[number % 2], number)
            while host.pending or not host.view.result:
                host.acknowledge() if host.pending else host.play(choose_move("vintage", host.view))
                wait_until(lambda: host.is_waiting)
                QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)  # as `exec` would
            if number % 10 == 0:
                pss = sum(it.memory_full_info().pss for it in (me, *me.children(recursive=True)))
                print(f"after {number:3} games: {pss / 2**20:6.1f} MiB", flush=True)


if __name__ == "__main__":
    main()
