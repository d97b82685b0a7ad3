"""What a marked exam does to a learner's progress."""

from ..compat import const
from .cells import Cells
from .problems import INSURANCE, PAIRS, problem_of
from .progress import is_problem
from .skills import CARD_STAMP, INDEX_PLAYS, note_goal, stamp_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .progress import Progress

    Marking = Any  # marking.py imports this module, so its class cannot be named here

_NUMBERS_KEPT = const(24)  # more exams than a single deck takes to make a player ready


def record(marking: "Marking", progress: "Progress") -> None:
    exam = marking.exam
    # An exam that an earlier release began has no terms, and is known by its number alone.
    again = progress.exams > exam.after and (exam.terms or exam.number == progress.last_exam)
    if again or not marking.sitting.complete:
        return
    progress.exams = max(progress.exams, exam.after) + 1
    stamp, passed, failed = stamp_of(exam.rules), marking.passed(), marking.failed_skills()
    for part, share in enumerate(marking.shares()):
        if marking.asked[part]:
            progress.best_shares[part] = max(share, progress.best_shares[part])
    _bring_back_misses(marking, progress, stamp)
    for skill in () if passed else failed:
        skill.set_back(progress)
        progress.tested |= 1 << skill.digit
    progress.failed_skill = failed[0].digit if failed else 0
    if not passed or progress.exam_table not in (b"", stamp):
        progress.passed_rounds = progress.raised_bets = 0
        progress.passed_exams, progress.departures = [], [0, 0]
    progress.exam_table, progress.rounds_added = stamp, 0
    counted = progress.passed_exams + [progress.last_exam]  # earlier releases kept only the last
    if passed and not (progress.passed_rounds and exam.number in counted):
        _add_pass(marking, progress)
    progress.last_exam = exam.number
    note_goal(progress)


def _add_pass(marking: "Marking", progress: "Progress") -> None:
    progress.passed_exams = progress.passed_exams[1 - _NUMBERS_KEPT :] + [marking.exam.number]
    progress.rounds_added = marking.sitting.rounds
    progress.passed_rounds += marking.sitting.rounds
    progress.raised_bets += marking.asked[-1]
    for made in marking.departures:
        held, missed = progress.departures
        progress.departures = [held + 1, missed + (not made)]
        if missed and not made:  # a second miss
            progress.departures = [0, 0]
            INDEX_PLAYS.set_back(progress)


def _bring_back_misses(marking: "Marking", progress: "Progress", stamp: bytes) -> None:
    """The strategy drill deals them again, and their cells are no longer shown."""
    rules = marking.exam.rules
    cells = Cells(rules, progress)
    for _, _, hand in marking.missed:
        kind, row, up = hand[:3]
        points = list(hand[3:])
        problem = problem_of(rules, kind, up, points)
        if len(points) <= 4 and is_problem(problem):
            progress.review(problem, False)
        if len(points) == 2 and INSURANCE < kind <= PAIRS:
            cells.miss(row, up)
    if progress.casino_cells.startswith(stamp[:CARD_STAMP]):
        cells.keep(progress)
