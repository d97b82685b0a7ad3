"""Many rounds at the firmware's own table: flat bets and ample funds."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, partial
from hashlib import sha256
from math import sqrt
from statistics import NormalDist

from pocket21.blackjack.cards import POINTS
from pocket21.blackjack.generator import Generator
from pocket21.blackjack.question import Decision
from pocket21.blackjack.rules import Rules
from pocket21.blackjack.seat import BUY_IN, Seat
from pocket21.blackjack.shoe import Shoe
from pocket21.blackjack.table import Table
from pocket21.strategy.coach import advise

from ..exact.analyzer import fresh_shoe, without
from ..exact.positions import answer_for
from .batches import in_batches, stopping

CONFIDENCE = 0.95
_AMPLE = 20  # bets: more than a round can take, so that the next one can always be placed

# How many rounds ended with each result, in bets.
Results = Counter[float]


@dataclass(frozen=True)
class Plan:
    rules: Rules
    rounds: int
    seed: int
    fresh_shoe: bool = False  # shuffle before every round
    counting: bool = False  # the coach sees every card played, not just the hand and the up card

    @property
    def always_fresh(self) -> bool:
        return self.fresh_shoe or not self.rules.penetration

    @property
    def repeats(self) -> bool:
        """Whether the coach knows only the hand and the up card, so its advice can be kept."""
        return not self.counting or (self.always_fresh and not self.rules.others)

    @property
    def batch_size(self) -> int:
        """About a second's work."""
        return 10_000 if self.repeats else 1000


def simulate(plan: Plan, jobs: int) -> Iterator[Results]:
    """The results of batch after batch. They depend on the plan alone, not on `jobs`."""
    yield from in_batches(partial(play_batch, plan), range(0, plan.rounds, plan.batch_size), jobs)


def play_batch(plan: Plan, start: int) -> Results:
    bet, key = plan.rules.min_bet, sha256(f"{plan.seed} {start}".encode()).digest()
    funds = max(BUY_IN, _AMPLE * bet)
    seat, shoe = Seat(funds), Shoe(plan.rules.decks, Generator(key))
    table = Table(plan.rules, [seat], shoe, False)
    known = _memory(repr((plan.rules.game, plan.rules.settings, plan.counting)))
    results = Results()
    for _ in range(min(plan.batch_size, plan.rounds - start)):
        if stopping():
            break
        seat.bankroll = funds
        if plan.fresh_shoe:
            shoe.out.clear()
            shoe.shuffle()
        table.answer(bet)
        while isinstance(decision := table.question, Decision):
            table.answer(answer_for(decision, _choose(plan, decision, known)))
        results[seat.result / bet] += 1
    return results


def edge_of(results: Results) -> tuple[float, float]:
    """The mean result, and half the width of its confidence interval. Needs two rounds."""
    rounds = results.total()
    mean = sum(result * count for result, count in results.items()) / rounds
    squares = sum((result - mean) ** 2 * count for result, count in sorted(results.items()))
    return mean, NormalDist().inv_cdf((1 + CONFIDENCE) / 2) * sqrt(squares / (rounds - 1) / rounds)


@cache
def _memory(_strategy: str) -> dict[object, int]:
    """Lasts from batch to batch within a process."""
    return {}


def _choose(plan: Plan, decision: Decision, known: dict[object, int]) -> int:
    if not plan.repeats:
        return advise(decision).best
    hand = bytes(sorted(POINTS[card] for card in decision.cards))
    unseen = bytes(decision.unseen) if plan.counting else None
    key = decision.prompt, decision.choices, decision.hands, decision.up, hand, unseen
    if key not in known:
        if not plan.counting:
            shoe = without(fresh_shoe(plan.rules.decks), decision.up, *hand)
            decision.unseen = bytes(shoe)
        known[key] = advise(decision).best
    return known[key]
