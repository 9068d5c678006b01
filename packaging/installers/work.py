"""Running tools, and making files."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from string import Template

Word = str | Path

_LAST_LINES = 40  # of a failed command's output


class PackagingError(Exception):
    """A download cannot be built, or does not work. The message says why."""


def expect(is_so: object, otherwise: str) -> None:
    if not is_so:
        raise PackagingError(otherwise)


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def run(
    *command: Word,
    name: str = "",
    cwd: Path | None = None,
    env: Mapping[str, str] | None = None,
    typed: str = "",
    check: bool = True,
    seconds: int = 3600,
) -> str:
    """Returns the standard output. A command with `env` has that environment and no other."""
    name = name or Path(command[0]).name  # and no more, as the arguments may hold a password
    # Pipes would be held open by whatever the command leaves running.
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        try:
            status = subprocess.run(
                command,
                cwd=cwd,
                env=env,
                input=typed.encode(),
                stdout=output,
                stderr=errors,
                timeout=seconds,
            ).returncode
        except subprocess.TimeoutExpired:
            raise PackagingError(f"{name} did not end in {seconds} seconds") from None
        output.seek(0)
        errors.seek(0)
        said, complained = (file.read().decode(errors="replace") for file in (output, errors))
    if status and check:
        last = (said + complained).splitlines()[-_LAST_LINES:]
        raise PackagingError("\n".join([f"{name} failed with status {status}:", *last]))
    return said


def players_environment() -> dict[str, str]:
    """Ours, without anything that leads to the checkout, to our Python or to another screen."""
    ours = ("PYTHON", "QT_", "KNOCK_AND_PEG", "VIRTUAL_ENV", "WAYLAND_DISPLAY")
    return {name: value for name, value in os.environ.items() if not name.startswith(ours)}


def fresh(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def write(path: Path, content: str | bytes) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def fill(template: Path, values: Mapping[str, str]) -> str:
    return Template(template.read_text(encoding="utf-8")).substitute(values)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A place to make a file, which gets its name only when it is whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".") as folder:
        yield Path(folder, path.name)
        Path(folder, path.name).replace(path)


def release_time() -> datetime:
    if seconds := os.environ.get("SOURCE_DATE_EPOCH"):
        return datetime.fromtimestamp(int(seconds), UTC)
    return datetime.now(UTC)
