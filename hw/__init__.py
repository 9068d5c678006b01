"""The emulated machines and their programs. No Qt, and no import of `core`.

The names in `__all__` are the public API, and docs/authentic.md describes them. Each is imported
when it is first asked for, so that using one part of this package does not load the rest.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from hw.c64.machine import C64
    from hw.machine import MachineError
    from hw.spectrum.machine import Spectrum

__all__ = ["C64", "MachineError", "Spectrum"]

_HOMES = {"C64": "hw.c64.machine", "MachineError": "hw.machine", "Spectrum": "hw.spectrum.machine"}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'hw' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
