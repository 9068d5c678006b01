"""Art and data files, read by their path inside this folder."""

from pathlib import Path

_FOLDER = Path(__file__).parent


def path(name: str) -> Path:
    return _FOLDER / name


def read_text(name: str) -> str:
    return path(name).read_text(encoding="utf-8")
