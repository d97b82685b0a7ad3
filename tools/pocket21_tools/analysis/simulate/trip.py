"""What may become of a bankroll in so many rounds. Money is in dollars.

The winnings are taken to be a Brownian motion with the drift and the variance of one round.
"""

from dataclasses import dataclass
from math import erfc, exp, pi, sqrt
from statistics import NormalDist

from .outlook import Outlook, chance, dollars, with_interval

_MOST = 0.9  # the share of trips that the printed range holds


@dataclass(frozen=True)
class Trip:
    """The first two figures are for a player who can always go on. The chances are not."""

    expected: float
    deviation: float
    losing: float  # the chance to come home with less, or with nothing
    broke: float  # the chance to lose the whole bankroll at any point


def trip_of(outlook: Outlook, rounds: int, bankroll: float) -> Trip:
    mean, deviation = outlook.win * rounds, outlook.deviation * sqrt(rounds)

    def broke_or_below(result: float) -> float:
        # A path that touches zero and ends higher is the mirror image of one that ends lower.
        tilt = -2 * mean * bankroll / deviation**2
        mirrored = (mean - 2 * bankroll - result) / deviation
        return min(_tail((result - mean) / deviation) + _tail(mirrored, tilt), 1)

    return Trip(mean, deviation, broke_or_below(0), broke_or_below(-bankroll))


def trip_in_words(outlook: Outlook, rounds: int, bankroll: int) -> dict[str, str]:
    """The lines of a report, by heading. In brackets is the confidence interval."""
    trip, worse, better = (trip_of(of, rounds, bankroll) for of in (outlook, *outlook.bounds()))
    expected = with_interval(*(dollars(of.expected, plus="+") for of in (trip, worse, better)))
    expected += f", with a standard deviation of {dollars(trip.deviation)}"
    if trip.broke > (1 - _MOST) / 2:
        expected += ", if you could play on when broke"
    else:
        reach = NormalDist().inv_cdf((1 + _MOST) / 2) * trip.deviation
        low, high = (dollars(trip.expected + off, plus="+") for off in (-reach, reach))
        expected += f"; {_MOST:.0%} of trips end between {low} and {high}"
    losing = with_interval(
        f"{chance(trip.losing)} to lose money", chance(better.losing), chance(worse.losing)
    )
    broke = with_interval(
        f"{chance(trip.broke)} to go broke with {dollars(bankroll)}",
        chance(better.broke),
        chance(worse.broke),
    )
    return {"Expected": expected, "Chances": f"{losing}, and {broke}"}


def rounds_an_hour(others: int) -> int:
    """Each other player makes a round 15% longer, so a full table plays about half as many."""
    return round(100 / (1 + 0.15 * others))


def _tail(score: float, tilt: float = 0) -> float:
    """The normal distribution's share below `score`, times exp(tilt)."""
    if score < -30:  # alone, the one factor would round to nothing and the other would overflow
        return exp(tilt - score**2 / 2) / (-score * sqrt(2 * pi))
    return exp(tilt) * erfc(-score / sqrt(2)) / 2
