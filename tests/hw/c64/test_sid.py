import numpy as np
import pytest

from hw.c64 import sid as chip
from hw.c64.machine import FRAME_CYCLES
from hw.c64.mixer import BAND_PASS, CLOCK, HIGH_PASS, LOW_PASS
from hw.c64.oscillator import GATE, NOISE, PULSE, RING, SAWTOOTH, SYNC, TEST, TRIANGLE
from hw.c64.sid import ENV3, MODE_VOL, OSC3, Sid
from hw.machine import SAMPLE_RATE

A_440 = round(440 * 2**24 / CLOCK)


def voiced(control, frequency=0x1000, *, voice=2, sid=None, width=0x800, adsr=(0x00, 0xF0)):
    sid = sid or Sid()
    values = (*frequency.to_bytes(2, "little"), *width.to_bytes(2, "little"), control, *adsr)
    for register, value in enumerate(values, 7 * voice):
        sid.write(register, value, 0)
    sid.write(MODE_VOL, 15, 0)
    return sid


def listen(sid, frames=25, each_frame=lambda: None):
    """What is heard once the click of the volume has died away."""
    sound = []
    for _ in range(frames + 5):
        sid.begin_frame()
        each_frame()
        sid.advance(sid.now + FRAME_CYCLES)
        sound.append(sid.samples())
    return np.concatenate(sound[5:]).astype(float)


def strength(sound, hertz):
    return abs(np.mean(sound * np.exp(2j * np.pi * hertz * np.arange(len(sound)) / SAMPLE_RATE)))


def time_to_reach(sid, level):
    start = now = sid.now
    while sid.read(ENV3, now) != level:
        now += 200
    return (now - start) / 1e6  # the data sheet's times are for a clock of 1 MHz


@pytest.mark.parametrize(
    ("control", "eighths"),
    [
        (SAWTOOTH, [0, 32, 64, 96, 128, 160, 192, 224]),
        (TRIANGLE, [0, 64, 128, 192, 255, 191, 127, 63]),
        (PULSE, [0, 0, 255, 255, 255, 255, 255, 255]),
        (PULSE | SAWTOOTH, [0, 0, 64, 96, 128, 160, 192, 224]),
        (SAWTOOTH | TEST, [0] * 8),
        (0, [0] * 8),
    ],
)
def test_voice_3_reads_back_its_waveform(control, eighths):
    sid = voiced(control, width=0x400)
    assert [sid.read(OSC3, 512 * eighth) for eighth in range(8)] == eighths


def test_noise_comes_from_a_shift_register_of_23_bits():
    sid, register = voiced(NOISE, 0x8000), (1 << 23) - 1
    for shift in range(400):
        taps = (20, 18, 14, 11, 9, 5, 2, 0)
        assert f"{sid.read(OSC3, 32 * shift):08b}" == "".join(
            str(register >> it & 1) for it in taps
        )
        register = register << 1 | (register >> 22 ^ register >> 17) & 1


def test_sync_restarts_a_voice_when_the_one_before_it_is_half_way():
    sid = voiced(SAWTOOTH | SYNC, 0x0800, sid=voiced(0, voice=1))
    assert [sid.read(OSC3, now) for now in (2047, 2048, 4096, 6143, 6144)] == [63, 0, 64, 127, 0]


def test_ring_modulation_turns_the_triangle_over():
    sid = voiced(TRIANGLE | RING, 0x0100, sid=voiced(0, voice=1))
    assert [sid.read(OSC3, now) for now in (1024, 3072, 5120)] == [8, 255 - 24, 40]


@pytest.mark.parametrize(("rate", "seconds"), [(1, 0.008), (4, 0.038), (8, 0.1), (10, 0.5)])
def test_the_envelope_keeps_the_times_of_the_data_sheet(rate, seconds):
    sid = voiced(GATE, adsr=(rate << 4, 0xF0 | rate))
    assert time_to_reach(sid, 255) == pytest.approx(seconds, rel=0.04)
    sid.write(14 + chip.CONTROL, 0, sid.now)
    assert time_to_reach(sid, 0) == pytest.approx(3 * seconds, rel=0.04)


def test_a_decay_stops_at_the_sustain_level():
    assert voiced(GATE, adsr=(0x00, 0x80)).read(ENV3, 100_000) == 0x88


@pytest.mark.parametrize("voice", range(3))
def test_each_voice_sounds_at_its_pitch(voice):
    sound = listen(voiced(TRIANGLE | GATE, A_440, voice=voice))
    peak = np.abs(np.fft.rfft(sound)).argmax() * SAMPLE_RATE / len(sound)
    assert peak == pytest.approx(440, abs=2)
    assert np.abs(np.diff(sound)).max() < 320  # no step where two frames meet


def test_a_second_has_a_seconds_samples_and_silence_is_silent():
    sound = listen(voiced(SAWTOOTH), frames=401)
    assert len(sound) == pytest.approx(401 * FRAME_CYCLES / CLOCK * SAMPLE_RATE, abs=1)
    assert not sound.any()


@pytest.mark.parametrize(
    ("mode", "gains"),
    [
        (LOW_PASS, (0.99, 0.71, 0.11)),
        (BAND_PASS, (0.33, 0.71, 0.33)),
        (HIGH_PASS, (0.11, 0.71, 0.99)),
    ],
)
def test_the_filter_passes_what_its_mode_says(mode, gains):
    plain = listen(voiced(SAWTOOTH | GATE, A_440))
    sid = voiced(SAWTOOTH | GATE, A_440)
    for register, value in enumerate((222 & 7, 222 >> 3, 0x04, mode | 15), chip.FC_LO):  # 1320 Hz
        sid.write(register, value, 0)
    sound = listen(sid)
    measured = [strength(sound, it) / strength(plain, it) for it in (440, 1320, 3960)]
    assert measured == pytest.approx(gains, abs=0.02)


def test_resonance_lifts_the_cutoff():
    sids = [voiced(SAWTOOTH | GATE, A_440) for _ in range(2)]
    for sid, resonance in zip(sids, (0x04, 0xF4), strict=True):
        for register, value in enumerate((222 & 7, 222 >> 3, resonance, 0x1F), chip.FC_LO):
            sid.write(register, value, 0)
    assert strength(listen(sids[1]), 1320) > 2 * strength(listen(sids[0]), 1320)


def test_voice_3_can_be_switched_off():
    sid = voiced(SAWTOOTH | GATE)
    sid.write(MODE_VOL, 0x8F, 0)
    assert not listen(sid).any()


def test_the_volume_register_plays_samples():
    sid = Sid()

    def buzz():
        for half in range(24):
            sid.write(MODE_VOL, 15 * (half % 2), sid.now + half * FRAME_CYCLES // 24)

    assert strength(listen(sid, each_frame=buzz), 12 * CLOCK / FRAME_CYCLES) > 500
