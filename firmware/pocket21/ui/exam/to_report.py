"""The way to an exam's report. It is apart, so that the screen left behind can be forgotten."""

from ..activity import open_activity

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...course.sitting import Exam
    from ..screen import Screen
    from ..session import Session


def go_to_report(session: "Session", exam: "Exam", stack: "list[int] | None") -> None:
    """Closes the screen that is shown. `stack` is any stacked cards that the exam was dealt."""
    kept = exam.rules, exam.numbers, exam.terms  # an Exam would keep its old module in memory

    def opener(session: "Session") -> "Screen":
        from ...course.marking import Marking
        from ...course.sitting import Exam
        from .report import Report

        return Report(session, Marking(Exam(*kept), stack), None)

    session.screen.close()
    session.show(open_activity(session, "report", "MARKING", opener))
