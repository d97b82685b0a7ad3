"""The exam as it is played: one shoe at a table, with the count asked now and then.

An exam is saved as its number and its answers, so when it asks is part of the save format.
"""

from array import array
from hashlib import sha256

from ...blackjack.generator import Generator
from ...blackjack.rules import Rules
from ...blackjack.seat import BUY_IN, Seat
from ...blackjack.shoe import Shoe
from ...blackjack.table import Table
from ...strategy.count import ramp

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    Kept = tuple[Rules, Sequence[int], int, int, str, Sequence[int]]  # the arguments of an Exam

GRADE_BY = ("book", "hi_lo", "exact")
FIRST_ANSWER = 3  # its place in an exam's numbers

_TOP_BETS = 25  # in a new exam's bankroll


def bankroll_for(rules: Rules, spread: int, shape: str) -> int:
    top_bet = max([ramp(count, rules, spread, shape) for count in range(17)])
    return max(BUY_IN, _TOP_BETS * top_bet)


def shoe_for(number: int, rules: Rules, stack: "list[int] | None" = None) -> Shoe:
    return Shoe(rules.decks, Generator(sha256(("exam %d" % number).encode()).digest()), stack)


class Exam:
    """All that is saved of an exam.

    `numbers` holds its own number, a place in GRADE_BY, the spread, and then the answers. `after`
    is how many sittings were recorded before this one, and `shape` is its ramp.
    """

    def __init__(
        self,
        rules: Rules,
        numbers: "Sequence[int]",
        bankroll: int = BUY_IN,
        after: int = 0,
        shape: str = "even",
        timing: "Sequence[int]" = (0, 0, 0),
    ) -> None:
        self.rules = rules
        self.number, level, self.spread = numbers[:FIRST_ANSWER]
        self.grade_by = GRADE_BY[level]
        self.numbers = array("h", numbers)  # a quarter of the memory of a list
        self.bankroll = bankroll
        self.after = after
        self.shape = shape
        # How many answers were timed and how many were quick, and the open question's time so far.
        self.timed, self.quick, self.thinking_ms = timing

    def kept(self) -> "Kept":
        """As plain data, which outlives this module."""
        timing = self.timed, self.quick, self.thinking_ms
        return self.rules, self.numbers, self.bankroll, self.after, self.shape, timing


class Sitting:
    """One attempt at an exam."""

    def __init__(self, exam: Exam, stack: "list[int] | None" = None) -> None:
        shoe = shoe_for(exam.number, exam.rules, stack)
        self.table = Table(exam.rules, [Seat(exam.bankroll)], shoe, False, exam.bankroll)
        self.rounds = 0
        self.count_due = False  # it comes before the table's own question
        self.counted = 0  # the rounds that lay behind the last count
        self.complete = False  # the shoe's last round is settled
        self._chance = Generator(shoe.generator.key + b"counts")
        self._settled = self.table.round  # the last round to be settled
        self._left = shoe.left  # after that round
        self._plan_count()

    def accepts(self, answer: int) -> bool:
        return not self.over() and (self.count_due or self.table.accepts(answer))

    def answer(self, answer: int) -> None:
        """The count if it is due, or else what the table asks."""
        if self.count_due:
            self.count_due, self.counted = False, self.rounds
            self._plan_count()
        else:
            self.table.answer(answer)
            self.follow_table()

    def follow_table(self) -> None:
        """Call it after any answer that went straight to the table."""
        table = self.table
        if table.between_rounds() and table.round is not self._settled:
            ran_out = self.ran_out()
            self._settled, self._left = table.round, table.shoe.left
            self.rounds += 1
            self.complete = ran_out or table.shuffle_due()
            self.count_due = not ran_out and (self.complete or self.rounds == self._count_after)

    def ran_out(self) -> bool:
        """Whether the discards came back in the round being played, which ends the count."""
        shoe = self.table.shoe
        return shoe.left + len(shoe.out) != self._left

    def over(self) -> bool:
        return not self.table.question or (self.complete and not self.count_due)

    def _plan_count(self) -> None:
        """A short shoe asks more often, and so does one that other players use up."""
        rules = self.table.rules
        gap = 2 + self._chance.below(min(rules.decks, 4) + 1)
        self._count_after = self.rounds + ((gap + 1) // 2 if rules.others else gap)
