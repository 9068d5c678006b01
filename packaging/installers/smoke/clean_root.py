"""The Debian package, in a new Debian with no Python: install, play, upgrade and remove."""

import os
import shlex
import shutil
import sys
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from installers import deb
from installers.cache import cached
from installers.product import PROGRAM
from installers.smoke.play import double_clicked, play
from installers.smoke.stage import SCREEN_TOOLS, contents, scratch_folder, screen
from installers.tools import Tool
from installers.work import Word, expect, run, say

TOOLS = (Tool("debootstrap", "debootstrap"), Tool("unshare", "util-linux"), *SCREEN_TOOLS)

_RELEASE = "bookworm"
_PLAYER = "player"
_DESKTOP = ("libglib2.0-bin", "desktop-file-utils", "shared-mime-info")  # enough to open a file

# The mounts are private to one command, so none can be left behind in the folder.
_ENTER = 'mount -t proc proc "$0/proc" && mount -t tmpfs shm "$0/dev/shm" && exec chroot "$0" "$@"'


@dataclass(frozen=True)
class Root:
    """The screen is outside it, so that no X server brings libraries that the package forgot."""

    folder: Path
    display: dict[str, str]

    def run(self, *command: Word, typed: str = "") -> str:
        words = [self._inside(word) if isinstance(word, Path) else word for word in command]
        env = self.display | {
            "PATH": "/usr/sbin:/usr/bin:/sbin:/bin:/usr/games",
            "LANG": "C.UTF-8",
            "DEBIAN_FRONTEND": "noninteractive",
        }
        enter = ("unshare", "--mount", "sh", "-c", _ENTER, self.folder)
        return run(*enter, *words, name=shlex.join(words), env=env, typed=typed)

    def as_player(self, *command: Word, typed: str = "") -> str:
        who = (f"--reuid={_PLAYER}", f"--regid={_PLAYER}", "--clear-groups")
        return self.run("setpriv", *who, "env", f"HOME=/home/{_PLAYER}", *command, typed=typed)

    def apt(self, *words: Word) -> None:
        self.run("apt-get", "--yes", "--no-install-recommends", *words)

    def _inside(self, path: Path) -> str:
        return f"/{path.relative_to(self.folder)}"


def smoke() -> None:
    expect(sys.platform == "linux" and os.geteuid() == 0, "the step 'clean-root' needs root")
    with scratch_folder(deb.path()) as scratch, screen() as display:
        root = Root(scratch / "root", display)
        run("cp", "--archive", cached("debian", _RELEASE, _bootstrap), root.folder)
        root.run("useradd", "--create-home", _PLAYER)
        house = root.folder / "home" / _PLAYER
        root.as_player("mkdir", desk := house / scratch.name)
        package = Path(shutil.copy(deb.path(), root.folder / "tmp"))

        say("Installing the package.")
        root.apt("update")
        root.apt("install", package)
        expect(not any(root.folder.glob("usr/bin/python*")), "a Python has been installed")
        play(partial(root.as_player, PROGRAM), desk, "installed-deb")
        root.apt("install", *_DESKTOP)
        home = house / ".local" / "share" / PROGRAM
        with double_clicked(partial(root.as_player, "gio", "open"), desk, home):
            pass

        say("Installing it again, and removing it.")
        games = contents(home)
        root.apt("install", "--reinstall", package)
        root.as_player(PROGRAM, "--version")
        root.apt("purge", PROGRAM)
        left = [str(path) for path in (root.folder / "usr").rglob(f"*{PROGRAM}*")]
        expect(not left, f"removing the package has left {', '.join(left)}")
        expect(contents(home) == games, "the player's games or settings have been changed")


def _bootstrap(folder: Path) -> None:
    run("unshare", "--mount", "debootstrap", "--variant=minbase", _RELEASE, folder)
