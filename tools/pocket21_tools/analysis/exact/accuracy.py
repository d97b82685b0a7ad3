"""How far the coach is from the exact analyzer. All figures are in 1/10,000 of a stake."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from pocket21.blackjack.question import ACCEPT, SPLIT, Decision
from pocket21.blackjack.rules import Rules
from pocket21.strategy.coach import advise
from pocket21.strategy.coach.edge import edge

from ..slices import finish
from .analyzer import exact_odds
from .dealer import Counts, ShoeRunsOutError
from .edge import exact_edge

MANY, FEW, FEWEST = "over 52 unseen", "52 or fewer", "20 or fewer"


@dataclass
class Accuracy:
    errors: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    losses: list[float] = field(default_factory=list)  # from following the advice
    left_out: int = 0  # positions in which the shoe could run out


def measure(decisions: Iterable[Decision]) -> Accuracy:
    accuracy = Accuracy()
    for decision in decisions:
        try:
            exact = exact_odds(decision)
        except ShoeRunsOutError:
            accuracy.left_out += 1
            continue
        advice = advise(decision)
        accuracy.losses.append(max(exact.values()) - exact[advice.best])
        unseen = sum(decision.unseen)
        sizes = [MANY] if unseen > 52 else [FEW] if unseen > 20 else [FEW, FEWEST]
        for choice, value in exact.items():
            split = choice == SPLIT or (decision.prompt, choice) == ("split", ACCEPT)
            for size in sizes:
                group = f"splits, {size}" if split else size
                accuracy.errors[group].append(abs(advice.odds[choice] - value))
    return accuracy


def edge_error(rules: Rules, unseen: Counts) -> float:
    return finish(edge(rules, unseen)) - 10_000 * exact_edge(rules, unseen)
