"""The coach's edge for a fresh shoe, as one who bets the table's minimum is really paid."""

from pocket21.blackjack.rules import Rules
from pocket21.strategy.coach.edge import edge, rounding_loss

from .slices import finish


def computed_edge(rules: Rules) -> float:
    """The mean result of a round, as a share of the bet."""
    return (finish(edge(rules)) - rounding_loss(rules, rules.min_bet)) / 10_000
