"""The two ramps."""

import pytest

from pocket21.blackjack.money import from_dollars
from pocket21.blackjack.rules import CASINO, Rules
from pocket21.strategy.count import ramp, ramp_units


@pytest.mark.parametrize(
    ("spread", "steep", "from_minus_one"),
    [
        (4, False, [1, 1, 1, 2, 3, 4, 4, 4]),
        (12, True, [1, 1, 1, 2, 4, 8, 12, 12]),
        (4, True, [1, 1, 1, 2, 4, 4, 4, 4]),
        (16, True, [1, 1, 1, 2, 4, 8, 16, 16]),
    ],
)
def test_a_ramp_rises_from_plus_two_to_the_spread(spread, steep, from_minus_one):
    assert [ramp_units(count, spread, steep) for count in range(-1, 7)] == from_minus_one


def test_the_steep_ramp_stops_at_the_tables_maximum():
    assert ramp(5, Rules(CASINO, {"limits": (25, 1000)}), 50, True) == from_dollars(1000)
