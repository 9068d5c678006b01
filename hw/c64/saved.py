"""The chips in a saved state: each lists its attributes, with the largest value of a number."""

from collections.abc import Mapping
from typing import Protocol

from hw.machine import MachineError
from hw.state import Field

TIME = 1 << 44  # the largest count of cycles
_CLOCKS, _LARGEST_LAG = (".time", ".cycles", ".now"), 1000


class Part(Protocol):
    @property
    def SAVED(self) -> tuple[tuple[str, int], ...]: ...


def gather(parts: Mapping[str, Part]) -> dict[str, Field]:
    values = {
        f"{name}.{it}": getattr(part, it) for name, part in parts.items() for it, _ in part.SAVED
    }
    return {key: value if isinstance(value, int) else bytes(value) for key, value in values.items()}


def check(parts: Mapping[str, Part], fields: Mapping[str, Field]) -> None:
    for name, part in parts.items():
        for attribute, largest in part.SAVED:
            value = fields[f"{name}.{attribute}"]
            if isinstance(value, int) and not 0 <= value <= largest:
                raise MachineError(f"the saved state is damaged: {name}.{attribute} is impossible")
    clocks = [
        value for key, value in fields.items() if key.endswith(_CLOCKS) and isinstance(value, int)
    ]
    if max(clocks) - min(clocks) > _LARGEST_LAG:
        raise MachineError("the saved state is damaged: its chips disagree about the time")


def scatter(parts: Mapping[str, Part], fields: Mapping[str, Field]) -> None:
    for name, part in parts.items():
        for attribute, _ in part.SAVED:
            old, new = getattr(part, attribute), fields[f"{name}.{attribute}"]
            if isinstance(old, bytearray) and isinstance(new, bytes):
                old[:] = new  # other parts hold it too
            else:
                setattr(part, attribute, type(old)(new))
