"""What a marked exam does to a learner's progress.

Beside other players it can earn what any exam earns, but a failure costs only casino speed.
"""

from ...compat import const
from ..cells import Cells
from ..charts import put_first
from ..index_plays import Syllabus
from ..problems import INSURANCE, points_of
from ..progress import stamp_of
from ..skills import INDEX_PLAYS, READY_DEPARTURES, READY_RAISED_BETS, READY_ROUNDS, note_goal
from .marking import COUNTS, RAISED
from .speed import LEAST_OTHERS, in_time
from .verdict import failed_skills

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..progress import Progress, Run
    from .marking import Marking

_NUMBERS_KEPT = const(24)  # more exams than a single deck takes to make a lone player ready


def record(marking: "Marking", progress: "Progress") -> None:
    """Only a whole shoe counts, and only once, however often its report is read."""
    exam, passed = marking.exam, marking.passed()
    if progress.exams > exam.after or not marking.sitting.complete:
        return
    stamp, others = stamp_of(exam.rules), exam.rules.others
    progress.exams, progress.last_exam, progress.rounds_added = exam.after + 1, exam.number, 0
    for part, best in enumerate(progress.best_shares[:RAISED]):
        share = 100 * marking.right[part] // max(marking.asked[part], 1)
        progress.best_shares[part] = max(share, best)
    for _, _, _, problem in marking.missed:
        if problem:
            progress.review(problem, False)  # the strategy drill deals it again
    if not others:
        _take_back(marking, progress)
    run = progress.change_run(stamp, afresh=not (passed or others))
    if not passed:
        run.quick_exam = 0
    elif others >= LEAST_OTHERS and marking.asked[COUNTS] and in_time(exam.quick, exam.timed):
        run.quick_exam = 1
    if passed and exam.number not in run.passed_exams and not (others and _is_whole(run)):
        _add_pass(marking, progress, run)
    put_first(progress, stamp)
    note_goal(progress)


def _is_whole(run: "Run") -> bool:
    return (
        run.passed_rounds >= READY_ROUNDS
        and run.raised_bets >= READY_RAISED_BETS
        and run.departures[0] >= READY_DEPARTURES
    )


def _add_pass(marking: "Marking", progress: "Progress", run: "Run") -> None:
    run.passed_exams = run.passed_exams[1 - _NUMBERS_KEPT :] + [marking.exam.number]
    progress.rounds_added = marking.sitting.rounds
    run.passed_rounds += marking.sitting.rounds
    run.raised_bets += marking.asked[RAISED]
    for made in marking.departures:
        held, missed = run.departures
        run.departures = [held + 1, missed + (not made)]
        if missed and not made:  # a second miss
            run.departures = [0, 0]
            INDEX_PLAYS.set_back(progress, marking.exam.rules)


def _take_back(marking: "Marking", progress: "Progress") -> None:
    """The cells and the index plays that were missed, and a quarter of each skill that failed."""
    rules, failed = marking.exam.rules, failed_skills(marking)
    cells = Cells(rules, progress)
    for _, _, row, problem in marking.missed:
        if problem and len(points_of(problem)) == 2 and problem[1] != INSURANCE:
            cells.miss(row, problem[3])
    for play in marking.missed_plays:
        Syllabus(rules, progress).score(play, False)
    for skill in () if marking.passed() else failed:
        skill.set_back(progress, rules)
    progress.failed_skill = failed[0].digit if failed else 0
