"""Marks an exam once its shoe is over. The coach is then forgotten, and the report's pages open."""

from ...course.exam.marking import Marking
from ...course.exam.sitting import Exam
from ...course.skills import follow_table
from ..activity import open_activity
from ..canvas import Canvas
from ..layout import WIDTH, draw_footer, draw_meter, draw_title, line_y
from ..screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...course.exam.sitting import Kept
    from ..session import Session


class Report(Screen):
    name = "report"

    def __init__(self, session: "Session", exam: "Kept", stack: "list[int] | None") -> None:
        super().__init__(session)
        self._marking = Marking(Exam(*exam), stack)
        self._shown = 0
        follow_table(session.saves.progress, session.settings)
        self.set_task(self._marking.finish(session.saves.progress))

    def work(self) -> bool:
        """The marks are recorded outside the task, because that imports, which needs the stack."""
        marking, session = self._marking, self.session
        if super().work():
            if marking.percent // 4 != self._shown:
                self._shown, session.stale = marking.percent // 4, True
            return True
        from ...course.exam.tally import record
        from ...course.exam.verdict import summary

        record(marking, session.saves.progress)
        session.saves.save_progress()
        open_activity(session, "report", summary(marking))
        return True

    def animating(self) -> bool:
        return True

    def watched(self) -> bool:
        return True  # or the handheld could fall asleep before a long marking ends

    def draw(self, canvas: Canvas) -> None:
        marking = self._marking
        searching = marking.marked == len(marking.exam.numbers) and marking.passed()
        draw_title(canvas, "MARKING")
        canvas.write(0, line_y(1), "Your table's index plays" if searching else "Your answers")
        draw_meter(canvas, 0, line_y(3), WIDTH, marking.percent, 100)
        draw_footer(canvas, "RESET", "MARK IT LATER")
