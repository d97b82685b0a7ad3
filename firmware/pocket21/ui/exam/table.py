"""The exam's table: no coach, a discard tray, and now and then the count."""

from ...blackjack.cards import hi_lo
from ...compat import const
from ...course.exam.speed import ANSWER_SECONDS
from ...keys import ENTER
from ..activity import open_activity
from ..canvas import Canvas
from ..drills.count_entry import CountEntry
from ..drills.tray import draw_tray
from ..glyphs import BOLD
from ..layout import BAND, FOOTER, HINT, LINE, TOP, WIDTH, draw_title, line_y
from ..pages import Pager
from ..table.hands import TALL
from ..table.screen import TableScreen
from ..text import signed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...course.exam.sitting import Exam, Sitting
    from ..session import Session

_TRAY_X = const(102)  # between the longest hands and the battery's sign
_QUICK_MS = 1000 * ANSWER_SECONDS


class ExamTable(TableScreen):
    coached = False

    def __init__(
        self,
        session: "Session",
        exam: "Exam",
        sitting: "Sitting",
        stack: "list[int] | None",
        told: str,
    ) -> None:
        """`stack` is a copy of any stacked cards, for the marking. `told` shows until a key."""
        self._exam = exam
        self._sitting = sitting
        self._stack = stack
        self._count = CountEntry(session, self._take_count)
        self._told = told  # or what became of the last count
        self._slipped = False
        super().__init__(session, sitting.table)
        self.felt.title = "EXAM %d" % exam.number
        self.felt.corner = self._draw_corner
        if self._others_unseen():
            self.dealing.round = None  # so that it is dealt again
            self.play(self.dealing.follow(session.settings))

    def _others_unseen(self) -> bool:
        """Whether the exam may have been left while the others' hands were going by."""
        round_, sitting = self.table.round, self._sitting
        if not (round_ and round_.others) or self._exam.thinking_ms:
            return False
        if round_.settled and sitting.counted == sitting.rounds:
            return False
        return all(each.prompt in ("insurance", "even_money") for each in round_.decisions)

    def sit_down(self) -> None:
        """ENTER on SELECT GAME stays with the game played last."""

    def save(self) -> None:
        self.session.saves.exam.save(self._exam.kept())

    def follow_table(self) -> None:
        sitting, question = self._sitting, self.table.question
        sitting.follow_table()
        if not question or sitting.over():
            self.name = "exam_over"
        else:
            self.name = "count" if sitting.count_due else question.prompt

    def tick(self, elapsed_ms: int) -> bool:
        """The stopwatch runs while a question shows, and while HELP lies over it."""
        exam = self._exam
        if not self.animating():
            exam.thinking_ms = min(exam.thinking_ms + elapsed_ms, _QUICK_MS + 1)
        return super().tick(elapsed_ms)

    def leave(self) -> None:
        """RESET gives no time back."""
        if self.table.round and self._exam.thinking_ms:
            self.save()

    def answer(self, answer: int) -> None:
        exam = self._exam
        if self.table.round and self.name != "cash_desk":  # at the first bet, one reads the rules
            exam.timed += 1
            exam.quick += exam.thinking_ms <= _QUICK_MS
        self._note_answer(answer)
        super().answer(answer)

    def _note_answer(self, answer: int) -> None:
        self._exam.numbers.append(answer)
        self._exam.thinking_ms = 0

    def _take_count(self, count: int) -> None:
        """The player is put right, so that one slip does not fail the rest of the shoe."""
        running = hi_lo(self.table.shoe.by_points)
        self._slipped = count != running
        self._told = ("NO, THE COUNT IS " if self._slipped else "RIGHT: ") + signed(running)
        self._note_answer(count)
        self._sitting.answer(count)
        self.save()
        self.follow_table()
        self.session.pace.ask()

    def takes_early(self, key: int) -> bool:
        if self.name == "count":  # digits typed this early were meant as a bet
            return False
        return self.name != "exam_over" and super().takes_early(key)

    def press(self, key: int) -> None:
        self._told = ""
        if self.name == "count":
            self.finish_animation()
            self._count.press(key)
        elif self.name != "exam_over":
            super().press(key)
        elif key == ENTER:
            open_activity(self.session, "marking", self._exam.kept(), self._stack)

    def _open_help(self, session: "Session") -> Pager:
        from ..drills.ramp import ramp_pages
        from ..table.help.opening import sheet_pages
        from ..trainer.explanations import STANDARD

        exam = self._exam
        bets = ramp_pages(exam.rules, exam.spread, exam.shape)
        pages = sheet_pages(self.table) + [self._draw_close_look]
        return Pager(session, tuple(pages) + bets + STANDARD)

    def _discards(self) -> int:
        """A settled round's cards count as discards, though they are still in view."""
        table = self.table
        playing = self.dealing.running or not (table.round and table.round.settled)
        return 52 * table.rules.decks - table.shoe.left - playing * len(table.shoe.out)

    def _draw_corner(self, canvas: Canvas) -> None:
        if not canvas.unsaved:  # that sign stands here; HELP still shows the tray
            canvas.amend(LINE, 0)  # no region starts here, so the tray's words never double
            canvas.fill(_TRAY_X, TOP, 14, TALL, 0)
            draw_tray(canvas, self.table.rules.decks, self._discards(), _TRAY_X, TOP, TALL - 2)

    def _draw_close_look(self, canvas: Canvas) -> None:
        exam, rules = self._exam, self._exam.rules
        draw_title(canvas, "EXAM %d" % exam.number)
        draw_tray(canvas, rules.decks, self._discards())
        lines = (
            "%d deck%s in all." % (rules.decks, "s" * (rules.decks > 1)),
            "The tray has a mark",
            "for each of them.",
            "RESET leaves, and",
            "the exam waits.",
        )
        for index, line in enumerate(lines):
            canvas.write(27, line_y(index), line)

    def draw_prompt(self, canvas: Canvas, warning: str) -> None:
        if self.name not in ("count", "exam_over"):
            super().draw_prompt(canvas, warning or self._told * self._slipped)
            if self._told and not (warning or self._slipped):
                canvas.region(HINT, LINE, None)
                canvas.write(0, HINT, self._told)
            return
        canvas.region(HINT, BAND, None)
        if self.name == "count":
            canvas.keys(0, HINT, "NO", "MINUS", "ENTER", "OK")
            canvas.right(WIDTH, HINT, "HELP")
            self._count.draw(canvas, 0, FOOTER, "RUNNING COUNT?")
        else:
            canvas.write(0, HINT, self._told)
            canvas.write(0, FOOTER, "THE END", BOLD)
            canvas.keys(WIDTH - 64, FOOTER, "ENTER", "REPORT")
