"""The pages of an exam's report."""

from ...compat import const
from ...course.progress import Run
from ...course.skills import EXAM, READY_DEPARTURES, READY_RAISED_BETS, READY_ROUNDS
from .. import tunes
from ..canvas import Canvas
from ..glyphs import BOLD, TEXT
from ..layout import BODY_LINES, WIDTH, draw_title, first_that_fits, line_y
from ..pages import Pager
from ..text import cents
from ..trainer.explanations import STANDARD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...course.marking import Summary
    from ...course.progress import Progress
    from ..pages import Page
    from ..session import Session

_PARTS = ("Plays", "Counts", "Bets", "Raised")
_UNTESTED = "not tested"
# Where the columns of the marks end.
_RIGHT_X = const(69)
_SHARE_X = const(98)


def _so_far(label: str, count: int, needed: int, tested: bool = False) -> str:
    return (
        label + "\t" + ("%d of %d" % (min(count, needed), needed) if count or tested else _UNTESTED)
    )


def _tally(
    progress: "Progress", remark: str, raised: bool, failed: bool, departure_missed: bool
) -> "tuple[str, str]":
    """What has been shown so far, and what this exam did to that.

    A failed exam is not searched for index plays, so it may have tested some.
    """
    run = progress.runs[0] if progress.runs else Run()  # the last exam's
    held, missed = run.departures
    lines = [
        _so_far("Rounds passed", run.passed_rounds, READY_ROUNDS, True),
        _so_far("Raised bets", run.raised_bets, READY_RAISED_BETS, raised),
        _so_far(
            "Index plays" + ", 1 missed" * missed,
            held,
            READY_DEPARTURES,
            failed or departure_missed,
        ),
        remark,
    ]
    if departure_missed and not missed and progress.rounds_added:
        lines[3] = "You missed two index plays,\nso those start again."
    return "TOWARDS READY", "\n".join(lines)


class ReportPages(Pager):
    def __init__(self, session: "Session", summary: "Summary") -> None:
        progress = session.saves.progress
        number, complete, passed, departure_missed, self._cents, self._marks, topics, missed = (
            summary
        )
        self._verdict = "NOT READY YET" if complete else "NOT FINISHED"
        if not complete:
            remark = "adds no rounds:\nits shoe was not finished."
        elif not passed:
            remark = "was failed, so\nthese start again."
        else:
            self._verdict = "YOU ARE READY" if EXAM.percent(progress) == 100 else "PASSED"
            remark = "counts as %d more\nrounds passed." % progress.rounds_added
            if not progress.runs or progress.runs[0].table != progress.table:
                remark = "counts for its own\ntable, not the one now set."
            elif not progress.rounds_added:
                remark = "adds no rounds:\nyou have passed it before."
        drills = [
            "%s\tdrill %d" % (topic + " (%d)" % errors * bool(errors), digit)
            for topic, digit, errors in topics
        ]
        if any(errors for _, _, errors in topics):
            drills += ["", "Your errors are in brackets."]
        pages: list[Page] = [self._draw_marks, ("DRILL NEXT", "\n".join(drills))]
        remark, raised = "Exam %d %s" % (number, remark), self._marks[-1][1] > 0
        pages.append(_tally(progress, remark, raised, not passed, departure_missed))
        for at in range(0, len(missed), BODY_LINES - 1):
            hands = "\n".join(missed[at : at + BODY_LINES - 1])
            heading = "* 3 cards or more" if "*" in hands else "You missed"
            pages.append(("MISSED HANDS", heading + "\tBest was\n" + hands))
        if max(progress.best_shares):
            bests = ["%s\t%d%%" % best for best in zip(_PARTS, progress.best_shares)]
            pages.append(("BEST OF ALL EXAMS", "\n".join(bests)))
        super().__init__(session, pages + list(STANDARD), "report")
        session.play(tunes.BLACKJACK if passed else tunes.TIE)

    def takes_early(self, key: int) -> bool:
        return False

    def leave(self) -> None:
        """Until the report has been seen and left, the exam is still waiting."""
        self.session.saves.exam.finish()

    def close(self) -> None:
        self.leave()
        super().close()

    def _draw_marks(self, canvas: Canvas) -> None:
        draw_title(canvas, self._verdict)
        for part, (right, asked, failed) in enumerate(self._marks):
            y = line_y(part)
            canvas.write(0, y, _PARTS[part])
            if asked:
                canvas.right(_RIGHT_X, y, "%d/%d" % (right, asked))
                canvas.right(_SHARE_X, y, "%d%%" % (100 * right // asked))
                canvas.right(WIDTH, y, "FAIL" if failed else "ok", BOLD if failed else TEXT)
            else:
                canvas.right(WIDTH, y, _UNTESTED)
        room = canvas.right(WIDTH, line_y(4), cents(self._cents)) - 4
        canvas.write(0, line_y(4), first_that_fits(room, "Cost in 100 rounds", "In 100 rounds"))
