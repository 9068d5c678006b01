"""A tape as sound, to be played into a real Spectrum."""

import io
import wave

import numpy as np

from hw.machine import SAMPLE_RATE
from hw.spectrum.deck import Deck
from hw.spectrum.tape import Pause, Stop, Tape
from hw.spectrum.timing import CLOCK, FRAME_TICKS

_SILENCE = Pause(1000)
_TIME_TO_STOP = Pause(8000)
_LOW, _HIGH = 0x10, 0xF0  # an EAR socket wants it loud


def write_wav(tape: Tape) -> bytes:
    deck = Deck()
    blocks = (_TIME_TO_STOP if isinstance(block, Stop) else block for block in tape)
    deck.insert((_SILENCE, *blocks, _SILENCE))
    deck.play()
    edges, time = [], 0
    while deck.is_running:
        deck.next_frame(is_heard=True)
        edges.append(np.array(deck.edges, np.int64) + time)
        time += FRAME_TICKS
    places = np.concatenate([*edges, [time]]) * SAMPLE_RATE // CLOCK
    levels = np.resize(np.array([_LOW, _HIGH], np.uint8), len(places))
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 1, SAMPLE_RATE, 0, "NONE", ""))
        sound.writeframes(levels.repeat(np.diff(places, prepend=0)).tobytes())
    return file.getvalue()
