"""The exam as it is played: one shoe at a table, with the count asked now and then.

An exam is saved as its number and its answers, so when it asks is part of the save format.
"""

from array import array
from hashlib import sha256

from ..blackjack.generator import Generator
from ..blackjack.rules import Rules
from ..blackjack.seat import BUY_IN, Seat
from ..blackjack.shoe import Shoe
from ..blackjack.table import Table
from ..strategy.count import ramp

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

GRADE_BY = ("book", "hi_lo", "exact")
FIRST_ANSWER = 3  # its place in an exam's numbers

_TOP_BETS = 25  # in a new exam's bankroll


def bankroll_for(rules: Rules, spread: int) -> int:
    return max(BUY_IN, _TOP_BETS * ramp(spread, rules, spread))


def shoe_for(number: int, rules: Rules, stack: "list[int] | None" = None) -> Shoe:
    return Shoe(rules.decks, Generator(sha256(("exam %d" % number).encode()).digest()), stack)


class Exam:
    """All that is saved of an exam.

    `numbers` holds its own number, a place in GRADE_BY, the spread, and then the answers. `terms`
    holds the bankroll, 1 for the steep ramp, and how many sittings were recorded before this one.
    """

    def __init__(
        self, rules: Rules, numbers: "list[int] | array[int]", terms: "Sequence[int]" = ()
    ) -> None:
        self.terms = terms
        self.bankroll, steep, self.after = terms or (BUY_IN, 0, 0)
        self.steep = bool(steep)
        self.rules = rules
        self.number, level, self.spread = numbers[:FIRST_ANSWER]
        self.grade_by = GRADE_BY[level]
        self.numbers = array("h", numbers)  # a quarter of the memory of a list

    def kept(self) -> "tuple[Rules, array[int], Sequence[int]]":
        """As plain data, which can outlive this module."""
        return self.rules, self.numbers, self.terms


class Sitting:
    """One attempt at an exam."""

    def __init__(self, exam: Exam, stack: "list[int] | None" = None) -> None:
        shoe = shoe_for(exam.number, exam.rules, stack)
        self.table = Table(exam.rules, [Seat(exam.bankroll)], shoe, False)
        self.rounds = 0
        self.count_due = False  # it comes before the table's own question
        self.complete = False  # the shoe's last round is settled
        self._chance = Generator(shoe.generator.key + b"counts")
        self._left = self.table.shoe.left  # before this round
        self._plan_count()

    def accepts(self, answer: int) -> bool:
        return not self.over() and (self.count_due or self.table.accepts(answer))

    def answer(self, answer: int) -> None:
        """The count if it is due, or else what the table asks."""
        if self.count_due:
            self.count_due = False
            self._plan_count()
        else:
            self.table.answer(answer)
            self.follow_table()

    def follow_table(self) -> None:
        """Call it after any answer that went straight to the table."""
        table, left = self.table, self.table.shoe.left
        if table.between_rounds() and left != self._left:
            ran_out = left > self._left  # and the discards came back, which ends the count
            self._left = left
            self.rounds += 1
            self.complete = ran_out or table.shuffle_due()
            self.count_due = not ran_out and (self.complete or self.rounds == self._count_after)

    def over(self) -> bool:
        return not self.table.question or (self.complete and not self.count_due)

    def _plan_count(self) -> None:
        """A short shoe asks more often."""
        spare = min(self.table.rules.decks, 4)
        self._count_after = self.rounds + 2 + self._chance.below(spare + 1)
