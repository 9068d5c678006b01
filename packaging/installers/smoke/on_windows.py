"""The Windows downloads: install, play, install again and uninstall, and then the zip."""

import os
import re
import sys
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import pefile
import platformdirs

from installers import wine
from installers.freeze import LIBRARIES
from installers.product import NAME, PROGRAM, RECORD_SUFFIX, VERSION
from installers.smoke import stage
from installers.smoke.play import double_clicked, play, take_screenshots, use_command_line
from installers.smoke.stage import Start, contents, wait_until
from installers.windows import INSTALLER, IS_NATIVE, ZIP, ZIP_FOLDER
from installers.work import expect, players_environment, run, say, write

TOOLS = () if IS_NATIVE else (*wine.TOOLS, *stage.SCREEN_TOOLS)

_WINDOWS, _CONSOLE = 2, 3  # a program's subsystem
_APPS_KEY = rf"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\{PROGRAM}"
_SUFFIX_KEY = rf"HKCU\Software\Classes\.{RECORD_SUFFIX}"


@dataclass(frozen=True)
class Account:
    """A Windows user: how to run a command as them, and their folders of application data."""

    run: Start
    open: Callable[[Path], object]  # as a double-click does, without waiting
    local: Path
    roaming: Path
    wait: Callable[[], None] = lambda: None  # for workers, which Wine does not show as children

    @property
    def folder(self) -> Path:
        return self.local / "Programs" / PROGRAM

    @property
    def home(self) -> Path:
        return self.local / PROGRAM

    @property
    def shortcut(self) -> Path:
        return self.roaming / "Microsoft" / "Windows" / "Start Menu" / "Programs" / f"{NAME}.lnk"

    def registry(self, key: str) -> str:
        return self.run("reg", "query", key, check=False)


def smoke() -> None:
    with stage.scratch_folder(INSTALLER, ZIP) as scratch, account(scratch) as user:
        expect(
            not (user.folder.exists() or user.home.exists()),
            f"this installs and removes {NAME}, so it needs an account that has never had it",
        )
        variables = user.registry(r"HKCU\Environment")
        _install(user)
        say("Trying the installed app.")
        use_command_line(partial(user.run, user.folder / f"{PROGRAM}.com"), scratch)
        take_screenshots(partial(user.run, user.folder / f"{PROGRAM}.exe"), scratch, "installer")
        with double_clicked(user.open, scratch, user.home):
            _refuse_to_install(user)
        user.wait()
        games = contents(user.home)
        _upgrade(user)
        _uninstall(user)
        expect(contents(user.home) == games, "the player's games or settings have been changed")
        expect(user.registry(r"HKCU\Environment") == variables, "the PATH is not as it was")

        with zipfile.ZipFile(ZIP) as archive:
            archive.extractall(portable := scratch / "Zoë's programs")
        play(partial(user.run, portable / ZIP_FOLDER / f"{PROGRAM}.com"), scratch, "zip")


@contextmanager
def account(scratch: Path) -> Iterator[Account]:
    """On Windows our own. Under Wine, one in a copy of the prefix, which has no Python."""
    if sys.platform == "win32":
        local, roaming = (platformdirs.user_data_path(roaming=it) for it in (False, True))
        start = partial(run, cwd=scratch, env=players_environment())
        yield Account(start, os.startfile, local, roaming)
        return
    (original := wine.ready()).wait()
    run("cp", "--archive", original.prefix, prefix := scratch / "prefix")
    data = next(prefix.glob("drive_c/users/*/AppData/Local")).parent
    with stage.screen() as display:
        copy = wine.Wine(prefix, display)
        try:
            yield Account(copy.run, copy.open, data / "Local", data / "Roaming", copy.wait)
        finally:
            copy.stop()


def _install(user: Account) -> None:
    say("Installing.")
    user.run(INSTALLER, "/S")
    expect(b'level="asInvoker"' in INSTALLER.read_bytes(), "the installer wants an administrator")
    _check_program(INSTALLER, _WINDOWS)
    _check_program(user.folder / f"{PROGRAM}.exe", _WINDOWS)
    _check_program(user.folder / f"{PROGRAM}.com", _CONSOLE)
    expect(user.shortcut.exists(), "there is no Start menu entry")
    expect(VERSION in user.registry(_APPS_KEY), "the app is not among the installed apps")
    on_path = re.findall(rf"Programs\\{PROGRAM}\b", user.registry(r"HKCU\Environment"))
    expect(len(on_path) == 1, f"the app's folder is on the PATH {len(on_path)} times")


def _check_program(path: Path, subsystem: int) -> None:
    program = pefile.PE(data=path.read_bytes())
    found = program.OPTIONAL_HEADER.Subsystem
    expect(found == subsystem, f"{path.name} is for subsystem {found}, not {subsystem}")
    kinds = {entry.id for entry in program.DIRECTORY_ENTRY_RESOURCE.entries}
    expect(pefile.RESOURCE_TYPE["RT_GROUP_ICON"] in kinds, f"{path.name} has no icon")
    tables = (table for info in program.FileInfo[0] for table in getattr(info, "StringTable", ()))
    versions = [table.entries.get(b"ProductVersion") for table in tables]
    expect(versions == [VERSION.encode()], f"{path.name} gives its version as {versions}")


def _refuse_to_install(user: Account) -> None:
    mark = write(user.folder / LIBRARIES / "mark", b"")
    user.run(INSTALLER, "/S", check=False)
    expect(mark.exists(), "the installer has run over a running app")


def _upgrade(user: Account) -> None:
    stale = write(user.folder / LIBRARIES / "stale.dll", b"")
    _install(user)
    expect(not stale.exists(), "an upgrade has kept a library of the old version")
    expect(VERSION in user.run(user.folder / f"{PROGRAM}.com", "--version"), "it does not start")


def _uninstall(user: Account) -> None:
    say("Uninstalling.")
    user.run(user.folder / "uninstall.exe", "/S")  # which hands over to a copy of itself
    wait_until(lambda: not user.folder.exists(), f"the uninstaller has left {user.folder}")
    expect(not user.shortcut.exists(), "the uninstaller has left the Start menu entry")
    for key in (_APPS_KEY, _SUFFIX_KEY):
        expect("REG_SZ" not in user.registry(key), f"the uninstaller has left {key}")
