"""What a counter makes of the Hi-Lo running count: the true count, and the bet."""

from ..blackjack.cards import POINTS
from ..blackjack.rules import Rules

SPREAD = 8  # the largest bet of the ramp, in units, unless the player sets another


def count_of(cards: "bytes | bytearray") -> int:
    """What these cards add to the running count."""
    return sum([-1 if POINTS[card] in (1, 10) else POINTS[card] < 7 for card in cards])


def true_count(running: int, unseen: int) -> int:
    """For each deck of the `unseen` cards, rounded down."""
    return 52 * running // unseen if unseen else 0


def accepted_counts(running: int, unseen: int) -> range:
    """The true counts of a player who judges the cards unseen as either neighbouring half deck."""
    fewer = unseen // 26 * 26
    judged = (fewer or unseen, fewer if fewer == unseen else fewer + 26)
    counts = [true_count(running, cards) for cards in judged]
    return range(min(counts), max(counts) + 1)


def ramp_units(count: int, spread: int = SPREAD, shape: str = "even") -> int:
    """The bet at a true count, in table minimums. `shape` is the setting `ramp`.

    The even ramp adds a unit for each point above +1. The steep one doubles the bet with each
    point up to +4, and bets the whole spread from +5. A player's own, such as `2:3,3:5`, gives
    rising counts with the units to bet from each, and has no use for the spread.
    """
    if shape == "even":
        return max(min(count, spread), 1)
    if shape == "steep":
        return spread if count >= 5 else min(1 << max(count - 1, 0), spread)
    units = 1
    for step in shape.split(","):
        start, bet = step.split(":")
        if count >= int(start):
            units = int(bet)
    return units


def ramp(count: int, rules: Rules, spread: int = SPREAD, shape: str = "even") -> int:
    """The bet at a true count, as money."""
    return min(ramp_units(count, spread, shape) * rules.min_bet, rules.max_bet)
