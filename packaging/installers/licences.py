"""The licence of everything in the frozen app, found by asking where each file came from."""

import json
import platform
import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from importlib import metadata
from pathlib import Path

from installers.contents import PACKAGES, plain_name
from installers.product import NAME, PACKAGING, PROGRAM, ROOT, VERSION
from installers.work import PackagingError, expect, fill, fresh, run, write

FOLDER = "licences"
Entry = tuple[str, str, str]  # as PyInstaller lists a file: its place, its source and its kind

_TEXTS = PACKAGING / "licences"
_QT = ("pyside6-essentials", "shiboken6")  # whose wheels come without their licences
_QT_TEXTS = ("qt.txt", "LGPL-3.0.txt", "GPL-3.0.txt", "qt-third-party.txt", "icu.txt")
_LICENCE_FILE = re.compile(r"(?i)(licen[cs]e|copying|notice)")
_MICROSOFT = re.compile(r"(?i)(vcruntime|msvcp|concrt)140.*\.dll")


@dataclass(frozen=True, order=True)
class Part:
    name: str
    version: str
    texts: tuple[Path, ...]


def gather(entries: Iterable[Entry], scratch: str) -> list[Entry]:
    """Writes a file for each part, and an index of them."""
    sources = (Path(source) for _, source, kind in entries if kind != "SYMLINK" and source != "-")
    loader = _of_distribution(metadata.distribution("pyinstaller"))
    parts = sorted({loader, *map(part_of, sources)})
    folder = fresh(Path(scratch, FOLDER))
    for part in parts:
        expect(part.texts, f"{part.name} has come without its licence")
        write(folder / f"{part.name}.txt", b"\n\n".join(map(Path.read_bytes, part.texts)))
    index = "\n".join(f"  {part.name + '.txt':<26}{part.version}".rstrip() for part in parts)
    values = {"name": NAME, "version": VERSION, "index": index}
    write(folder / "README.txt", fill(_TEXTS / "README.txt", values))
    return [(f"{FOLDER}/{path.name}", str(path), "DATA") for path in sorted(folder.iterdir())]


def part_of(source: Path) -> Part:
    source = source.resolve()
    if any(source.is_relative_to(ROOT.resolve() / package) for package in PACKAGES):
        return Part(PROGRAM, VERSION, (ROOT / "LICENSE",))
    if _MICROSOFT.fullmatch(source.name):
        return Part("microsoft-runtime", "", (_TEXTS / "microsoft-runtime.txt",))
    if part := _installed().get(source) or _of_python(source) or _of_debian(source):
        return part
    raise PackagingError(f"{source} would go into the app, and its licence is not known")


@cache
def _installed() -> dict[Path, Part]:
    """The files that pip or conda put here."""
    owners: dict[Path, Part] = {}
    prefix = Path(sys.base_prefix).resolve()
    for record in prefix.glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        part = _of_conda(package["name"], package["version"], package["extracted_package_dir"])
        owners |= {prefix / name: part for name in package["files"]}
    for distribution in metadata.distributions():
        part = _of_distribution(distribution)
        site = Path(str(distribution.locate_file(""))).resolve()
        owners |= {site / file: part for file in distribution.files or ()}
    return owners


def _of_conda(name: str, version: str, unpacked: str) -> Part:
    if name == "libsqlite":  # which has no licence to come with
        return Part("sqlite", version, (_TEXTS / "sqlite.txt",))
    texts = filter(Path.is_file, Path(unpacked, "info", "licenses").rglob("*"))
    return Part(name, version, tuple(sorted(texts)))


def _of_distribution(distribution: metadata.Distribution) -> Part:
    name = plain_name(distribution.name)
    if name in _QT:
        return Part("qt-and-pyside6", distribution.version, tuple(_TEXTS / it for it in _QT_TEXTS))
    texts = [
        Path(file.locate())
        for file in distribution.files or ()
        if file.parts[0].endswith(".dist-info") and _LICENCE_FILE.search(str(file))
    ]
    return Part(name, distribution.version, tuple(sorted(texts, key=lambda it: len(it.parts))))


def _of_python(source: Path) -> Part | None:
    prefix, library = Path(sys.base_prefix).resolve(), Path(sysconfig.get_path("stdlib")).resolve()
    own = library if prefix == Path("/usr") else prefix  # which a system's Python has to share
    if not (source.is_relative_to(own) or source.name.startswith("libpython")):
        return None
    texts = [path for folder in (prefix, library) if (path := folder / "LICENSE.txt").exists()]
    return Part("python", platform.python_version(), (*texts[:1], _TEXTS / "python.txt"))


def _of_debian(source: Path) -> Part | None:
    if not shutil.which("dpkg-query"):
        return None
    # dpkg may know a file by its name from before /lib became a link to /usr/lib.
    names = {str(source), str(source).removeprefix("/usr")}
    package = run("dpkg-query", "--search", *names, check=False).partition(":")[0]
    if not package:
        return None
    version = run("dpkg-query", "--show", "--showformat=${Version}\n", package).split()[0]
    return Part(package, version, (Path("/usr/share/doc", package, "copyright"),))
