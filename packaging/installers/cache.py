"""What is slow to make is kept between builds, outside the checkout."""

import hashlib
from collections.abc import Callable
from pathlib import Path

import platformdirs

from installers.product import PROGRAM
from installers.work import fresh, say, write

CACHE = platformdirs.user_cache_path(f"{PROGRAM}-build")


def cached(name: str, recipe: str, make: Callable[[Path], None]) -> Path:
    """The folder that `make` has filled, made again only if the recipe has changed."""
    folder, stamp = CACHE / name, CACHE / f"{name}.stamp"
    digest = hashlib.sha256(recipe.encode()).digest()
    if not (folder.exists() and stamp.exists() and stamp.read_bytes() == digest):
        say(f"Setting up {folder}. This is done once.")
        stamp.unlink(missing_ok=True)
        make(fresh(folder))
        write(stamp, digest)
    return folder
