"""The downloads for Linux: a portable tarball, and from the same folder a Debian package."""

import platform
import shutil
import tarfile
from pathlib import Path

from installers import deb, desktop
from installers.freeze import LIBRARIES, freeze, show_licences
from installers.product import BUILD, PACKAGING, PROGRAM, VERSION, download
from installers.tools import Tool
from installers.work import fresh, replacing, run, say

TOOLS = (Tool("strip", "binutils"), Tool("patchelf", "patchelf"), *deb.TOOLS)

TARBALL = download(f"linux-{platform.machine()}", ".tar.xz")
TARBALL_FOLDER = f"{PROGRAM}-{VERSION}"


def build() -> list[Path]:
    work = fresh(BUILD / "linux")
    folder = freeze(work)
    show_licences(folder)
    _tidy_python(folder / LIBRARIES)
    desktop.share(folder / "share")
    shutil.copy(PACKAGING / "linux" / "add-to-menu", folder)
    _set_modes(folder)
    say(f"Packing {TARBALL.name}.")
    with replacing(TARBALL) as path, tarfile.open(path, "w:xz") as tarball:
        tarball.add(folder, TARBALL_FOLDER, filter=_unowned)
    return [TARBALL, deb.build(folder, work)]


def _tidy_python(libraries: Path) -> None:
    """A Python built from source has debugging tables, and looks for libraries where it was built.

    Libraries from wheels are left as they are: their makers have patched them, and strip can
    break a patched library.
    """
    for library in [*libraries.glob("libpython*"), *libraries.glob("python3*/lib-dynload/*.so")]:
        run("strip", "--strip-unneeded", library)
        run("patchelf", "--remove-rpath", library)


def _set_modes(folder: Path) -> None:
    for path in folder.rglob("*"):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path.parent == folder else 0o644)


def _unowned(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = "root"
    return member
