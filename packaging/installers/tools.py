"""The programs and files that a step needs, looked for before any step starts."""

import shutil
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from installers.work import expect
from run import provide


@dataclass(frozen=True)
class Tool:
    name: str  # of a command, or a pattern for a file's whole path
    package: str = ""  # Debian's
    advice: str = ""  # where there is no such package

    def is_present(self) -> bool:
        if self.name.startswith("/"):
            return any(Path("/").glob(self.name[1:]))
        return shutil.which(self.name) is not None

    def __str__(self) -> str:
        return f"{self.name} ({self.advice or f'in the Debian package {self.package}'})"


def require(tools: Iterable[Tool]) -> None:
    """Installs what it has the right to, as run.py does, and names all that is still missing."""
    absent = [tool for tool in dict.fromkeys(tools) if not tool.is_present()]
    if sys.platform == "linux":
        provide({tool.package: tool.name for tool in absent if tool.package})
    missing = [f"  {tool}" for tool in absent if not tool.is_present()]
    expect(not missing, "\n".join(["these are needed, and were not found:", *missing]))
