"""What the trainer remembers of a learner, at every table."""

from hashlib import sha256

from ..blackjack.fields import Fields, field
from ..blackjack.rules import BESIDE_PLAY, Rules, rules_of
from ..compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

MOST_MISSED = 24
GOALS = ("Strategy", "Counting", "True count", "Index plays", "Exam", "Casino speed")

# The ids of the saved fields that Progress does not declare. See saving/course.py.
MISSED = const(7)  # each problem, and a byte for its weight
MARKS = const(40)  # all of them, or three bytes for each that has changed: its place and value
RUNS = const(41)  # each one's length, and its fields

# A problem is 8 bytes: the game, its place in KINDS, its flags (see problems.py), the dealer's
# points, and the points of up to four cards, padded with 0.


class Run(Fields):
    """The exams passed at one table since the last that was failed there."""

    table = field(1, b"")  # its `stamp_of`
    passed_rounds = field(2, 0)
    passed_exams = field(3, [])  # the latest numbers, so that none counts twice
    raised_bets = field(4, 0)
    departures = field(5, [0, 0])  # how many came up, and how many of those were missed
    quick_exam = field(6, 0)  # 1 once an exam was passed at casino speed

    changed = False  # since the course's record was written


class Progress(Fields):
    # Ids 11, 12, 16 to 19 and 23 to 26 were 1.2.0's.
    asked = field(1, 0)
    right = field(2, 0)
    streak = field(3, 0)
    best_streak = field(4, 0)
    counts = field(5, 0)
    counts_right = field(6, 0)
    strategy_points = field(8, 0)
    counting_points = field(9, 0)
    true_count_points = field(10, 0)
    last_exam = field(13, -1)  # its number
    best_shares = field(14, [0, 0, 0])  # percent right of an exam's plays, counts and bets
    exams = field(15, 0)  # how many sittings have been recorded
    rounds_added = field(20, 0)  # by the last sitting
    goal = field(21, 0)  # the next of GOALS, counted from 1; one more once all are reached
    failed_skill = field(22, 0)  # the menu's digit for the drill that the last exam called for
    tested = field(27, 0)  # a bit for the digit of each drill that has scored an answer
    countdown_best = field(28, 0)  # in tenths of a second
    countdown_run = field(29, 0)  # how many in a row were right and in time
    reviews = field(30, b"")  # of each of the last: percent right, and tenths of a second a hand
    review_turn = field(31, [0, 0])  # the cell and the index play that the review asks next
    plays_replaced = field(32, 0)  # see marks.py
    plays_credit = field(33, b"")  # a table's stamp, and how many sides of its plays count as shown
    clearing = field(34, 0)  # 1 while Clear all is under way
    goal_table = field(42, b"")  # the stamp of the table that `goal` is for

    # Of the table now set. `skills.follow_table` fills these in, and they are not saved.
    table = b""
    needed: "Sequence[int]" = ()  # the marks of its needed cells; none until its card is known
    plays = b""  # its index plays, as far as they are known
    percents: "tuple[int, int] | None" = None  # of those two that are shown, once worked out

    def __init__(self) -> None:
        super().__init__()
        self.missed: list[tuple[bytes, int]] = []  # problem and weight, the latest last
        self.marks = bytearray()  # see marks.py; change it only through `mark`
        self.changed_marks: list[int] = []  # their places, since the course's record was written
        self.runs: list[Run] = []  # the latest first
        self.charts = b""  # see charts.py

    def numbers(self) -> "tuple[int, ...]":
        """They go into the key of each new table, so replay's seeds depend on them."""
        return self.asked, self.right, self.streak, self.best_streak, self.counts, self.counts_right

    def mark(self, at: int, byte: int) -> None:
        marks = self.marks
        if at >= len(marks):
            marks.extend(bytes(at + 1 - len(marks)))
        if marks[at] != byte:
            marks[at], self.percents = byte, None
            if at not in self.changed_marks:
                self.changed_marks.append(at)

    def run_at(self, table: bytes) -> Run:
        """To read only. Where no exam was sat, it is a blank one with no table."""
        for run in self.runs:
            if run.table == table:
                return run
        return Run()

    def change_run(self, table: bytes, afresh: bool = False) -> Run:
        """The table's run, to be changed before the next save."""
        run = Run() if afresh else self.run_at(table)
        self.runs = [run] + [other for other in self.runs if other.table != table]
        run.table, run.changed = table, True
        return run

    def add_answer(self, problem: bytes, right: bool) -> None:
        self.asked += 1
        self.right += right
        self.streak = self.streak + 1 if right else 0
        self.best_streak = max(self.best_streak, self.streak)
        self.review(problem, right)

    def review(self, problem: bytes, right: bool) -> None:
        """A miss takes three right answers to work off."""
        weight = sum(weight for other, weight in self.missed if other == problem)
        weight = weight - 1 if right else min(weight + 3, 9)
        self.missed = [entry for entry in self.missed if entry[0] != problem]
        if weight > 0:
            self.missed = self.missed[1 - MOST_MISSED :] + [(problem, weight)]


def stamp_of(rules: Rules) -> bytes:
    """Four bytes that tell one table's rules of play from another's.

    A rule at its default is left out, so that a new rule changes no stamp.
    """
    changed = [
        (rule.id, rules.settings[rule.name])
        for rule in rules_of(rules.game)
        if rules.settings[rule.name] != rule.default and rule.name not in BESIDE_PLAY
    ]
    return bytes((rules.game,)) + sha256(str(changed).encode()).digest()[:3]


def is_problem(problem: bytes) -> bool:
    """A save with any other is damaged: a later release's new kind needs a field of its own."""
    points = problem[3:]
    return problem[1] <= 3 and min(points[:3]) >= 1 and min(points) < max(points) <= 10
