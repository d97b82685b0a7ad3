"""Marks an exam by playing its answers again, so that a power cut can lose no mark."""

from array import array

from ...blackjack.cards import hi_lo
from ...blackjack.money import DOLLAR, to_cents
from ...blackjack.question import ACCEPT, CHOICE_NAMES, Decision
from ...compat import const
from ...strategy import book
from ...strategy.count import accepted_counts, count_of, ramp, true_count
from ...strategy.grading import grade, hand_name
from ..cells import Cells
from ..index_plays import Syllabus
from ..problems import closed_choices, problem_from
from ..progress import MOST_MISSED
from ..skills import PASS_MARKS
from .sitting import FIRST_ANSWER, Exam, Sitting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from ..progress import Progress

    Slices = Generator[None, None, None]

# The parts of an exam.
PLAYS = const(0)
COUNTS = const(1)
BETS = const(2)
RAISED = const(3)  # those of the bets that the ramp puts above the minimum

# What an error is put down to. The first four topics are insurance, hard totals, soft totals and
# pairs.
RUNNING = const(4)
RAMP = const(5)
INDEX = const(6)

_EDGE_A_POINT = const(50)  # what a point of true count adds to the edge, in 1/10,000: Hi-Lo's rule


class Marking:
    def __init__(self, exam: Exam, stack: "list[int] | None" = None) -> None:
        self.exam = exam
        self._stack = stack and list(stack)
        self.sitting = Sitting(exam, stack)
        self.marked = FIRST_ANSWER  # of the exam's numbers
        self.percent = 0  # of the work in hand
        self.asked = [0, 0, 0, 0]  # by part
        self.right = [0, 0, 0, 0]
        self.errors = [0] * (INDEX + 1)  # by topic
        # Of each missed hand: its place, its lines for the report, its row and its problem.
        self.missed: list[tuple[int, str, int, bytes]] = []
        self.departures: list[bool] = []  # of each, whether it was made
        self.missed_plays: list[int] = []  # their places on the table's list
        self.without_others = 0  # the wrong counts that would be right without the others' cards
        self._others_count = self._others_told = 0  # now, and when the count was last told
        self._cents = 0
        self._wrong_bets = array("h")  # of each, how far it fell short, and the true count

    def finish(self, progress: "Progress") -> "Slices":
        """All the work, in slices."""
        Cells(self.exam.rules, progress)  # a card that is known is not worked out again
        yield from self.mark_answers()
        if self.passed():  # only then do the departures count
            syllabus = Syllabus(self.exam.rules, progress)
            for _ in syllabus.search():
                self.percent = syllabus.percent()
                yield
            syllabus.keep()
            yield from self._find_departures(syllabus)
        yield from self.price_bets()

    def mark_answers(self) -> "Slices":
        sitting, answers = self.sitting, self.exam.numbers
        table = sitting.table
        while self.marked < len(answers) and sitting.accepts(answers[self.marked]):
            answer, question, rounds = answers[self.marked], table.question, sitting.rounds
            if sitting.count_due:
                self._mark_count(answer)
            elif isinstance(question, Decision):
                question.answer = answer
                yield from self._mark_play(question)
            elif question and question.prompt == "bet" and answer:
                self._mark_bet(answer, question.limit)
            yield
            sitting.answer(answer)
            if table.round and sitting.rounds > rounds:
                self._others_count += sum([count_of(hand.cards) for hand in table.round.others])
            self.marked += 1
            self.percent = 100 * self.marked // len(answers)
            yield

    def price_bets(self) -> "Slices":
        """The edge takes seconds, so it is worked out only if a bet was wrong."""
        wrong = self._wrong_bets
        if not wrong:
            return
        from ...strategy.coach.edge import edge

        fresh = yield from edge(self.exam.rules)
        for at in range(0, len(wrong), 2):
            worth = fresh + _EDGE_A_POINT * wrong[at + 1]
            # Too much on a good count is wrong for its risk, but costs nothing on average.
            self._cents += max(to_cents(wrong[at]) * worth // 10_000, 0)

    def shortfall(self, part: int) -> int:
        """The part's errors in percent of those allowed, rounded up. Above 100 it is failed."""
        allowed = max((100 - PASS_MARKS[min(part, BETS)]) * self.asked[part], 1)
        wrong = self.asked[part] - self.right[part]
        return (10_000 * wrong + allowed - 1) // allowed

    def passed(self) -> bool:
        return self.sitting.complete and max([self.shortfall(part) for part in range(4)]) <= 100

    def cents_in_100_rounds(self) -> int:
        each, rest = divmod(self._cents, max(self.sitting.rounds, 1))
        return 100 * each + 100 * rest // max(self.sitting.rounds, 1)

    def _find_departures(self, syllabus: Syllabus) -> "Slices":
        """Plays the shoe once more, with a syllabus that has been searched to its end.

        Where the card's play was graded right after all, nothing was shown and nothing missed.
        """
        sitting = Sitting(self.exam, self._stack)
        for at in range(FIRST_ANSWER, self.marked):
            answer, decision = self.exam.numbers[at], sitting.table.question
            if isinstance(decision, Decision) and _countable(sitting):
                decision.answer = answer
                on_card = yield from book.choose(decision)
                play = syllabus.departure(decision, on_card)
                if play >= 0:
                    found = yield from grade(decision, "hi_lo")
                    if not found.right:
                        self.departures.append(False)
                        self.missed_plays.append(play)
                        if at not in [each[0] for each in self.missed]:  # as a wrong play
                            self.errors[INDEX] += 1
                            self._cents += found.cents
                            self._add_missed(at, decision, found.expected, INDEX)
                    elif on_card != (min(answer, ACCEPT) if decision.limit else answer):
                        self.departures.append(True)
            yield
            sitting.answer(answer)

    def _add(self, part: int, right: bool, topic: int) -> None:
        self.asked[part] += 1
        self.right[part] += right
        self.errors[topic] += not right and part != RAISED

    def _add_missed(self, at: int, decision: Decision, expected: int, topic: int) -> None:
        """`at` is the answer's place among the exam's numbers."""
        if len(self.missed) == MOST_MISSED:
            return
        problem, cards = problem_from(decision), len(decision.cards)
        lines = [hand_name(decision) + (", %d cards" % cards) * (cards > 2)]
        lines[0] += "\t" + CHOICE_NAMES[expected]
        if problem and closed_choices(problem):
            lines.append("  no " + "/".join(closed_choices(problem)))
        if topic == INDEX:
            count = true_count(hi_lo(decision.unseen), sum(decision.unseen))
            lines.append("  at a true count of " + ("%+d" % count if count else "0"))
            problem = b""  # The card was followed, so the strategy drill has nothing to mend.
        self.missed.append((at, "\n".join(lines), book.row_of(decision), problem))

    def _mark_count(self, count: int) -> None:
        short = hi_lo(self.sitting.table.shoe.by_points) - count
        self._add(COUNTS, not short, RUNNING)
        if short and short in (self._others_count, self._others_count - self._others_told):
            self.without_others += 1
        self._others_told = self._others_count

    def _mark_play(self, decision: Decision) -> "Slices":
        grade_by = self.exam.grade_by if _countable(self.sitting) else "book"
        found = yield from grade(decision, grade_by)
        right, topic = found.right, INDEX
        if not right and grade_by == "book":  # the course teaches index plays, so none is an error
            right = (yield from grade(decision, "hi_lo")).right
        if not right:
            self._cents += found.cents
            if grade_by == "book" or not (yield from grade(decision, "book")).right:
                topic = _topic_of(decision)
            self._add_missed(self.marked, decision, found.expected, topic)
        self._add(PLAYS, right, topic)

    def _mark_bet(self, bet: int, limit: int) -> None:
        exam, shoe = self.exam, self.sitting.table.shoe
        running = hi_lo(shoe.by_points)
        counts = accepted_counts(running, shoe.left)
        bets = [min(ramp(count, exam.rules, exam.spread, exam.shape), limit) for count in counts]
        bets = [each - each % DOLLAR for each in bets]  # a short bankroll may end in half a dollar
        self._add(BETS, bet in bets, RAMP)
        if min(bets) > exam.rules.min_bet:
            self._add(RAISED, bet in bets, RAMP)
        if bet not in bets:
            self._wrong_bets.append(min(bets, key=lambda each: abs(each - bet)) - bet)
            self._wrong_bets.append(true_count(running, shoe.left))


def _countable(sitting: Sitting) -> bool:
    """A full table can empty a short shoe in mid-round, and then nobody knows the count."""
    return sitting.table.shoe.left > 0 and not sitting.ran_out()


def _topic_of(decision: Decision) -> int:
    if decision.prompt in ("insurance", "even_money"):
        return 0
    return 1 + book.row_of(decision) // book.SOFT  # hard, soft or a pair
