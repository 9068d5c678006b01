"""What a fair shuffle gives, and how far a run of cards has strayed from it."""

from collections.abc import Iterable, Sequence
from math import erfc, sqrt
from typing import NamedTuple

from core.cards import DECK

USUAL = 1.96  # standard deviations, within which a fair deck stays 19 times in 20
_FEWEST_TRIALS, _LEAST_VARIANCE = 20, 4  # below these, the normal curve is a poor guide


class Tally(NamedTuple):
    """Sums over trials: what came, and the mean and the variance of what could have come."""

    trials: int = 0
    got: float = 0
    due: float = 0
    variance: float = 0

    @property
    def can_be_judged(self) -> bool:
        return self.trials >= _FEWEST_TRIALS and self.variance >= _LEAST_VARIANCE

    @property
    def deviations(self) -> float:
        return (self.got - self.due) / sqrt(self.variance) if self.variance else 0

    @property
    def rarity(self) -> float:
        """The chance that a fair deck strays at least this far, either way."""
        return erfc(abs(self.deviations) / sqrt(2))

    @property
    def usual(self) -> tuple[float, float]:
        margin = USUAL * sqrt(self.variance)
        return max(0, self.due - margin), self.due + margin


class Odds(NamedTuple):
    mean: float
    variance: float

    def trial(self, got: float) -> Tally:
        return Tally(1, got, self.mean, self.variance)


def odds_among(outcomes: Sequence[float]) -> Odds:
    """Of one pick from outcomes that are equally likely."""
    mean = sum(outcomes) / len(outcomes)
    return Odds(mean, sum((it - mean) ** 2 for it in outcomes) / len(outcomes))


def odds_of_holding(wanted: int, dealt: int) -> Odds:
    """Of how many of some wanted cards a hand is dealt: the hypergeometric distribution."""
    share, deck = wanted / len(DECK), len(DECK)
    return Odds(dealt * share, dealt * share * (1 - share) * (deck - dealt) / (deck - 1))


def total_tally(tallies: Iterable[Sequence[float]]) -> Tally:
    sums = [round(sum(column), 4) for column in zip(*tallies, strict=True)]
    return Tally(int(sums[0]), *sums[1:]) if sums else Tally()
