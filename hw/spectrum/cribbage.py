"""Our cribbage program, as it is built into resources/."""

import resources
from hw.machine import MemoryImage
from hw.spectrum.machine import Spectrum

LINK = "spectrum/cribbage-link.bin"  # for the app, across the link
SOLO = "spectrum/cribbage-solo.bin"  # on its own
INSTRUCTIONS = "spectrum/cribbage-instructions.bin"  # the first part of the tape
PICTURE = "spectrum/cribbage.scr"

# A real ULA slows the processor in memory under 0x8000, which would put the beeper out of tune.
# The app's copy runs on no real ULA, and needs room for the loading picture.
ORIGINS = {LINK: 0x6000, SOLO: 0x8000, INSTRUCTIONS: 0x8000}

_SIGNATURE = b"KNOCK&PEG"  # after the first instruction; see start.s


def content(name: str) -> bytes:
    return resources.path(name).read_bytes()


def start(machine: Spectrum, name: str) -> None:
    """Switch on with `LINK` or `SOLO` running."""
    machine.start(MemoryImage(ORIGINS[name], content(name), ORIGINS[name]))


def is_ours(code: bytes) -> bool:
    """Of this version or any other."""
    return code.startswith(_SIGNATURE, 2)
