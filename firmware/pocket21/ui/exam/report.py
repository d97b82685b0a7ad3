"""Marks an exam once its shoe is over. The coach is then forgotten, and the report's pages open."""

from ...course.skills import follow_table
from ..activity import open_activity
from ..canvas import Canvas
from ..layout import WIDTH, draw_meter, draw_title, line_y
from ..pages import Pager

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ...course.marking import Marking, Summary
    from ..screen import Screen
    from ..session import Session


def standard() -> "tuple[str, str]":
    from ..trainer.explanations import STANDARD

    return STANDARD[0]


def _open_pages(session: "Session", summary: "Summary") -> None:
    def opener(session: "Session") -> "Screen":
        from .report_pages import ReportPages

        return ReportPages(session, summary)

    session.show(open_activity(session, "report", "MARKING", opener))


class Report(Pager):
    def __init__(
        self, session: "Session", marking: "Marking", under_way: "Iterator[object] | None"
    ) -> None:
        super().__init__(session, (self._draw_meter,), "report")
        self._marking = marking
        self._shown = 0
        follow_table(session.saves.progress, session.settings)
        self.start_task(marking.finish(session.saves.progress, under_way))

    def work(self) -> bool:
        """The marks are recorded outside the task, because that imports, which needs the stack."""
        marking, session = self._marking, self.session
        if super().work():
            if marking.percent // 4 != self._shown:
                self._shown, session.stale = marking.percent // 4, True
            return True
        marking.record(session.saves.progress)
        session.saves.save_progress()
        self.close()
        _open_pages(session, marking.summary(session.saves.progress))
        return True

    def takes_early(self, key: int) -> bool:
        return False

    def animating(self) -> bool:
        return True

    def watched(self) -> bool:
        return True  # or the handheld could fall asleep before a long marking ends

    def _draw_meter(self, canvas: Canvas) -> None:
        marking = self._marking
        searching = marking.marked == len(marking.exam.numbers) and marking.passed()
        draw_title(canvas, "MARKING")
        canvas.write(0, line_y(1), "Your table's index plays" if searching else "Your answers")
        draw_meter(canvas, 0, line_y(3), WIDTH, marking.percent, 100)
