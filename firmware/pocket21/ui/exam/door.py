"""The way into the exam: its number, the one that is waiting, or the last report."""

from ...blackjack.generator import Generator
from ...blackjack.rules import CASINO, Rules
from ...course.exam.choosing import NUMBERS, choose_number
from ...course.exam.sitting import FIRST_ANSWER, GRADE_BY, Exam, Sitting, bankroll_for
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
    from collections import abc
    from collections.abc import Iterator

    from ..session import Session


def _play_again(exam: Exam) -> "abc.Generator[None, None, Sitting]":
    sitting = Sitting(exam)
    for index in range(FIRST_ANSWER, len(exam.numbers)):
        yield
        answer = exam.numbers[index]
        if not sitting.accepts(answer):  # its cards were stacked
            exam.numbers = exam.numbers[:index]
            break
        sitting.answer(answer)
    return sitting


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
            self.set_task(self._resume(self._waiting))
        elif refusal := uncountable(self.session):  # only the waiting exam may go on
            self.session.show(refusal)
        else:
            self.set_task(self._start(number))

    def _start(self, number: int) -> "Iterator[None]":
        yield
        session, settings, waiting = self.session, dict(self.session.settings), self._waiting
        progress, told = session.saves.progress, ""
        if waiting and waiting.after >= progress.exams:  # it has not been marked
            sitting = yield from _play_again(waiting)
            if sitting.complete:
                self._sit(waiting, sitting, None, "THIS ONE NEEDS MARKING")
                return
            told = "A DEAL ENDS EXAM %d" % waiting.number * bool(sitting.table.round)
        settings["minutes"] = 0
        rules, spread, shape = Rules(CASINO, settings), settings["spread"], settings["ramp"]
        if number < 0:
            number = yield from choose_number(Generator(session.new_key()), rules, progress, shape)
        numbers = [number, GRADE_BY.index(settings["grade_by"]), spread]
        exam = Exam(rules, numbers, bankroll_for(rules, spread, shape), progress.exams, shape)
        if not self._last:  # an earlier exam gives way only at the first deal
            session.saves.exam.save(exam.kept())
        self._sit(exam, Sitting(exam, session.stack), session.stack and list(session.stack), told)

    def _resume(self, exam: Exam) -> "Iterator[None]":
        self._sit(exam, (yield from _play_again(exam)), None, "")

    def _sit(self, exam: Exam, sitting: Sitting, stack: "list[int] | None", told: str) -> None:
        def opener(session: "Session") -> Screen:
            from .table import ExamTable

            return ExamTable(session, exam, sitting, stack, told)

        open_step(self.session, self.name, "EXAM", opener)

    def draw(self, canvas: Canvas) -> None:
        typed = self._entry.text
        draw_title(canvas, "EXAM")
        canvas.right(min(canvas.room(TOP), canvas.room(LINE)), 3, "HELP")
        if self.task:
            canvas.write(0, line_y(2), "Taking your seat...")
            return
        waiting = self._waiting if self._goes_on() else None
        others = waiting.rules.others if waiting else self.session.settings["others"]
        company = "Beside %d other player%s." % (others, "s" * (others > 1))
        canvas.write(0, line_y(0), company if others else "Same number, same cards.")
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
