"""How a message lies in memory: its fields in order, with no padding and the low byte first.

A message is a frozen dataclass, and its annotations are the only definition of its layout.
A field is a `Byte`, `Word`, `CardCode`, `bool`, `IntEnum` or another such dataclass; or
`Annotated[str, Room(n)]`, which is ASCII; or `Annotated[tuple[T, ...], Room(n)]`, which is filled
up with zeros when it is short.
"""

from collections.abc import Container, Iterator
from dataclasses import dataclass, fields
from enum import IntEnum
from functools import cache
from itertools import islice
from typing import Annotated, Any, get_args, get_type_hints


class MalformedError(ValueError):
    """Bytes that are no message, or a value that does not fit its field."""


@dataclass(frozen=True)
class Room:
    """How many items a tuple has, or the most characters in a text."""

    count: int


@dataclass(frozen=True)
class Number:
    size: int
    allowed: Container[int]
    python_type: type = int

    def pack(self, value: Any) -> bytes:
        return self._checked(int(value)).to_bytes(self.size, "little")

    def unpack(self, data: Iterator[int]) -> Any:
        return self.python_type(self._checked(int.from_bytes(islice(data, self.size), "little")))

    def _checked(self, value: int) -> int:
        if value not in self.allowed:
            raise MalformedError(f"{value} is out of range")
        return value


@dataclass(frozen=True)
class Text:
    longest: int

    @property
    def size(self) -> int:
        return self.longest + 1  # C ends it with a zero

    def pack(self, value: Any) -> bytes:
        return self._checked(value).encode().ljust(self.size, b"\0")

    def unpack(self, data: Iterator[int]) -> str:
        return self._checked(bytes(islice(data, self.size)).partition(b"\0")[0].decode("latin-1"))

    def _checked(self, text: str) -> str:
        if len(text) > self.longest or not (text.isascii() and text.isprintable()):
            raise MalformedError(f"{text!r} is not plain text of up to {self.longest} characters")
        return text


@dataclass(frozen=True)
class Array:
    item: "Layout"
    count: int

    @property
    def size(self) -> int:
        return self.item.size * self.count

    def pack(self, value: Any) -> bytes:
        if len(value) > self.count:
            raise MalformedError(f"{len(value)} items do not fit in {self.count} places")
        return b"".join(map(self.item.pack, value)).ljust(self.size, b"\0")

    def unpack(self, data: Iterator[int]) -> tuple[Any, ...]:
        return tuple(self.item.unpack(data) for _ in range(self.count))


@dataclass(frozen=True)
class Struct:
    python_type: type
    members: tuple[tuple[str, "Layout"], ...]

    @property
    def size(self) -> int:
        return sum(member.size for _, member in self.members)

    def pack(self, value: Any) -> bytes:
        return b"".join(member.pack(getattr(value, name)) for name, member in self.members)

    def unpack(self, data: Iterator[int]) -> Any:
        return self.python_type(**{name: member.unpack(data) for name, member in self.members})


Layout = Number | Text | Array | Struct

NO_CARD = 0

Byte = Annotated[int, Number(1, range(0x100))]
Word = Annotated[int, Number(2, range(0x10000))]
CardCode = Annotated[int, Number(1, frozenset((NO_CARD, *range(4, 56))))]
"""Four times the rank, plus the suit: clubs 0, diamonds 1, hearts 2, spades 3. Or `NO_CARD`."""


def layout_of(kind: Any) -> Layout:
    return _layout_of(kind)


@cache
def _layout_of(kind: Any) -> Layout:
    match get_args(kind):
        case (_, Number() as number):
            return number
        case (inner, Room(count)):
            return Text(count) if inner is str else Array(layout_of(get_args(inner)[0]), count)
    if kind is bool:
        return Number(1, range(2), bool)
    if issubclass(kind, IntEnum):
        return Number(1, frozenset(kind), kind)
    hints = get_type_hints(kind, include_extras=True)
    return Struct(kind, tuple((it.name, layout_of(hints[it.name])) for it in fields(kind)))
