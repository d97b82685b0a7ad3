"""The pages of an exam's report."""

from ...compat import const
from ...course.exam.speed import ANSWER_SECONDS, LEAST_OTHERS, QUICK_PERCENT, in_time
from ...course.skills import (
    EXAM,
    READY_DEPARTURES,
    READY_RAISED_BETS,
    READY_ROUNDS,
    has_casino_speed,
)
from .. import tunes
from ..canvas import Canvas
from ..glyphs import BOLD, TEXT
from ..layout import BODY_LINES, WIDTH, draw_line, draw_title, first_that_fits, line_y
from ..pages import Pager
from ..text import cents, share
from ..trainer.explanations import STANDARD
from .speed import SPEED_STANDARD, standing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...course.exam.verdict import Summary
    from ...course.progress import Progress
    from ..pages import Page
    from ..session import Session

_PARTS = ("Plays", "Counts", "Bets", "Raised")
_UNTESTED = "not tested"
# Where the columns of the marks end.
_RIGHT_X = const(69)
_SHARE_X = const(98)


def _verdict(summary: "Summary", progress: "Progress") -> str:
    if not summary["passed"]:
        return "FAILED" if summary["complete"] else "NOT FINISHED"
    if summary["others"] >= LEAST_OTHERS and not in_time(*summary["timing"]):
        return "PASSED, BUT SLOW"
    if summary["table"] != progress.table or EXAM.percent(progress) < 100:
        return "PASSED"
    quick = summary["others"] >= LEAST_OTHERS and has_casino_speed(progress)
    return "CASINO SPEED!" if quick else "YOU ARE READY"


def _cost(summary: "Summary") -> str:
    amount = cents(summary["cents"])
    label = first_that_fits(WIDTH - 6 * len(amount) - 2, "Cost in 100 rounds", "In 100 rounds")
    return label + "\t" + amount


def _others_cards(summary: "Summary") -> "list[Page]":
    """Only where that fits most of the wrong counts, and so is no chance."""
    right, asked, failed = summary["parts"][1]
    if not failed or 2 * summary["without_others"] <= asked - right:
        return []
    prose = "Of your wrong counts, %d of %d would be right without the other players' cards."
    prose += " Those count too."
    return [("COUNT EVERY CARD", prose % (summary["without_others"], asked - right))]


def _pace(summary: "Summary") -> "list[Page]":
    quick, timed = summary["timing"]
    if not timed:
        return []
    if not in_time(quick, timed):
        remark = "Too slow for casino speed,\nwhich takes %d%%." % QUICK_PERCENT
    elif summary["others"] < LEAST_OTHERS:
        remark = "Quick! Casino speed takes\nthat beside %d others." % LEAST_OTHERS
    elif not (summary["passed"] and summary["parts"][1][1]):
        remark = "Quick, but casino speed\ntakes a pass, counts and all."
    else:
        remark = "That is a quick exam."
    rows = "Plays and bets\t%d\nMade within %d seconds\t%s\n\n"
    return [("YOUR PACE", rows % (timed, ANSWER_SECONDS, share(quick, timed)) + remark)]


def _drills(summary: "Summary") -> "Page":
    topics = summary["topics"]
    if not topics:
        return "NO ERRORS", "This exam leaves nothing to drill."
    lines = ["%s (%d)\tdrill %d" % (topic, errors, digit) for topic, digit, errors in topics]
    lines += ["", "Your errors are in brackets."]
    if not all(summary["departures"]):  # the first page then has no room for it
        lines[-2:] = [lines[-1], _cost(summary)]
    return "DRILL NEXT", "\n".join(lines)


def _effect(summary: "Summary", progress: "Progress", missed: int) -> str:
    """What this exam did to the run, which has `missed` index plays."""
    if not summary["complete"]:
        return "Only a whole shoe counts."
    if not summary["passed"]:
        return "Beside others, these stay." if summary["others"] else "A failure restarts these."
    if summary["table"] != progress.table:
        return "All at this exam's own table."
    if not progress.rounds_added:
        ready = summary["others"] and EXAM.percent(progress) == 100
        return "You were ready already." if ready else "You had passed it before."
    if summary["departures"].count(False) > missed:
        return "2nd miss: index plays restart."
    return "Exam %d added %d rounds." % (summary["number"], progress.rounds_added)


def _so_far(label: str, count: int, needed: int, tested: bool) -> str:
    figure = "%d of %d" % (min(count, needed), needed)
    return label + "\t" + (figure if count or tested else _UNTESTED)


def _tally(summary: "Summary", progress: "Progress") -> "Page":
    """A failed exam is not searched for index plays, so it may have tested some."""
    run = progress.run_at(summary["table"])
    held, missed = run.departures
    tested = bool(summary["departures"]) or not summary["passed"]
    lines = (
        _so_far("Rounds passed", run.passed_rounds, READY_ROUNDS, True),
        _so_far("Raised bets", run.raised_bets, READY_RAISED_BETS, summary["parts"][3][1] > 0),
        _so_far("Index plays" + " asked" * bool(held), held, READY_DEPARTURES, tested),
        "  missed (1 allowed)\t1" * missed,
        _effect(summary, progress, missed),
    )
    return "TOWARDS READY", "\n".join(lines)


def _missed_hands(hands: "list[str]") -> "list[Page]":
    """A hand has up to three lines, which stay together."""
    bodies: list[str] = []
    for hand in hands:
        if not bodies or (bodies[-1] + hand).count("\n") + 2 > BODY_LINES:
            bodies.append("You had\tBest was")
        bodies[-1] += "\n" + hand
    return [("MISSED HANDS", body) for body in bodies]


class ReportPages(Pager):
    def __init__(self, session: "Session", summary: "Summary") -> None:
        progress = session.saves.progress
        self._summary = summary
        self._verdict = _verdict(summary, progress)
        # Speed is the next goal of a learner who is ready. Where it was tested, it comes first.
        aspiring = summary["others"] > 0 or EXAM.percent(progress) == 100
        speed = _pace(summary) + [standing(progress)] if aspiring else []
        first = summary["others"] >= LEAST_OTHERS and summary["passed"]
        pages: list[Page] = [self._draw_marks]
        pages += _others_cards(summary) + speed * first
        pages += [_drills(summary), _tally(summary, progress)]
        pages += _missed_hands(summary["missed"]) + speed * (not first)
        if max(progress.best_shares):
            bests = ["%s\t%d%%" % best for best in zip(_PARTS, progress.best_shares)]
            pages.append(("BEST OF ALL EXAMS", "\n".join(bests)))
        pages += list(STANDARD + SPEED_STANDARD * aspiring)
        super().__init__(session, pages, "report")
        session.play(tunes.BLACKJACK if summary["passed"] else tunes.TIE)

    def takes_early(self, key: int) -> bool:
        return False

    def leave(self) -> None:
        """Until the report has been seen and left, the exam is still waiting."""
        self.session.saves.exam.finish()

    def close(self) -> None:
        self.leave()
        super().close()

    def _draw_marks(self, canvas: Canvas) -> None:
        summary = self._summary
        departures = summary["departures"]
        rows = [
            (label, right, asked, "FAIL" if failed else "ok")
            for label, (right, asked, failed) in zip(_PARTS, summary["parts"])
        ]
        draw_title(canvas, self._verdict)
        if all(departures):
            draw_line(canvas, line_y(4), _cost(summary))
        else:
            if summary["by_card"]:  # or all plays could be right beside one that was missed
                rows[0] = ("Basic",) + rows[0][1:]
            rows.insert(1, ("Index", sum(departures), len(departures), "MISS"))
        for line, (label, right, asked, mark) in enumerate(rows):
            y = line_y(line)
            canvas.write(0, y, label)
            if asked:
                canvas.right(_RIGHT_X, y, "%d/%d" % (right, asked))
                canvas.right(_SHARE_X, y, share(right, asked))
                canvas.right(WIDTH, y, mark, TEXT if mark == "ok" else BOLD)
            else:
                canvas.right(WIDTH, y, _UNTESTED)
