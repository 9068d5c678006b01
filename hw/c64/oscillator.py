"""A SID voice's oscillator and its four waveforms.

Not emulated: the analogue shapes of combined waveforms, which are simply ANDed.
"""

from functools import cache, reduce
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

GATE, SYNC, RING, TEST, TRIANGLE, SAWTOOTH, PULSE, NOISE = (1 << bit for bit in range(8))
TURN = 1 << 24  # of the accumulator

Numbers = NDArray[np.int64]

_WAVEFORMS = (TRIANGLE, SAWTOOTH, PULSE, NOISE)
_NOISE_PERIOD = (1 << 23) - 1
_NOISE_TAPS = (0, 2, 5, 9, 11, 14, 18, 20)  # the bits of the shift register that are heard
_HEARD_OF_LOW, _HEARD_OF_HIGH = (
    (np.arange(0x800)[:, None] << half >> np.array(_NOISE_TAPS) & 1) @ (16 << np.arange(8))
    for half in (0, 11)
)


class Span(NamedTuple):
    """An oscillator from one moment on, until it is next disturbed."""

    time: int
    accumulator: int
    shifts: int
    frequency: int
    width: int
    control: int


class Oscillator:
    SAVED = (
        *(("accumulator", TURN - 1), ("shifts", _NOISE_PERIOD)),
        *(("frequency", 0xFFFF), ("width", 0xFFF), ("control", 0xFF)),
    )

    def __init__(self) -> None:
        self.accumulator = self.frequency = self.width = self.control = 0
        self.shifts = 0  # of the noise register, since it was full
        self.spans = [self.span(0)]  # in this frame

    @property
    def speed(self) -> int:
        return 0 if self.control & TEST else self.frequency

    def span(self, now: int) -> Span:
        return Span(now, self.accumulator, self.shifts, self.speed, self.width, self.control)

    def advance(self, cycles: int) -> None:
        end = self.accumulator + self.speed * cycles
        self.shifts = (
            self.shifts + (end + 0x80000 >> 20) - (self.accumulator + 0x80000 >> 20)
        ) % _NOISE_PERIOD
        self.accumulator = end % TURN

    def cycles_to_edge(self) -> int:
        """Until the accumulator's top bit next rises, which is what synchronises another voice."""
        return (TURN // 2 - 1 - self.accumulator) % TURN // self.speed + 1


class Trace:
    """An oscillator's state at each of many moments."""

    def __init__(self, spans: list[Span], times: Numbers) -> None:
        table = np.array(spans, np.int64).T
        if len(spans) > 1:
            starts = np.searchsorted(times, table[0])
            table = table.repeat(np.diff(starts, append=len(times)), axis=1)
        since, self._start, self._shifts, frequency, self._width, self._control = table
        self._end: Numbers = self._start + frequency * (times - since)
        self._controls = {span.control for span in spans}

    def wave(self, modulator: "Trace") -> Numbers:
        """The twelve bits of output. With no waveform chosen, they are 0."""
        ramp = self._end >> 12 & 0xFFF
        output = np.zeros_like(ramp)
        for control in self._controls:
            shapes = [
                self._shape(it, control, ramp, modulator) for it in _WAVEFORMS if it & control
            ]
            if shapes:
                np.copyto(output, reduce(np.bitwise_and, shapes), where=self._control == control)
        return output

    def _shape(self, waveform: int, control: int, ramp: Numbers, modulator: "Trace") -> Numbers:
        if waveform == TRIANGLE:
            is_falling = (self._end ^ modulator._end if control & RING else self._end) >> 23 & 1
            return np.asarray((ramp ^ is_falling * 0xFFF) << 1 & 0xFFF)
        if waveform == PULSE:
            return np.asarray((ramp >= (0 if control & TEST else self._width)) * 0xFFF)
        if waveform == NOISE:  # the register shifts as bit 19 of the accumulator rises
            before = self._shifts - (self._start + 0x80000 >> 20)
            return _noise(before + (self._end + 0x80000 >> 20))
        return ramp


def _noise(shifts: Numbers) -> Numbers:
    register = _noise_stream()[shifts >> 3].astype(np.int64) >> 9 - (shifts & 7)
    return np.asarray(
        _HEARD_OF_LOW.take(register & 0x7FF) | _HEARD_OF_HIGH.take(register >> 11 & 0x7FF)
    )


@cache
def _noise_stream() -> NDArray[np.uint32]:
    """All the bits that pass through the 23-bit shift register, as 32 from each byte onwards."""
    bits = np.ones(_NOISE_PERIOD + 4096, np.uint8)  # a frame may run on past the end
    known = 23
    while known < len(bits):
        # A bit is the XOR of those 23 and 18 before it, and so also of those 46 and 36 before it.
        scale = 1 << (known // 23).bit_length() - 1
        size = min(18 * scale, len(bits) - known)
        bits[known:][:size] = bits[known - 23 * scale :][:size] ^ bits[known - 18 * scale :][:size]
        known += size
    packed = np.packbits(bits)
    return np.ndarray((len(packed) - 3,), ">u4", packed, strides=(1,))
