"""The index drill: a hand and a true count."""

from ...blackjack.question import ACCEPT, CHOICE_NAMES
from ...compat import const
from ...course.index_plays import Syllabus, plays_earned, problem_for
from ...course.skills import INDEX_PLAYS
from ...strategy import book, indices
from ...strategy.count import SPREAD
from ..canvas import Canvas
from ..glyphs import BOLD
from ..layout import BODY_LINES, LINE, TOP, WIDTH, draw_meter, line_y
from ..table.choices import choice_label
from ..text import signed
from .hand_drill import LESSON, HandDrill

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ...blackjack.question import Decision
    from ...course.index_plays import Lesson
    from ..pages import Page
    from ..session import Session

_PLAYS_A_PAGE = const(4)  # and a footnote
_PLAY_X = const(45)
_INDEX_X = const(91)  # where it ends


def _list_page(lessons: "list[Lesson]") -> "Page":
    def draw(canvas: Canvas) -> None:
        canvas.clear()
        canvas.write(0, TOP, "YOUR PLAYS", BOLD)
        canvas.write(_PLAY_X, LINE, "play")
        canvas.right(_INDEX_X, LINE, "from")
        if not canvas.unsaved:  # that sign stands here
            canvas.right(WIDTH, LINE, "else")
        for line, (play, _) in enumerate(lessons):
            hand = "%s v %s" % (book.row_name(play.row), book.card_name(play.up))
            hand = hand.replace("10,10", "10s") + "*" * play.fallback
            below, above = [CHOICE_NAMES[each] for each in (play.below, play.above)]
            y = line_y(line)
            canvas.write(0, y, "Insure?" if play.row == indices.INSURANCE else hand)
            canvas.write(_PLAY_X, y, above.replace("ender", "."))
            canvas.right(_INDEX_X, y, signed(play.index), BOLD)
            canvas.right(WIDTH, y, below.replace("ender", "."))
        if any(play.fallback for play, _ in lessons):
            canvas.write(0, line_y(BODY_LINES - 1), "* with three cards or more")

    return draw


class IndexDrill(HandDrill):
    name = "index_plays"
    skill = INDEX_PLAYS

    def __init__(self, session: "Session") -> None:
        super().__init__(session)
        self._syllabus = Syllabus(self.rules, SPREAD)  # one list for a table, whatever the spread
        self._taught = self._syllabus.restore(self.progress)
        self._missed = False
        self._percent = 0  # of the search, while a question waits for it
        self.deal()

    def deal(self) -> None:
        self.start_task(self._deal())

    def _deal(self) -> "Iterator[object]":
        """A missed play is asked again at once. Else a new one comes, or mostly a recent one."""
        syllabus, below = self._syllabus, self.generator.below
        earned = plays_earned(INDEX_PLAYS.points(self.progress))
        wanted = max(self._taught, min(self._taught + (not self._missed), earned))
        while len(syllabus.settled) < wanted and syllabus.percent() < 100:
            yield from syllabus.search(1)
            self._percent = syllabus.percent()
            yield True
        self._percent, wanted = 0, min(wanted, len(syllabus.settled))
        new, self._taught = wanted > self._taught, wanted
        if not self._missed:
            self._at = wanted - 1 if new else max(below(wanted), below(wanted))
        self.play, counts = syllabus.settled[self._at]
        self.count = counts[below(len(counts))]
        decision = self.lay_out(problem_for(self.generator, self.rules, self.play))
        self.tip = ("NEW PLAY",) + self._rule(decision) if new else ()
        yield None
        yield from syllabus.search(999)

    def watched(self) -> bool:
        return self._percent > 0

    def judge(self, decision: "Decision") -> None:
        play = self.play
        self.expected = play.above if self.count >= play.index else play.below
        self.remark = self.headline()
        choice = min(decision.answer, ACCEPT) if decision.limit else decision.answer
        self._missed = choice != self.expected
        self.conclude(not self._missed, not decision.helped)

    def score(self, right: bool) -> None:
        self._syllabus.keep(self.progress)
        self.progress.plays_taught = self._taught
        super().score(right)

    def own_pages(self) -> "list[Page]":
        lessons = self._syllabus.settled[: self._taught]
        starts = range(0, len(lessons), _PLAYS_A_PAGE)
        return [_list_page(lessons[at : at + _PLAYS_A_PAGE]) for at in starts]

    def headline(self) -> str:
        return "TRUE COUNT " + signed(self.count)

    def draw_question(self, canvas: Canvas) -> None:
        super().draw_question(canvas)
        if self._percent:
            canvas.write(0, line_y(1), "Finding your table's plays")
            draw_meter(canvas, 0, line_y(3), WIDTH, self._percent, 100)

    def draw_lesson(self, canvas: Canvas, decision: "Decision") -> None:
        for y, line in zip(LESSON, self._rule(decision)):
            canvas.write(0, y, line)

    def _rule(self, decision: "Decision") -> "tuple[str, str]":
        play = self.play
        above = "%s from %s up," % (choice_label(decision, play.above), signed(play.index))
        return above, choice_label(decision, play.below) + " below that."
