"""Bet ramps as people write them, and as the handheld takes them.

A ramp is written in units, which are table minimums. `1,2,4,8` gives the bet at a true count of
+1 or less, +2, +3, and +4 or more. `1:2,3:6` bets 2 from +1, 6 from +3, and one unit below.
"""

import re
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby

from pocket21.blackjack.money import from_dollars, to_dollars
from pocket21.blackjack.rules import Rules
from pocket21.saving.own_ramp import MOST_UNITS, TOP_COUNT, units_of
from pocket21.strategy.count import ramp

from ..errors import UserError
from .numbers import THOUSANDS
from .simulate.outlook import Outlook, dollars, outlook_of

COUNTS = range(-10, 101)  # the true counts that a ramp can tell apart
HANDHELD_COUNTS = range(TOP_COUNT + 1)  # those that the handheld's own ramp can
TENTHS = 10  # a bet of this size gives a round's result in tenths of any bet
RAMP_HELP = (
    "the bets, in table minimums: even (the default) or steep, as on the handheld; a list for the "
    "true counts from +1 up, such as 1,2,4,8,12; or each count with its bet, such as 1:2,3:6. "
    "A bet of 0 sits the round out, and one with a $ is in dollars"
)
_STEP = re.compile(r"(?:([+-]?\d{1,3}):)?(\$)?(\d{1,7}(?:\.\d{1,4})?)")
# Either the whole ramp could be one number, or a part of it could be no bet of its own.
_AMBIGUOUS = re.compile(rf"^{THOUSANDS}$|\d,0\d\d\b")

# How many rounds began at each true count and had each result, in tenths of the bet.
ByCount = Counter[tuple[int, int]]


@dataclass(frozen=True)
class Ramp:
    unit: int
    bets: list[int]  # at each of COUNTS, in the firmware's money; 0 sits the round out

    def bet_at(self, count: int) -> int:
        return self.bets[min(max(count, COUNTS[0]), COUNTS[-1]) - COUNTS[0]]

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
        changes = [f"{_spell(bet)} from {signed(count)}" for count, bet in steps]
        return ", ".join(
            [f"{_spell(lowest)} up to a true count of {signed(steps[0][0] - 1)}", *changes]
        )

    def as_flag(self) -> str:
        """What `read_ramp` takes for this ramp."""
        steps = self.steps()
        if steps[0][1] == self.unit:
            steps = steps[1:] or [(0, self.unit)]
        return ",".join(f"{count}:{self.in_units(bet)}" for count, bet in steps)

    def in_units(self, bet: int) -> str:
        return f"{round(bet / self.unit, 4):.10g}"

    def as_keys(self) -> str:
        """How to make it the handheld's own ramp, or why that cannot be."""
        seated = Ramp(self.unit, [bet or self.unit for bet in self.bets])
        try:
            units = list(units_of(seated.as_flag()))
        except ValueError:
            fits = f"1 to {MOST_UNITS} whole units, at true counts from 0 to +{TOP_COUNT}"
            return f"the handheld takes only bets of {fits}"
        while len(units) > 1 and units[-1] == units[-2]:
            del units[-1]
        typed = ", ".join(map(str, units))
        keys = f"3 0 7 on SELECT GAME; then {typed}, with ENTER after each; then YES"
        return keys + "; it bets one unit where this sits out" * (seated != self)

    def rounds(self, by_count: ByCount) -> Counter[tuple[int, int]]:
        """The same rounds by bet and result. A bet changes no card, so any ramp can be tried."""
        rounds = Counter[tuple[int, int]]()
        for (count, tenths), times in by_count.items():
            bet = self.bet_at(count)
            rounds[bet, bet * tenths // TENTHS] += times  # rounded down, as a 6:5 payout is
        return rounds

    def outlook(self, by_count: ByCount) -> Outlook:
        return outlook_of(self.rounds(by_count))


def read_ramp(text: str, rules: Rules, spread: int) -> Ramp:
    """`even` and `steep` are the handheld's ramps, which end at the `spread`."""
    unit, name = rules.min_bet, text.strip().lower()
    if name in ("even", "steep"):
        return Ramp(unit, [ramp(count, rules, spread, name) for count in COUNTS])
    steps = _steps_in(text)
    counts = [int(step[1] or place) for place, step in enumerate(steps, 1)]
    if counts != sorted(set(counts)) or not set(counts) <= set(COUNTS):
        raise UserError(
            f"the counts of --ramp must rise, from {COUNTS[0]} to +{COUNTS[-1]} at most"
        )
    amounts = [_bet_of(step[3], bool(step[2]), rules) for step in steps]
    if not any(amounts):
        raise UserError("--ramp never places a bet")
    bets = [unit if steps[0][1] else amounts[0]] * len(COUNTS)
    for count, amount in zip(counts, amounts, strict=True):
        place = COUNTS.index(count)
        bets[place:] = [amount] * (len(COUNTS) - place)
    return Ramp(unit, bets)


def _steps_in(text: str) -> list[re.Match[str]]:
    """Each one's count if it has one, its dollar sign if it has one, and its amount."""
    plain = re.sub(rf"\${THOUSANDS}\b", lambda money: money[0].replace(",", ""), text)
    plain = re.sub(r"\s*:\s*", ":", plain).strip(", ")
    if _AMBIGUOUS.search(plain):
        raise UserError(
            f"--ramp {text!r} is ambiguous: a comma may part two bets or mark thousands. Give each "
            "count with its units, such as 1:1,2:100, or with its dollars, such as '2:$1,000'"
        )
    words = re.split(r"\s*,\s*|\s+", plain)
    steps = [step for word in words if (step := _STEP.fullmatch(word))]
    forms = {(step[1] is None, step[2]) for step in steps}
    if len(steps) < len(words) or len(forms) != 1:
        raise UserError(
            f"cannot read --ramp {text!r}: give even, steep, the units to bet from a true count of "
            "+1 up, such as 1,2,4,8,12, or each count with its units, such as 1:2,3:6. For dollars "
            "instead of units, put a $ before every bet, and single quotes around it all"
        )
    return steps


def _bet_of(amount: str, in_dollars: bool, rules: Rules) -> int:
    bet = round(Fraction(amount) * (1 if in_dollars else rules.table_min))  # in whole dollars
    if Fraction(amount) and not rules.table_min <= bet <= rules.table_max:
        bets = "has" if in_dollars else f"counts table minimums, so {amount} is"
        raise UserError(
            f"--ramp {bets} a bet of {dollars(bet)}, but this table takes "
            f"{dollars(rules.table_min)} to {dollars(rules.table_max)}; see --table-min and "
            "--table-max"
        )
    return from_dollars(bet)


def _spell(bet: int) -> str:
    return dollars(to_dollars(bet)) if bet else "no bet"


def signed(count: int) -> str:
    return f"{count:+}" if count else "0"
