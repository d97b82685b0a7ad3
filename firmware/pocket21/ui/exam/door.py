"""The way into the exam: its number, the one that is waiting, or the last report."""

from ...blackjack.generator import Generator
from ...blackjack.rules import CASINO, Rules
from ...course.choosing import NUMBERS, choose_number
from ...course.sitting import FIRST_ANSWER, GRADE_BY, Exam, Sitting, bankroll_for
from ...keys import ENTER, NO, YES
from .. import tunes
from ..activity import open_activity, open_step
from ..canvas import Canvas
from ..glyphs import BOLD
from ..layout import LINE, TOP, WIDTH, draw_footer, draw_line, draw_title, line_y
from ..pages import Pager
from ..screen import Entry, Screen
from ..trainer.uncountable import uncountable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..session import Session


class ExamDoor(Screen):
    name = "exam"

    def __init__(self, session: "Session") -> None:
        super().__init__(session)
        kept = session.saves.exam.last()
        self._last = Exam(*kept) if kept else None
        self._waiting = self._last if session.saves.exam_waiting() else None
        self._entry = Entry(6, session.pace)
        self._refused = False

    @property
    def pages(self) -> "tuple[tuple[str, str], ...]":
        from ..trainer.explanations import pages_of

        return pages_of(self.name)

    def takes_early(self, key: int) -> bool:
        return not self.task and self._entry.takes_early(key)

    def animating(self) -> bool:
        return self.task is not None

    def press(self, key: int) -> None:
        self._refused = False
        if key == NO and self._last and not self._waiting:
            open_activity(self.session, "marking", self._last.kept(), None)
        elif self._entry.press(ENTER if key == YES else key):
            pass
        elif key in (ENTER, YES):
            self._enter(key == ENTER and self._goes_on())
        else:
            super().press(key)

    def help(self) -> None:
        from ..trainer.explanations import STANDARD

        self.session.show(Pager(self.session, self.pages + STANDARD[1:]))

    def _goes_on(self) -> bool:
        """Whether ENTER goes on with the waiting exam, as it does when its number is typed."""
        return self._waiting is not None and self._entry.text in ("", str(self._waiting.number))

    def _enter(self, goes_on: bool) -> None:
        number = self._entry.take()
        if number >= NUMBERS:
            self._refused = True
            self.session.play(tunes.REFUSE)
            self.session.pace.ask()
        elif goes_on and self._waiting:
            self.start_task(self._resume(self._waiting))
        elif refusal := uncountable(self.session):  # only the waiting exam may go on
            self.session.show(refusal)
        else:
            self.start_task(self._start(number))

    def _start(self, number: int) -> "Iterator[None]":
        yield
        session, settings = self.session, dict(self.session.settings)
        settings["minutes"] = 0
        rules, progress, spread = (
            Rules(CASINO, settings),
            session.saves.progress,
            settings["spread"],
        )
        if number < 0:
            number = yield from choose_number(Generator(session.new_key()), rules, progress)
        terms = bankroll_for(rules, spread), int(settings["ramp"] == "steep"), progress.exams
        exam = Exam(rules, [number, GRADE_BY.index(settings["grade_by"]), spread], terms)
        if not self._last:  # an earlier exam gives way only at the first deal
            session.saves.exam.save(rules, exam.numbers, terms)
        self._sit(exam, Sitting(exam, session.stack), session.stack and list(session.stack))

    def _resume(self, exam: Exam) -> "Iterator[None]":
        sitting = Sitting(exam)
        for index in range(FIRST_ANSWER, len(exam.numbers)):
            yield
            answer = exam.numbers[index]
            if not sitting.accepts(answer):  # its cards were stacked
                exam.numbers = exam.numbers[:index]
                break
            sitting.answer(answer)
        self._sit(exam, sitting, None)

    def _sit(self, exam: Exam, sitting: Sitting, stack: "list[int] | None") -> None:
        def opener(session: "Session") -> Screen:
            from .table import ExamTable

            return ExamTable(session, exam, sitting, stack)

        open_step(self.session, self.name, "EXAM", opener)

    def draw(self, canvas: Canvas) -> None:
        typed = self._entry.text
        draw_title(canvas, "EXAM")
        canvas.right(min(canvas.room(TOP), canvas.room(LINE)), 3, "HELP")
        if self.task:
            canvas.write(0, line_y(2), "Taking your seat...")
            return
        canvas.write(0, line_y(0), "Same number, same cards.")
        canvas.write(0, line_y(1) + 3, "NUMBER? " + self._entry.shown(), BOLD)
        if self._refused:
            canvas.right(WIDTH, line_y(1) + 3, "0 TO 9999")
        elif not (typed or self._waiting):
            canvas.right(WIDTH, line_y(1) + 3, "or just ENTER")
        for index, line in enumerate(self._remarks()):
            draw_line(canvas, line_y(3 + index), line)
        enter = "GO ON" if self._goes_on() else "START"
        draw_footer(canvas, "CLEAR", "ERASE" if typed else "BACK", "ENTER", enter)

    def _remarks(self) -> "tuple[str, str]":
        last = self._last
        if not last:
            return "Play one whole shoe. Keep", "the count, and bet by it."
        if not self._waiting:
            return "", "NO|report of exam %d" % last.number
        if not self._goes_on():
            return "Exam %d is waiting. A new" % last.number, "one ends it at its first deal."
        anew = "start it afresh" if self._entry.text else "start any new one"
        return "ENTER|go on with exam %d" % last.number, "YES|" + anew
