"""What a counter makes of the Hi-Lo running count: the true count, and the bet."""

from ..blackjack.rules import Rules

SPREAD = 8  # the largest bet of the ramp, in units, unless the player sets another


def true_count(running: int, unseen: int) -> int:
    """For each deck of the `unseen` cards, rounded down."""
    return 52 * running // unseen if unseen else 0


def accepted_counts(running: int, unseen: int) -> range:
    """The true counts of a player who judges the cards unseen as either neighbouring half deck."""
    fewer = unseen // 26 * 26
    judged = (fewer or unseen, fewer if fewer == unseen else fewer + 26)
    counts = [true_count(running, cards) for cards in judged]
    return range(min(counts), max(counts) + 1)


def ramp_units(count: int, spread: int = SPREAD, steep: bool = False) -> int:
    """The bet at a true count, in table minimums.

    The even ramp adds a unit for each point above +1. The steep one doubles the bet with each
    point up to +4, and bets the whole spread from +5.
    """
    if count <= 1:
        return 1
    if steep:
        return spread if count >= 5 else min(1 << (count - 1), spread)
    return min(count, spread)


def ramp(count: int, rules: Rules, spread: int = SPREAD, steep: bool = False) -> int:
    """The bet at a true count, as money."""
    return min(ramp_units(count, spread, steep) * rules.min_bet, rules.max_bet)
