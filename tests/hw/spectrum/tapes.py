"""Tapes to load, and TZX blocks put together from the format's tables."""

import struct

from hw.spectrum import basic
from hw.spectrum.basic import Kind
from hw.spectrum.deck import Deck
from hw.spectrum.tap import GAP, write_tap
from hw.spectrum.timing import FRAME_TICKS

HEADER, BODY = basic.saved(Kind.PROGRAM, "hello", 10, basic.program('10 PRINT "It ran"'))
TAPE = HEADER, GAP, BODY, GAP
TAP = write_tap(TAPE)

DESCRIPTIONS = (
    b"\x21\x05Level",
    b"\x22",
    b"\x28\x06\x00\x01\x01\x00\x02Go",
    b"\x30\x02Hi",
    b"\x31\x05\x02Hi",
    b"\x32\x05\x00\x01\x00\x02Hi",
    b"\x33\x02\x00\x01\x00\x03\x00\x03",
    b"\x34" + bytes(8),
    b"\x35POKEs           \x03\x00\x00\x00abc",
    b"\x40\x00\x02\x00\x00ab",
    b"ZXTape!\x1a\x01\x0d",
    b"\x6f\x01\x00\x00\x00?",  # of a later version, which gives its length
)


def tzx(*blocks):
    return b"ZXTape!\x1a\x01\x14" + b"".join(blocks)


def standard(data, pause=1000):
    return struct.pack("<BHH", 0x10, pause, len(data)) + data


def turbo(data, pilot=2168, syncs=(667, 735), zero=855, one=1710, pulses=3223, bits=8, pause=100):
    head = struct.pack("<B6HBH", 0x11, pilot, *syncs, zero, one, pulses, bits, pause)
    return head + len(data).to_bytes(3, "little") + data


def tone(length, count=1):
    return struct.pack("<BHH", 0x12, length, count)


def pulses(*lengths):
    return struct.pack(f"<BB{len(lengths)}H", 0x13, len(lengths), *lengths)


def pure_data(data, zero=855, one=1710, bits=8, pause=0):
    return (
        struct.pack("<BHHBH", 0x14, zero, one, bits, pause) + len(data).to_bytes(3, "little") + data
    )


def sized(kind, body):
    return struct.pack("<BI", kind, len(body)) + body


def csw(data, compression=1, rate=35_000):
    return sized(
        0x18, bytes(2) + rate.to_bytes(3, "little") + struct.pack("<BI", compression, 0) + data
    )


def generalized(data):
    """The ROM's pilot, syncs and bits, as symbols."""
    counts = struct.pack("<HIBBIBB", 100, 2, 2, 2, 8 * len(data), 2, 2)
    pilot = struct.pack("<BHHBHHBHBH", 0, 2168, 0, 0, 667, 735, 0, 3223, 1, 1)
    return sized(0x19, counts + pilot + struct.pack("<BHHBHH", 0, 855, 855, 0, 1710, 1710) + data)


def word(kind, number):
    return struct.pack("<Bh", kind, number)


def edges(tape, frames=200):
    """The ticks at which the signal changes, when the tape is played from the start."""
    deck = Deck()
    deck.insert(tape)
    deck.play()
    found = []
    for frame in range(frames):
        deck.next_frame(is_heard=False)
        found += [frame * FRAME_TICKS + tick for tick in deck.edges]
    return found
