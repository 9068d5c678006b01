"""A protocol as `messages.h`, which the build writes afresh for each program.

The message `NewGame` becomes the struct `NewGame` and the number `MSG_NEW_GAME`. It is the member
`new_game` of the union `Request` if a program sends it, and of `News` if a host does. The value
`Side.PLAYER` becomes `SIDE_PLAYER`.
"""

import re
from binascii import crc_hqx
from collections.abc import Iterator
from enum import IntEnum
from functools import cache

from hw.link.frames import ESCAPE, ESCAPE_BIT, FLAG, LONGEST_BODY
from hw.link.layout import Array, Layout, Number, Struct, Text, layout_of
from hw.link.messages import FIRST_SPOT, Key, Kinds, Protocol


def header(protocol: Protocol) -> str:
    lines = (
        "#ifndef MESSAGES_H",
        "#define MESSAGES_H",
        "#include <stdint.h>",
        f"#define LAYOUT_FINGERPRINT {fingerprint(protocol)}u",
        *_definitions(protocol),
        "#endif",
    )
    return "\n".join(lines) + "\n"


@cache
def fingerprint(protocol: Protocol) -> int:
    """A number that changes with any name, value or size in the protocol."""
    return crc_hqx("\n".join(_definitions(protocol)).encode(), 0)


def _definitions(protocol: Protocol) -> Iterator[str]:
    layouts = [layout_of(kind) for kind in protocol.kinds]
    if max(it.size for it in layouts) > LONGEST_BODY:
        raise ValueError(f"a message has at most {LONGEST_BODY} bytes")
    yield from _defines(FRAME_FLAG=FLAG, FRAME_ESCAPE=ESCAPE, FRAME_ESCAPE_BIT=ESCAPE_BIT)
    yield from _defines(FIRST_SPOT=FIRST_SPOT, FIRST_NEWS=len(protocol.from_program) + 1)
    yield from _defines(
        **{f"MSG_{_snake(it).upper()}": protocol.number(it) for it in protocol.kinds}
    )
    yield f"#define MESSAGE_SIZES {{0, {', '.join(str(it.size) for it in layouts)}}}"
    for part in dict.fromkeys(part for it in (layout_of(Key), *layouts) for part in _parts(it)):
        yield from _declaration(part)
    yield from _union("Request", protocol.from_program)
    yield from _union("News", protocol.from_host)


def _parts(layout: Layout) -> Iterator[Layout]:
    """`layout`, after all that it is made of."""
    match layout:
        case Array(item):
            yield from _parts(item)
        case Struct(_, members):
            for _, member in members:
                yield from _parts(member)
    yield layout


def _declaration(layout: Layout) -> Iterator[str]:
    match layout:
        case Number(_, _, kind) if issubclass(kind, IntEnum):
            yield from _defines(**{f"{_snake(kind).upper()}_{it.name}": it.value for it in kind})
        case Struct(kind, members) if members:
            yield "typedef struct {"
            yield from (f"    {_member(member, field)};" for field, member in members)
            yield f"}} {kind.__name__};"


def _member(layout: Layout, name: str) -> str:
    match layout:
        case Number(size):
            return f"uint{8 * size}_t {name}"
        case Text():
            return f"char {name}[{layout.size}]"
        case Array(item, count):
            return _member(item, f"{name}[{count}]")
        case Struct(kind):
            return f"{kind.__name__} {name}"


def _union(name: str, kinds: Kinds) -> Iterator[str]:
    yield "typedef union {"
    yield from (f"    {it.__name__} {_snake(it)};" for it in kinds if layout_of(it).size)
    yield f"}} {name};"


def _defines(**values: int) -> Iterator[str]:
    return (f"#define {name} {value}" for name, value in values.items())


def _snake(kind: type) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", kind.__name__).lower()
