"""Marks an exam by playing its answers again, so that a power cut can lose no mark."""

from array import array

from ..blackjack.cards import hi_lo
from ..blackjack.money import DOLLAR, to_cents
from ..blackjack.question import ACCEPT, CHOICE_NAMES, Decision
from ..compat import const
from ..strategy import book
from ..strategy.count import accepted_counts, ramp, true_count
from ..strategy.grading import grade, hand_name
from .cells import Cells
from .index_plays import Syllabus
from .problems import problem_from
from .progress import MOST_MISSED
from .sitting import FIRST_ANSWER, Exam, Sitting
from .skills import COUNTING, INDEX_PLAYS, STRATEGY, TRUE_COUNT
from .skills import PASS_MARKS as PASS_MARKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from .progress import Progress
    from .skills import Skill

    Slices = Generator[None, None, None]
    # The exam's number; whether it is complete, is passed and has a missed departure; what its
    # errors cost; each part's right, asked and failed; the topics to drill; the missed hands.
    Summary = tuple[
        int,
        bool,
        bool,
        bool,
        int,
        list[tuple[int, int, bool]],
        list[tuple[str, int, int]],
        list[str],
    ]

PLAYS = 0
COUNTS = 1
BETS = 2
RAISED = 3  # those of the bets that the ramp puts above the minimum

_EDGE_A_POINT = const(50)  # what a point of true count adds to the edge, in 1/10,000: Hi-Lo's rule

# What an error is put down to, and the skill that mends it. The first four are in the order of
# the strategy drill's kinds.
_TOPICS = (
    ("Insurance", STRATEGY),
    ("Hard totals", STRATEGY),
    ("Soft totals", STRATEGY),
    ("Pairs", STRATEGY),
    ("Running count", COUNTING),
    ("True count, bets", TRUE_COUNT),
    ("Index plays", INDEX_PLAYS),
)
_RUNNING = const(4)
_RAMP = const(5)
_INDEX = const(6)


class Marking:
    def __init__(self, exam: Exam, stack: "list[int] | None" = None) -> None:
        self.exam = exam
        self._stack = stack and list(stack)
        self.sitting = Sitting(exam, stack)
        self.marked = FIRST_ANSWER  # of the exam's numbers
        self.asked = [0, 0, 0, 0]  # PLAYS, COUNTS, BETS and RAISED
        self.right = [0, 0, 0, 0]
        self.percent = 0  # of the work in hand
        # Of each missed hand: its place, a line for the report, and its row and problem.
        self.missed: list[tuple[int, str, bytes]] = []
        self.departures: list[bool] = []  # of each, whether it was made
        self.missed_plays: list[int] = []  # their places on the table's list
        self._errors = [0] * len(_TOPICS)
        self._cents = 0
        self._wrong_bets = array("h")  # of each, how far it fell short, and the true count

    def finish(self, progress: "Progress", under_way: "Iterator[object] | None" = None) -> "Slices":
        """All the work that comes before `record`. `under_way` is a `catch_up` that has begun."""
        Cells(self.exam.rules, progress)  # a card that is known is not worked out again
        for _ in under_way or self.catch_up():
            yield
        if self.passed():  # only then do the departures count
            syllabus = Syllabus(self.exam.rules, progress)
            for _ in syllabus.search():
                self.percent = syllabus.percent()
                yield
            syllabus.keep()
            yield from self._find_departures(syllabus)
        yield from self.price_bets()

    def catch_up(self) -> "Slices":
        """Mark the answers that have not been marked yet. Run only one of these at a time."""
        sitting, answers = self.sitting, self.exam.numbers
        while self.marked < len(answers) and sitting.accepts(answers[self.marked]):
            answer, question = answers[self.marked], sitting.table.question
            if sitting.count_due:
                self._add(COUNTS, answer == hi_lo(sitting.table.shoe.by_points), _RUNNING)
            elif isinstance(question, Decision):
                question.answer = answer
                yield from self._mark_play(question)
            elif question and question.prompt == "bet" and answer:
                self._mark_bet(answer, question.limit)
            yield
            sitting.answer(answer)
            self.marked += 1
            self.percent = 100 * self.marked // len(answers)
            yield

    def _find_departures(self, syllabus: Syllabus) -> "Slices":
        """Plays the shoe once more, with a syllabus that has been searched to its end.

        Where the card's play was graded right after all, nothing was shown and nothing missed.
        """
        sitting = Sitting(self.exam, self._stack)
        for at in range(FIRST_ANSWER, self.marked):
            answer, decision = self.exam.numbers[at], sitting.table.question
            if isinstance(decision, Decision):
                decision.answer = answer
                on_card = yield from book.choose(decision)
                play = syllabus.departure(decision, on_card)
                if play >= 0:
                    found = yield from grade(decision, "hi_lo")
                    if not found.right:
                        self.departures.append(False)
                        self.missed_plays.append(play)
                        if at not in [each[0] for each in self.missed]:  # as a wrong play
                            self._errors[_INDEX] += 1
                            self._add_missed(at, decision, found.expected, _INDEX)
                    elif on_card != (min(answer, ACCEPT) if decision.limit else answer):
                        self.departures.append(True)
            yield
            sitting.answer(answer)

    def price_bets(self) -> "Slices":
        """The edge takes seconds, so it is worked out only if a bet was wrong."""
        if not self._wrong_bets:
            return
        from ..strategy.coach.edge import edge

        fresh = yield from edge(self.exam.rules)
        wrong, self._wrong_bets = self._wrong_bets, array("h")
        for at in range(0, len(wrong), 2):
            worth = fresh + _EDGE_A_POINT * wrong[at + 1]
            # Too much on a good count is wrong for its risk, but costs nothing on average.
            self._cents += max(to_cents(wrong[at]) * worth // 10_000, 0)

    def shares(self) -> "list[int]":
        """Of the plays, the counts and the bets, rounded down. Look at `asked` before these."""
        asked = self.asked
        return [100 * self.right[part] // asked[part] if asked[part] else 100 for part in range(3)]

    def shortfall(self, part: int) -> int:
        """The part's errors in percent of those allowed, rounded up. Above 100 it is failed."""
        allowed = (100 - PASS_MARKS[min(part, BETS)]) * self.asked[part]
        return -(10_000 * (self.right[part] - self.asked[part]) // max(allowed, 1))

    def passed(self) -> bool:
        return self.sitting.complete and max([self.shortfall(part) for part in range(4)]) <= 100

    def cents_in_100_rounds(self) -> int:
        each, rest = divmod(self._cents, max(self.sitting.rounds, 1))
        return 100 * each + 100 * rest // max(self.sitting.rounds, 1)

    def to_drill(self, progress: "Progress") -> "list[tuple[str, Skill, int]]":
        """Three topics with their skills and errors.

        The worst topic of each failed skill comes first. Then come those with the most errors,
        and then the least learned.
        """
        errors, worst = self._errors, []
        for skill in self.failed_skills():
            own = [at for at, topic in enumerate(_TOPICS) if topic[1] is skill]
            worst.append(max(own, key=lambda at: errors[at]))

        def rank(at: int) -> "tuple[int, ...]":
            place = worst.index(at) if at in worst else len(worst)
            return place, -errors[at], at in (0, 2, 3), _TOPICS[at][1].percent(progress), at

        return [_TOPICS[at] + (errors[at],) for at in sorted(range(len(_TOPICS)), key=rank)[:3]]

    def record(self, progress: "Progress") -> None:
        """Only a whole shoe counts, and only once, however often its report is read."""
        from .tally import record

        record(self, progress)

    def summary(self, progress: "Progress") -> "Summary":
        """All that the report needs, as plain values, which keep none of this code in memory."""
        return (
            self.exam.number,
            self.sitting.complete,
            self.passed(),
            not all(self.departures),
            self.cents_in_100_rounds(),
            [(self.right[at], self.asked[at], self.shortfall(at) > 100) for at in range(4)],
            [(topic, skill.digit, errors) for topic, skill, errors in self.to_drill(progress)],
            [line for _, line, _ in sorted(self.missed)],
        )

    def failed_skills(self) -> "list[Skill]":
        """The furthest from a pass first. After a pass, only a missed departure calls for one."""
        errors = self._errors
        plays, counts, bets, raised = [self.shortfall(part) for part in range(4)]
        bets = max(bets, raised)
        failed = [
            (plays, STRATEGY if sum(errors[:_RUNNING]) >= errors[_INDEX] else INDEX_PLAYS),
            (counts, COUNTING),
            (min(bets, counts) if counts > 100 else bets, TRUE_COUNT),  # a bet needs its count
        ]
        failed.sort(key=lambda each: (-each[0], each[1].digit))
        skills = [skill for shortfall, skill in failed if shortfall > 100]
        return skills or [INDEX_PLAYS] * (not all(self.departures))

    def _add(self, part: int, right: bool, topic: int) -> None:
        self.asked[part] += 1
        self.right[part] += right
        self._errors[topic] += not right and part != RAISED

    def _add_missed(self, at: int, decision: Decision, expected: int, topic: int) -> None:
        """`at` is the answer's place among the exam's numbers."""
        if len(self.missed) < MOST_MISSED:
            count = true_count(hi_lo(decision.unseen), sum(decision.unseen))
            line = hand_name(decision) + "*" * (len(decision.cards) > 2)
            line += (" at %+d" % count).replace("+0", "0") * (topic == _INDEX)
            hand = bytes((book.row_of(decision),)) + problem_from(decision)
            self.missed.append((at, line + "\t" + CHOICE_NAMES[expected], hand))

    def _mark_play(self, decision: Decision) -> "Slices":
        grade_by = self.exam.grade_by
        found = yield from grade(decision, grade_by)
        right, topic = found.right, _INDEX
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
        bets = [min(ramp(count, exam.rules, exam.spread, exam.steep), limit) for count in counts]
        bets = [each - each % DOLLAR for each in bets]  # a short bankroll may end in half a dollar
        self._add(BETS, bet in bets, _RAMP)
        if min(bets) > exam.rules.min_bet:
            self._add(RAISED, bet in bets, _RAMP)
        if bet not in bets:
            self._wrong_bets.append(min(bets, key=lambda each: abs(each - bet)) - bet)
            self._wrong_bets.append(true_count(running, shoe.left))


def _topic_of(decision: Decision) -> int:
    if decision.prompt in ("insurance", "even_money"):
        return 0
    return 1 + book.row_of(decision) // book.SOFT  # hard, soft or a pair
