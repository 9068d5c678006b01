"""The SID's filter and volume, and the capacitor on the C64's output that blocks DC.

The filter is the data sheet's: two poles, from 30 Hz to 12 kHz in even steps. It takes its
settings once a frame. Not emulated: the 6581's distortion, which differs from chip to chip.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from hw.machine import SAMPLE_RATE, Samples

CLOCK = 985_248  # cycles a second
OVERSAMPLING = 4
LOW_PASS, BAND_PASS, HIGH_PASS = 0x10, 0x20, 0x40

Signal = NDArray[np.float64]
Spectrum = NDArray[np.complex128]

_SIZE = 4096  # a frame, and room for the filters to ring out after it
_DELAY = np.exp(-2j * np.pi * np.fft.rfftfreq(_SIZE))  # by one sample, at each frequency
# Undoes the taking of differences, above 25 Hz.
_LEAK: Spectrum = np.asarray(1 / (1 - (1 - 2 * np.pi * 25 / SAMPLE_RATE) * _DELAY), complex)
_OFFSET = 0.4  # the chip's own DC, by which a change of volume clicks and plays samples
_LOUDNESS = 7000  # of one voice


class Mixer:
    def __init__(self) -> None:
        self._ringing = np.zeros(_SIZE)
        self._last = 0.0

    def is_at_rest(self, volume: float) -> bool:
        """Whether silent voices at this volume would give nothing but silence."""
        return self._last == _OFFSET * volume and not self._ringing.any()

    def mix(
        self,
        direct: Signal,
        filtered: Signal,
        volume: Signal,
        cutoff: int,
        resonance: int,
        mode: int,
    ) -> Samples:
        levels = np.append(self._last, (direct + _OFFSET) * volume)
        steps, self._last = np.diff(levels), levels[-1]
        if steps.any():
            self._add(steps, _LEAK)
        if filtered.any():
            self._add(filtered * volume, _response(cutoff, resonance, mode & 0x70))
        sound = self._ringing[: len(steps)]
        self._ringing = np.append(self._ringing[len(steps) :], np.zeros(len(steps)))
        return np.clip(sound * _LOUDNESS, -32767, 32767).astype(np.int16)

    def _add(self, signal: Signal, response: Spectrum) -> None:
        self._ringing += np.fft.irfft(np.fft.rfft(signal, _SIZE) * response)


@lru_cache(16)
def _response(cutoff: int, resonance: int, mode: int) -> Spectrum:
    """A state-variable filter, by the bilinear transform."""
    gain = np.tan(np.pi * (30 + 5.8 * cutoff) / SAMPLE_RATE)
    damping = 1 / (0.707 + resonance / 10)
    rising, falling = 1 - _DELAY, gain * (1 + _DELAY)
    outputs = {LOW_PASS: falling**2, BAND_PASS: -rising * falling, HIGH_PASS: rising**2}
    chosen = sum(output for bit, output in outputs.items() if mode & bit)
    return np.asarray(
        chosen / (rising**2 + damping * rising * falling + falling**2) * rising * _LEAK
    )
