"""Where a smoke test takes place: a folder away from the checkout, and a screen."""

import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen

from installers.product import PROGRAM
from installers.tools import Tool
from installers.work import Word, expect, players_environment, run

SCREEN_TOOLS = (Tool("Xvfb", "xvfb"),) if sys.platform == "linux" else ()

Start = Callable[..., str]  # runs the app with these words, and `typed` as its input

_PATIENCE = 300  # seconds


@contextmanager
def scratch_folder(*downloads: Path) -> Iterator[Path]:
    for download in downloads:
        expect(download.exists(), f"there is no {download}: take the step 'build' first")
    with tempfile.TemporaryDirectory(prefix=f"{PROGRAM}-") as folder:
        yield Path(folder).resolve()


@contextmanager
def screen() -> Iterator[dict[str, str]]:
    """Gives the variables that lead to it. On Linux it is a virtual one of our own."""
    if sys.platform != "linux":
        yield {}
    else:
        command = ("Xvfb", "-displayfd", "1", "-screen", "0", "1440x900x24", "-nolisten", "tcp")
        # It complains of each display that is taken, on its way to a free one.
        with Popen(command, stdout=PIPE, stderr=DEVNULL, text=True) as server:
            try:
                number = server.stdout.readline().strip() if server.stdout else ""
                expect(number, "Xvfb did not start")
                yield {"DISPLAY": f":{number}"}
            finally:
                server.terminate()


def starter(program: Path, scratch: Path, variables: dict[str, str]) -> Start:
    """For a program of this system, which is to keep its games in the scratch folder."""
    env = players_environment() | {"KNOCK_AND_PEG_HOME": str(scratch / "home")} | variables

    def start(*words: Word, typed: str = "") -> str:
        return run(program, *words, cwd=scratch, env=env, typed=typed, seconds=_PATIENCE)

    return start


def wait_until(is_so: Callable[[], object], otherwise: str) -> None:
    end = time.monotonic() + _PATIENCE
    while not is_so():
        expect(time.monotonic() < end, otherwise)
        time.sleep(0.5)


def contents(folder: Path) -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
