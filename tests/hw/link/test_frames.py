from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hw.link import cribbage, gin
from hw.link.frames import Reader, frame, wrap
from hw.link.layout import Array, MalformedError, Number, Struct, Text, layout_of
from hw.link.messages import COMMON, Deal, Hello, KeyOffer, NewGame, Refusal, Side

PROTOCOLS = gin.PROTOCOL, cribbage.PROTOCOL
quick = settings(derandomize=True, max_examples=20, deadline=None, database=None)


def values(layout):
    match layout:
        case Number(_, range() as allowed, kind):
            return st.integers(allowed.start, allowed.stop - 1).map(kind)
        case Number(_, allowed, kind):
            return st.sampled_from(sorted(allowed)).map(kind)
        case Text(longest):
            return st.text(st.characters(min_codepoint=32, max_codepoint=126), max_size=longest)
        case Array(item, count):
            return st.tuples(*[values(item)] * count)
        case Struct(kind, members):
            return st.builds(kind, **{name: values(member) for name, member in members})


@cache
def messages(protocol):
    return st.one_of([values(layout_of(kind)) for kind in protocol.kinds])


def read(data):
    return Reader(COMMON, COMMON.from_program).read(data)


def test_a_frame_has_its_number_body_and_checksum_between_flags():
    assert frame(COMMON, Hello(0x017E)) == bytes([0x7E, 1, 0x7D, 0x5E, 0x01, 0x80, 0x7E])


@pytest.mark.parametrize("protocol", PROTOCOLS, ids=["gin", "cribbage"])
@quick
@given(data=st.data())
def test_messages_arrive_whole_however_the_stream_is_cut(protocol, data):
    sent = data.draw(st.lists(messages(protocol), max_size=4))
    stream, size = b"".join(frame(protocol, it) for it in sent), data.draw(st.integers(1, 40))
    reader = Reader(protocol, protocol.kinds)
    pieces = (stream[at:][:size] for at in range(0, len(stream), size))
    assert [it for piece in pieces for it in reader.read(piece)] == sent


@quick
@given(noise=st.binary(max_size=700))
def test_the_next_frame_is_found_after_any_noise(noise):
    assert read(noise + frame(COMMON, Hello(7)))[-1] == Hello(7)


@pytest.mark.parametrize(
    ("stream", "cause"),
    [
        (b"\x7e\x01\x07\x00\x00\x7e", "checksum"),
        (wrap(b"\x63"), "no message 99"),
        (frame(COMMON, Refusal("from the host")), "no message 12 goes this way"),
        (wrap(b"\x01\x07"), "Hello has 2 bytes, not 1"),
        (wrap(b"\x03\x09\x00\x00\x00"), "9 is out of range"),
        (wrap(b"\x06\x41" + b"x" * 16), "not plain text"),
        (wrap(b"\x06\x41" + b"\xe9".ljust(16, b"\0")), "not plain text"),
        (bytes(100_000) + b"\x7e", "too long"),
    ],
    ids=lambda it: it if isinstance(it, str) else "",
)
def test_a_malformed_frame_comes_with_its_cause(stream, cause):
    (error,) = read(stream)
    assert isinstance(error, MalformedError)
    assert cause in str(error)


@pytest.mark.parametrize(
    "message",
    [
        NewGame(Side.PLAYER, Deal.NUMBERED, 65536),
        KeyOffer(65, "sixteen letters!"),
        gin.Arrange((4,) * 16),
        gin.Arrange((56,)),
    ],
)
def test_a_value_that_does_not_fit_its_field_is_never_sent(message):
    with pytest.raises(MalformedError):
        frame(gin.PROTOCOL, message)
