"""What a marked exam does to a learner's progress."""

from ..compat import const
from .cells import Cells
from .charts import put_first, stamp_of
from .index_plays import Syllabus
from .problems import INSURANCE, points_of
from .skills import INDEX_PLAYS, note_goal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .progress import Progress, Run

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
    _bring_back_misses(marking, progress)
    for skill in () if passed else failed:
        skill.set_back(progress, exam.rules)
    progress.failed_skill = failed[0].digit if failed else 0
    run, progress.rounds_added = progress.change_run(stamp, afresh=not passed), 0
    if passed and exam.number not in run.passed_exams:
        _add_pass(marking, progress, run)
    progress.last_exam = exam.number
    put_first(progress, stamp)
    note_goal(progress)


def _add_pass(marking: "Marking", progress: "Progress", run: "Run") -> None:
    run.passed_exams = run.passed_exams[1 - _NUMBERS_KEPT :] + [marking.exam.number]
    progress.rounds_added = marking.sitting.rounds
    run.passed_rounds += marking.sitting.rounds
    run.raised_bets += marking.asked[-1]
    for made in marking.departures:
        held, missed = run.departures
        run.departures = [held + 1, missed + (not made)]
        if missed and not made:  # a second miss
            run.departures = [0, 0]
            INDEX_PLAYS.set_back(progress, marking.exam.rules)


def _bring_back_misses(marking: "Marking", progress: "Progress") -> None:
    """The drills ask them again, and their cells and index plays are no longer shown."""
    rules = marking.exam.rules
    cells = Cells(rules, progress)
    for _, _, hand in marking.missed:
        row, problem = hand[0], hand[1:]
        if problem:
            progress.review(problem, False)
            if len(points_of(problem)) == 2 and problem[1] != INSURANCE:
                cells.miss(row, problem[3])
    for play in marking.missed_plays:
        Syllabus(rules, progress).score(play, False)
