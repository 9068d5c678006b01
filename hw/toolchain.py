"""What building the two programs has in common. Players never need it."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from hw.link.header import header
from hw.link.messages import Protocol

SHARED = Path(__file__).parent / "program"  # the C of both programs


class BuildError(Exception):
    pass


@contextmanager
def workshop(protocol: Protocol) -> Iterator[Path]:
    """A folder to build in, which has the protocol's `messages.h`."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "messages.h").write_text(header(protocol), encoding="ascii")
        yield folder


def run_tool(folder: Path, *command: str | Path) -> None:
    try:
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    except FileNotFoundError:
        raise BuildError(f"{command[0]} is not installed") from None
    if done.returncode:
        raise BuildError(f"{command[0]} failed:\n{done.stdout}{done.stderr}")
