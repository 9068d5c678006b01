"""A SID voice's envelope. It moves in straight stretches, so it is worked out a stretch at a time.

Not emulated: the delay of up to 33 ms that follows a change to a faster rate.
"""

from hw.c64.saved import TIME

ATTACK, DECAY, RELEASE = range(3)

# Cycles between two steps, for each of the sixteen rates.
_PERIODS = (9, 32, 63, 95, 149, 220, 267, 313, 392, 977, 1954, 3126, 3907, 11720, 19532, 31251)
# A falling envelope slows down, to pass for an exponential: above each level, by this much.
_SLOWING = ((93, 1), (54, 2), (26, 4), (14, 8), (6, 16), (0, 30))


class Envelope:
    SAVED = (
        *((register, 0xFF) for register in ("level", "attack_decay", "sustain_release")),
        *(("phase", RELEASE), ("stepped_at", TIME)),
    )

    def __init__(self) -> None:
        self.level = self.attack_decay = self.sustain_release = self.stepped_at = 0
        self.phase = RELEASE
        self.corners = [(0, 0)]  # the time and level at each bend, in this frame

    def gate(self, is_open: int, now: int) -> None:
        if bool(is_open) != (self.phase != RELEASE):
            self.phase, self.stepped_at = ATTACK if is_open else RELEASE, now

    def advance(self, now: int) -> None:
        while stretch := self._stretch():
            goal, period = stretch
            steps = min(abs(goal - self.level), max(0, now - self.stepped_at) // period)
            self.level += steps if goal > self.level else -steps
            self.stepped_at += steps * period
            if self.level != goal:
                break
            self.corners.append((max(self.stepped_at, self.corners[-1][0]), self.level))
            if self.phase == ATTACK:
                self.phase = DECAY
        else:
            self.stepped_at = now
        self.corners.append((now, self.level))

    def _stretch(self) -> tuple[int, int] | None:
        """The level at which the slope next changes, and the cycles a step until then."""
        if self.phase == ATTACK:
            return 0xFF, _PERIODS[self.attack_decay >> 4]
        rate, floor = self.sustain_release & 15, 0
        if self.phase == DECAY:
            # The level stops when it equals the sustain. One already below it falls to nothing.
            sustain = 0x11 * (self.sustain_release >> 4)
            rate, floor = self.attack_decay & 15, sustain if sustain <= self.level else 0
        if self.level == floor:
            return None
        bend, slowing = next(step for step in _SLOWING if self.level > step[0])
        return max(bend, floor), _PERIODS[rate] * slowing
