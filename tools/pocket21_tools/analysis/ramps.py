"""Bet ramps as people write them, and the ramp that suits a bankroll.

A ramp is written in units, which are table minimums. `1,2,4,8` gives the bet at a true count of
+1 or less, +2, +3, and +4 or more. `1:2,3:6` bets 2 from +1, 6 from +3, and one unit below.
"""

import re
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby

from pocket21.blackjack.money import from_dollars, to_dollars
from pocket21.blackjack.rules import Rules
from pocket21.strategy.count import ramp

from ..errors import UserError
from .counter import ByCount, with_bets
from .outlook import Outlook, dollars, outlook_of

COUNTS = range(-10, 101)  # the true counts that a ramp can tell apart
_FITTED = range(11)  # a suggested ramp goes by the edge at these counts, and is level above them
_STEP = re.compile(r"(?:([+-]?\d{1,3}):)?(\d{1,7}(?:\.\d{1,4})?)")


@dataclass(frozen=True)
class Ramp:
    unit: int
    bets: list[int]  # at each of COUNTS, in the firmware's money; 0 sits the round out

    def steps(self) -> list[tuple[int, int]]:
        """Each bet, after the true count from which it is made."""
        runs = groupby(zip(COUNTS, self.bets, strict=True), lambda step: step[1])
        return [next(run) for _, run in runs]

    def span(self) -> str:
        placed = [to_dollars(bet) for bet in self.bets if bet]
        return " to ".join(map(dollars, sorted({min(placed), max(placed)})))

    def in_words(self) -> str:
        (_, lowest), *steps = self.steps()
        if not steps:
            return f"{_spell(lowest)} at every count"
        changes = [f"{_spell(bet)} from {_signed(count)}" for count, bet in steps]
        return ", ".join(
            [f"{_spell(lowest)} up to a true count of {_signed(steps[0][0] - 1)}", *changes]
        )

    def as_flag(self) -> str:
        """What `read_ramp` takes for this ramp."""
        steps = self.steps()
        if len(steps) > 1 and steps[0][1] == self.unit:
            del steps[0]
        return ",".join(f"{count}:{round(bet / self.unit, 4):.10g}" for count, bet in steps)

    def outlook(self, by_count: ByCount) -> Outlook:
        return outlook_of(with_bets(by_count, self.bets, COUNTS.start))


def read_ramp(text: str, rules: Rules, spread: int) -> Ramp:
    """`even` and `steep` are the handheld's ramps, which end at the `spread`."""
    unit, name = rules.min_bet, text.strip().lower()
    if name in ("even", "steep"):
        return Ramp(unit, [ramp(count, rules, spread, name == "steep") for count in COUNTS])
    words = re.split(r"\s*,\s*|\s+", re.sub(r"\s*:\s*", ":", text).strip(", "))
    steps = [step for word in words if (step := _STEP.fullmatch(word))]
    if not steps or len(steps) < len(words) or len({step[1] is None for step in steps}) > 1:
        raise UserError(
            f"cannot read --ramp {text!r}: give even, steep, the units to bet from a true count of "
            "+1 up, such as 1,2,4,8,12, or each count with its units, such as 1:2,3:6"
        )
    counts = [int(step[1] or place) for place, step in enumerate(steps, 1)]
    if counts != sorted(set(counts)) or not set(counts) <= set(COUNTS):
        raise UserError(
            f"the counts of --ramp must rise, from {COUNTS[0]} to +{COUNTS[-1]} at most"
        )
    amounts = [_bet_of(step[2], rules) for step in steps]
    if not any(amounts):
        raise UserError("--ramp never places a bet")
    bets = [unit if steps[0][1] else amounts[0]] * len(COUNTS)
    for count, amount in zip(counts, amounts, strict=True):
        place = COUNTS.index(count)
        bets[place:] = [amount] * (len(COUNTS) - place)
    return Ramp(unit, bets)


def best_ramp(
    by_count: ByCount, unit: int, least: int, most: int, bankroll: int, risk: float
) -> Ramp | None:
    """The ramp with bets from `least` to `most` that wins most at no more than this risk of ruin.

    If all are too risky, it is the safest. None means that no ramp won on these rounds.

    For a given risk, the win is largest when each bet is in proportion to the edge at its count.
    So the search is over one number only, the size of that proportion.
    """
    edges = _edges(by_count)
    ramps = {
        tuple(min(max(round(edge * 1.02**step) * unit, least), most) for edge in edges)
        for step in range(700 if edges else 0)
    }
    level = len(COUNTS) - len(edges)
    tried = [Ramp(unit, [*bets, *bets[-1:] * level]) for bets in sorted(ramps)]
    winners = [(each, outlook) for each in tried if (outlook := each.outlook(by_count)).win > 0]
    safe = [pair for pair in winners if pair[1].risk_of_ruin(bankroll) <= risk]
    if safe:
        return max(safe, key=lambda pair: pair[1].win)[0]
    return min(winners, key=lambda pair: pair[1].bankroll_for(risk))[0] if winners else None


def _edges(by_count: ByCount) -> list[float]:
    """The edge at each count up to the last of _FITTED, or nothing if it does not rise.

    High counts are too rare to trust one by one, so the edges lie on a line fitted to them all.
    """
    met = [(*pair, times) for pair, times in by_count.items() if pair[0] in _FITTED]
    if len({count for count, _, _ in met}) < 2:
        return []
    rounds = sum(times for _, _, times in met)
    middle = sum(count * times for count, _, times in met) / rounds
    mean = sum(tenths * times for _, tenths, times in met) / rounds
    slope = sum((count - middle) * tenths * times for count, tenths, times in met)
    slope /= sum((count - middle) ** 2 * times for count, _, times in met)
    counts = range(COUNTS.start, _FITTED.stop) if slope > 0 else ()
    return [(mean + slope * (count - middle)) / 10 for count in counts]


def _bet_of(units: str, rules: Rules) -> int:
    bet = round(Fraction(units) * rules.table_min)  # a table takes whole dollars
    if Fraction(units) and not rules.table_min <= bet <= rules.table_max:
        raise UserError(
            f"--ramp counts table minimums, so {units} is a bet of {dollars(bet)}, but this table "
            f"takes {dollars(rules.table_min)} to {dollars(rules.table_max)}; see --table-min and "
            "--table-max"
        )
    return from_dollars(bet)


def _spell(bet: int) -> str:
    return dollars(to_dollars(bet)) if bet else "no bet"


def _signed(count: int) -> str:
    return f"{count:+}" if count else "0"
