"""Builds the programs' images into resources/, or checks that those there are up to date.

Each machine's `build` module has `images()`, which gives every file by its path in resources/.
"""

import argparse
import sys
from importlib import import_module

import resources
from hw.toolchain import BuildError

MACHINES = ("c64", "spectrum")


def stale(machine: str) -> dict[str, bytes]:
    """The images that come out otherwise than they are in resources/."""
    images: dict[str, bytes] = import_module(f"hw.{machine}.build").images()
    return {name: image for name, image in images.items() if _committed(name) != image}


def _committed(name: str) -> bytes | None:
    path = resources.path(name)
    return path.read_bytes() if path.exists() else None


def main(words: list[str]) -> int:
    parser = argparse.ArgumentParser("run.py images", description=__doc__.splitlines()[0])
    parser.add_argument("machine", nargs="?", choices=MACHINES, help="default: both")
    parser.add_argument("--check", action="store_true", help="compare, and write nothing")
    arguments = parser.parse_args(words)
    machines = [arguments.machine] if arguments.machine else MACHINES
    changed = {name: image for machine in machines for name, image in stale(machine).items()}
    for name, image in changed.items():
        if arguments.check:
            print(f"resources/{name} is out of date: run 'python3 run.py images'")
        else:
            resources.path(name).parent.mkdir(parents=True, exist_ok=True)
            resources.path(name).write_bytes(image)
            print(f"resources/{name}: {len(image)} bytes")
    if not changed:
        print("The images are up to date.")
    return 1 if changed and arguments.check else 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except BuildError as error:
        sys.exit(str(error))
