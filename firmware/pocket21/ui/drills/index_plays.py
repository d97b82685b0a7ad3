"""The index drill: a hand and a true count."""

from ...blackjack.question import ACCEPT, CHOICE_NAMES
from ...compat import const
from ...course.index_plays import Syllabus, problem_for
from ...course.marks import ABOVE, BELOW, LEARNED
from ...course.skills import INDEX_PLAYS
from ...strategy import book, indices
from ..canvas import Canvas
from ..glyphs import BOLD
from ..layout import BODY_LINES, LINE, TOP, WIDTH, line_y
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
_AT_ONCE = const(3)  # plays that are taught and not yet learned
_CELLS_A_SAVE = const(40)  # of the search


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
    pages = (
        ("INDEX PLAYS", "With the count, a few plays change. The index is the true count from which"
         " to make the new play. Below it, make the other."),
        ("THE BEST FIRST", "Learn the 18 worth most, three at a time. Get each right on both sides"
         " of its index, without its rule in view. HELP lists yours."),
    )  # fmt: skip

    def __init__(self, session: "Session") -> None:
        super().__init__(session)
        self.syllabus = Syllabus(self.rules, self.progress)
        self._at = -1  # the place of the play that is asked
        self._missed = False
        self.deal()

    def deal(self) -> None:
        self.set_task(self._deal())

    def _deal(self) -> "Iterator[object]":
        syllabus = self.syllabus
        while not syllabus.settled:
            yield from syllabus.search(1)
        if self.review or not self._missed:  # or else that play is asked again
            self._at = self._choose_play([syllabus.marks_of(at) for at in self._places()])
        self.play, counts = syllabus.settled[self._at]
        shown, index = syllabus.marks_of(self._at), self.play.index
        if shown & ABOVE and not shown & BELOW:
            counts = range(counts[0], index)
        elif shown & BELOW and not shown & ABOVE:
            counts = range(index, counts[-1] + 1)
        self.count = counts[self.generator.below(len(counts))]
        decision = self.lay_out(problem_for(self.generator, self.rules, self.play))
        self.tip = () if shown else ("NEW PLAY",) + self._rule(decision)
        yield None
        while syllabus.percent() < 100:
            yield from syllabus.search(_CELLS_A_SAVE)
            self.leave()

    def _choose_play(self, marks: "list[int]") -> int:
        """A new one, unless enough are in hand. Else mostly one of those, but not the last."""
        if self.review:
            return self.review.play(marks)
        below = self.generator.below
        in_hand = [at for at, shown in enumerate(marks) if 0 < shown < LEARNED]
        if 0 in marks and len(in_hand) < _AT_ONCE:
            return marks.index(0)
        taught = [at for at, shown in enumerate(marks) if shown]
        for places in (in_hand if below(4) else [], taught):
            others = [at for at in places if at != self._at]
            if others:
                return others[below(len(others))]
        return taught[0]

    def _places(self) -> range:
        return range(len(self.syllabus.settled))

    def leave(self) -> None:
        """What the search has found is kept."""
        self.syllabus.keep()
        self.save()

    def close(self) -> None:
        self.leave()
        super().close()

    def judge(self, decision: "Decision") -> None:
        play = self.play
        self.expected = play.above if self.count >= play.index else play.below
        self.remark = self.headline()
        choice = min(decision.answer, ACCEPT) if decision.limit else decision.answer
        self._missed = choice != self.expected
        self.conclude(not self._missed, not decision.helped)

    def score(self, right: bool) -> None:
        side = ABOVE if self.count >= self.play.index else BELOW
        self.syllabus.keep(settled_only=True)
        self.syllabus.score(self._at, right, 0 if self.tip else side)

    def own_pages(self) -> "list[Page]":
        syllabus = self.syllabus
        lessons = [
            syllabus.settled[at] for at in self._places() if at == self._at or syllabus.marks_of(at)
        ]
        starts = range(0, len(lessons), _PLAYS_A_PAGE)
        return [_list_page(lessons[at : at + _PLAYS_A_PAGE]) for at in starts]

    def headline(self) -> str:
        return "TRUE COUNT " + signed(self.count)

    def draw_lesson(self, canvas: Canvas, decision: "Decision") -> None:
        for y, line in zip(LESSON, self._rule(decision)):
            canvas.write(0, y, line)

    def _rule(self, decision: "Decision") -> "tuple[str, str]":
        play = self.play
        above = "%s from %s up," % (choice_label(decision, play.above), signed(play.index))
        return above, choice_label(decision, play.below) + " below that."
