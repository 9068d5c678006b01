"""The loudspeaker: steps of voltage, each timed to the tick, turned into filtered samples."""

import numpy as np

from hw.machine import SAMPLE_RATE, Samples
from hw.spectrum.timing import CLOCK, FRAME_TICKS

_OVERSAMPLING = 2
_CUTOFF = 9000  # Hz; a small loudspeaker gives little more
_TAPS = np.arange(-16, 17)
_LOW_PASS = np.sinc(2 * _CUTOFF / (SAMPLE_RATE * _OVERSAMPLING) * _TAPS) * np.blackman(len(_TAPS))
_LOW_PASS /= _LOW_PASS.sum()
_OVERRUN = 8  # moments past the end of a frame, in which its last instruction may finish

# A cone that is held out falls silent. This is a high-pass filter at about 35 Hz.
_DECAY = 0.995 ** np.arange(1, SAMPLE_RATE * FRAME_TICKS // CLOCK + 2)

_LOUDNESS = 9000
_INAUDIBLE = 0.5 / _LOUDNESS


class Beeper:
    def __init__(self) -> None:
        self._ticks: list[int] = []
        self._steps: list[float] = []
        self._frames = 0
        self._tail = np.zeros(
            _OVERRUN + len(_LOW_PASS) - 1
        )  # what the last steps have still to add
        self._cone = 0.0

    def begin_frame(self) -> None:
        self._frames += 1
        self._ticks, self._steps = [], []

    def step(self, tick: int, size: float) -> None:
        """The voltage changes by `size`, of which the EAR bit's whole swing is 1."""
        self._ticks.append(tick)
        self._steps.append(size)

    def samples(self) -> Samples:
        first, lead = divmod((self._frames - 1) * FRAME_TICKS * SAMPLE_RATE, CLOCK)
        count = self._frames * FRAME_TICKS * SAMPLE_RATE // CLOCK - first
        if not self._ticks and abs(self._cone) < _INAUDIBLE and not self._tail.any():
            return np.zeros(count, np.int16)
        moments = self._filtered(count * _OVERSAMPLING, lead)
        slopes = sum(moments[start::_OVERSAMPLING] for start in range(_OVERSAMPLING))
        cone = _DECAY[:count] * (self._cone + np.cumsum(slopes / _DECAY[:count]))
        self._cone = float(cone[-1])
        self._ticks, self._steps = [], []
        return np.array(np.clip(cone * _LOUDNESS, -0x7FFF, 0x7FFF), np.int16)

    def _filtered(self, size: int, lead: int) -> np.ndarray:
        """The change in voltage at each moment. A step is shared by the two moments around it."""
        places = (np.array(self._ticks, float) * SAMPLE_RATE + lead) * (_OVERSAMPLING / CLOCK)
        before = places.astype(np.intp)
        steps = np.array(self._steps)
        late = steps * (places - before)
        slopes = np.bincount(before, steps - late, size + _OVERRUN).astype(float)
        slopes += np.bincount(before + 1, late, len(slopes))
        smooth = np.convolve(slopes, _LOW_PASS)
        smooth[: len(self._tail)] += self._tail
        self._tail = smooth[size:]
        return smooth[:size]
