"""Chooses the number of an exam for a player who names none."""

from ...blackjack.cards import hi_lo
from ...compat import const
from ...strategy.count import ramp_units, true_count
from ..progress import stamp_of
from ..skills import READY_DEPARTURES, READY_RAISED_BETS
from .sitting import shoe_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections import abc

    from ...blackjack.generator import Generator
    from ...blackjack.rules import Rules
    from ..progress import Progress

NUMBERS = const(10_000)

_HIGH = const(3)  # from this true count on, most index plays are due
_MOST_DECKS = const(48)  # of all the shoes that are looked through


def choose_number(
    generator: "Generator", rules: "Rules", progress: "Progress", shape: str
) -> "abc.Generator[None, None, int]":
    """While raised bets or departures are still to be shown, it is a shoe with high counts.

    The order of a shoe's cards does not depend on the play, so it can be looked through first.
    """
    run = progress.run_at(stamp_of(rules))
    shown = run.raised_bets >= READY_RAISED_BETS and run.departures[0] >= READY_DEPARTURES
    dealt = 52 * rules.decks * rules.penetration // 100
    # A bet is raised only if the count below raises it too, since either may be accepted.
    raising = [count + 1 for count in range(11) if ramp_units(count, shape=shape) > 1]
    high_count = max(raising[:1] + [_HIGH])
    best = most = -1
    for _ in range(_MOST_DECKS // rules.decks):
        number = generator.below(NUMBERS)
        while number in run.passed_exams:
            number = generator.below(NUMBERS)
        shoe, high = shoe_for(number, rules), 0
        for card in range(0 if shown else dealt):
            if not card & 7:
                yield
            shoe.draw()
            high += true_count(hi_lo(shoe.by_points), shoe.left) >= high_count
        if high > most:
            best, most = number, high
        if shown or 3 * high > dealt:
            break
    return best
