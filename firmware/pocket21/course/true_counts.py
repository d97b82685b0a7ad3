"""The true-count drill's questions."""

from ..blackjack.generator import Generator
from ..blackjack.rules import Rules
from ..strategy.count import true_count


def deal_count(generator: Generator, rules: Rules) -> "tuple[int, int]":
    """A running count, and the cards unseen at a point that this table's shoe reaches."""
    full = 52 * rules.decks
    discards = 8 + generator.below(full * (rules.penetration or 75) // 100 - 7)
    # Mostly the counts that raise a bet, but none that so few discards could hardly give.
    running = (generator.below(13 * 52) - 4 * 52) * (full - discards) // (52 * 52)
    most = min(discards // 3 + 1, 24)
    return max(-most, min(running, most)), full - discards


def half_decks(unseen: int) -> int:
    """The nearest number of half decks, and at least one."""
    return max((unseen + 13) // 26, 1)


def judged_halves(running: int, unseen: int, said: int) -> int:
    """The half decks left to show with an answer: the nearest, unless the other one gives it."""
    nearest = half_decks(unseen)
    other = nearest + (unseen > 26 * nearest) - (unseen < 26 * nearest)
    by_other = other and true_count(running, 26 * other) == said
    return other if by_other and true_count(running, 26 * nearest) != said else nearest
