"""The downloads for Linux: a portable tarball, and from the same folder a Debian package."""

import platform
import shutil
import sysconfig
import tarfile
from pathlib import Path

from installers import deb, desktop
from installers.freeze import LIBRARIES, freeze, show_licences
from installers.product import BUILD, PACKAGING, PROGRAM, VERSION, download
from installers.tools import Tool
from installers.work import fresh, replacing, run, say

_LIBPYTHON = f"libpython{sysconfig.get_python_version()}"
TOOLS = (
    Tool("strip", "binutils"),
    Tool("patchelf", "patchelf"),
    Tool(f"{sysconfig.get_config_var('LIBDIR')}/{_LIBPYTHON}.so.1.0", _LIBPYTHON),
    *deb.TOOLS,
)

TARBALL = download(f"linux-{platform.machine()}", ".tar.xz")
TARBALL_FOLDER = f"{PROGRAM}-{VERSION}"


def build() -> list[Path]:
    work = fresh(BUILD / "linux")
    folder = freeze(work)
    show_licences(folder)
    _tidy(folder / LIBRARIES)
    desktop.share(folder / "share")
    shutil.copy(PACKAGING / "linux" / "add-to-menu", folder)
    _set_modes(folder)
    say(f"Packing {TARBALL.name}.")
    with replacing(TARBALL) as path, tarfile.open(path, "w:xz") as tarball:
        tarball.add(folder, TARBALL_FOLDER, filter=_unowned)
    return [TARBALL, deb.build(folder, work)]


def _tidy(libraries: Path) -> None:
    """Takes out debugging tables, and a Python's memory of the folder in which it was built."""
    for library in [*libraries.glob("libpython*"), *libraries.glob("python3*/lib-dynload/*.so")]:
        run("strip", "--strip-unneeded", library)
        run("patchelf", "--remove-rpath", library)
    for library in libraries.rglob("*.so"):
        # One with a search path was patched by the makers of its wheel, and strip can break those.
        if not library.is_symlink() and not run("patchelf", "--print-rpath", library).strip():
            run("strip", "--strip-unneeded", library)


def _set_modes(folder: Path) -> None:
    for path in folder.rglob("*"):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path.parent == folder else 0o644)


def _unowned(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = "root"
    return member
