"""Messages on a stream of bytes.

A frame is the message's number, its body, and a byte that brings their sum to zero, between two
`FLAG`s. A `FLAG` or `ESCAPE` inside is sent as `ESCAPE` and the byte with bit 5 turned over. So
whatever is lost or garbled, the next frame is found.
"""

from typing import cast

from hw.link.layout import MalformedError, layout_of
from hw.link.messages import Kinds, Message, Protocol

FLAG, ESCAPE, ESCAPE_BIT = 0x7E, 0x7D, 0x20
LONGEST_BODY = 250  # so that a program counts a frame in one byte
_LONGEST_FRAME = 2 * (LONGEST_BODY + 2)


def frame(protocol: Protocol, message: Message) -> bytes:
    kind = type(message)
    return wrap(bytes([protocol.number(kind)]) + layout_of(kind).pack(message))


def wrap(content: bytes) -> bytes:
    content += bytes([-sum(content) & 0xFF])
    for byte in (ESCAPE, FLAG):
        content = content.replace(bytes([byte]), bytes([ESCAPE, byte ^ ESCAPE_BIT]))
    return bytes([FLAG, *content, FLAG])


class Reader:
    """Finds the messages in a stream that arrives in pieces."""

    def __init__(self, protocol: Protocol, expected: Kinds) -> None:
        self._kinds = {protocol.number(kind): kind for kind in expected}
        self._unfinished = b""

    def read(self, data: bytes) -> list[Message | MalformedError]:
        """Each frame that `data` completes, as its message or as what is wrong with it."""
        *frames, rest = (self._unfinished + data).split(bytes([FLAG]))
        self._unfinished = rest[: _LONGEST_FRAME + 1]
        return [self._attempt(it) for it in frames if it]

    def _attempt(self, escaped: bytes) -> Message | MalformedError:
        try:
            return self._decode(escaped)
        except MalformedError as error:
            return error

    def _decode(self, content: bytes) -> Message:
        if len(content) > _LONGEST_FRAME:
            raise MalformedError("the frame is too long")
        for byte in (FLAG, ESCAPE):
            content = content.replace(bytes([ESCAPE, byte ^ ESCAPE_BIT]), bytes([byte]))
        if len(content) < 2 or sum(content) & 0xFF:
            raise MalformedError("the checksum is wrong")
        number, body = content[0], content[1:-1]
        if not (kind := self._kinds.get(number)):
            raise MalformedError(f"no message {number} goes this way")
        layout = layout_of(kind)
        if len(body) != layout.size:
            raise MalformedError(f"{kind.__name__} has {layout.size} bytes, not {len(body)}")
        return cast(Message, layout.unpack(iter(body)))
