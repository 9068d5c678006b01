"""What can be on a tape, and the signal that each kind of block makes."""

import re
import struct
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, repeat, takewhile
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hw.spectrum.timing import MILLISECOND

HEADER, BODY = 0x00, 0xFF  # the flag with which a block of the ROM's begins
MOST_BLOCKS = 20_000  # in a file

_BYTES_A_BURST = 256


class Burst(NamedTuple):
    """Pulses, in ticks. The level turns over after each, so one of no length undoes an edge."""

    lengths: NDArray[np.int64]
    level: int | None = None  # of the first; otherwise it goes on from the last


def burst(*lengths: int, level: int | None = None) -> Burst:
    return Burst(np.array(lengths, np.int64), level)


@dataclass(frozen=True)
class Timing:
    """The lengths of a data block's pulses. The defaults are the ROM's."""

    pilot: int = 2168
    syncs: tuple[int, ...] = (667, 735)
    zero: int = 855
    one: int = 1710

    @property
    def suits_the_rom(self) -> bool:
        rom = Timing()
        pairs = (self.pilot, rom.pilot), (self.zero, rom.zero), (self.one, rom.one)
        return bool(self.syncs) and all(abs(own - its) < its / 8 for own, its in pairs)


@dataclass(frozen=True)
class Data:
    data: bytes  # with its flag and its checksum
    pilot_pulses: int
    timing: Timing = Timing()
    last_bits: int = 8

    @classmethod
    def standard(cls, data: bytes) -> "Data":
        return cls(data, 8063 if data and data[0] < 0x80 else 3223)

    def signal(self) -> Iterator[Burst]:
        yield Burst(np.full(self.pilot_pulses, self.timing.pilot))
        yield burst(*self.timing.syncs)
        for bits in bits_of(self.data, self.last_bits):
            yield Burst(np.where(bits, self.timing.one, self.timing.zero).repeat(2))


@dataclass(frozen=True)
class Pulses:
    lengths: bytes  # two for each
    times: int = 1
    level: int | None = None

    def signal(self) -> Iterator[Burst]:
        yield Burst(
            np.tile(np.frombuffer(self.lengths, "<u2").astype(np.int64), self.times), self.level
        )


@dataclass(frozen=True)
class Recording:
    """The level itself, a bit a sample."""

    data: bytes
    sample_ticks: int
    last_bits: int

    def signal(self) -> Iterator[Burst]:
        for bits in bits_of(self.data, self.last_bits):
            ends = np.flatnonzero(np.diff(bits, append=2)) + 1
            lengths = np.diff(ends, prepend=0) * self.sample_ticks
            yield Burst(np.append(lengths, 0), int(bits[0]))


@dataclass(frozen=True)
class Symbols:
    """A stream of symbols, each of which stands for a few pulses."""

    table: bytes  # for each symbol, how it begins and then its pulses
    pulses: int
    stream: bytes
    count: int
    bits: int | None  # to a symbol; or else each is a byte, and then how often it comes

    def signal(self) -> Iterator[Burst]:
        alphabet = [
            self._meaning(*it) for it in struct.iter_unpack(f"<B{self.pulses}H", self.table)
        ]
        for symbol in self._symbols():
            yield alphabet[symbol] if symbol < len(alphabet) else burst()

    def _symbols(self) -> Iterator[int]:
        if self.bits is None:
            for symbol, times in struct.iter_unpack("<BH", self.stream):
                yield from repeat(symbol, times) if times else (0x100,)
            return
        for place in range(self.count):
            start, skipped = divmod(place * self.bits, 8)
            window = int.from_bytes(self.stream[start : start + 2].ljust(2, b"\0"), "big")
            yield (window << skipped & 0xFFFF) >> (16 - self.bits)

    @staticmethod
    def _meaning(beginning: int, *pulses: int) -> Burst:
        """It begins with an edge, with none, low, or high."""
        lengths = takewhile(bool, pulses)
        if beginning & 2:
            return burst(*lengths, level=beginning & 1)
        return burst(0, *lengths) if beginning & 1 else burst(*lengths)


@dataclass(frozen=True)
class Runs:
    """Pulses as they were sampled: a byte of samples each, or a zero and then four bytes."""

    data: bytes
    sample_ticks: float

    def signal(self) -> Iterator[Burst]:
        runs = re.finditer(rb"\0(.{4})|(.)", self.data, re.DOTALL)
        while some := [int.from_bytes(run[1] or run[2], "little") for run in islice(runs, 256)]:
            yield Burst((np.array(some) * self.sample_ticks).astype(np.int64))


@dataclass(frozen=True)
class Pause:
    milliseconds: int

    def signal(self) -> Iterator[Burst]:
        yield burst(MILLISECOND)  # so that the last pulse has an edge to end it
        yield burst((self.milliseconds - 1) * MILLISECOND, level=0)


@dataclass(frozen=True)
class Stop:
    """The tape stops here, until it is started again."""

    def signal(self) -> Iterator[Burst]:
        return iter(())


Block = Data | Pulses | Recording | Symbols | Runs | Pause | Stop
Tape = tuple[Block, ...]


def bits_of(data: bytes, last_bits: int) -> Iterator[NDArray[np.uint8]]:
    for start in range(0, len(data), _BYTES_A_BURST):
        bits = np.unpackbits(np.frombuffer(data[start : start + _BYTES_A_BURST], np.uint8))
        is_last = start + _BYTES_A_BURST >= len(data)
        yield bits[: len(bits) - 8 + last_bits] if is_last else bits


def checksum(data: bytes) -> int:
    return int(np.bitwise_xor.reduce(np.frombuffer(data, np.uint8)))
