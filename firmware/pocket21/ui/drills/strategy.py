"""The strategy drill: single decisions, graded as `grade_by` says."""

from ...blackjack.question import CHOICE_NAMES
from ...compat import const
from ...course.cells import Cells
from ...course.marks import show
from ...course.problems import any_problem, due_problem
from ...course.skills import STRATEGY
from ...strategy import book
from ...strategy.coach import advise
from ...strategy.grading import grade, hand_name
from ..canvas import Canvas, measure
from ..glyphs import TEXT
from ..layout import LINE, draw_footer, draw_prose, draw_title, line_y
from ..table.choices import choice_label
from ..table.help.why import find_reason
from ..text import cents
from ..trainer.card_rows import LEGEND, draw_row, draw_up_cards, fill_row
from .drill import NOVICE
from .hand_drill import LESSON, HandDrill

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from ...blackjack.question import Decision
    from ..pages import Page
    from ..screen import Screen
    from ..session import Session

_ANY_HAND = const(8)  # one new hand in so many is not an untested cell's, but may be longer
_BEATEN = "On average it beats your play. HELP shows the exact odds."
_TIP = ("BEST PLAY?", "YES hits: one more card.", "NO stands. HELP explains.")


class StrategyDrill(HandDrill):
    name = "drill"
    skill = STRATEGY
    # These are not in explanations.py, as the heap has no room for all that prose beside the coach.
    pages = (
        ("BASIC STRATEGY", "Each hand has one best play against the dealer's card. Key 6 in the"
         " menu shows them all. YES hits and NO stands, as at the table."),
        ("A MISS", "You see why, and its cost on a $100 bet. That hand comes back until you get it"
         " right three times."),
        LEGEND,
    )  # fmt: skip

    def __init__(self, session: "Session") -> None:
        super().__init__(session)
        self._card = Cells(self.rules, self.progress)
        self._problem = b""
        self.deal()

    def deal(self) -> None:
        self.set_task(self._deal())

    def _choose_problem(self) -> "Generator[None, None, bytes]":
        if self.review:
            return (yield from self.review.problem(self._card, self.generator))
        generator, kind = self.generator, self.session.settings["drill_hands"]
        problem = due_problem(generator, self.progress, self.rules, kind, self._problem)
        if not problem and generator.below(_ANY_HAND):
            problem = yield from self._card.problem(generator, kind)
        return problem or any_problem(generator, self.rules, kind)

    def _deal(self) -> "Iterator[object]":
        decision = self.lay_out((yield from self._choose_problem()))
        yield None
        yield from self._look_up(decision)  # now, so that the grade and HELP come at once
        yield from self._check_card()

    def lay_out(self, problem: bytes) -> "Decision":
        decision = super().lay_out(problem)
        self._problem, self._book = problem, -1
        self._cells: list[str] = []
        self.tip = _TIP if self.progress.asked < NOVICE and decision.prompt == "hit" else ()
        return decision

    def _look_up(self, decision: "Decision") -> "Iterator[None]":
        yield from find_reason(decision)
        self._book = yield from book.choose(decision)

    def _check_card(self) -> "Iterator[None]":
        if not self._card.card:
            yield from self._card.find_card()
            self.save()

    def judge(self, decision: "Decision") -> None:
        self.set_task(self._grade(decision))
        # After the look-up only an index takes long. Else the verdict is the key's own picture.
        if self._book >= 0 and self.session.settings["grade_by"] != "hi_lo":
            while self.right is None:
                self.work()

    def _grade(self, decision: "Decision") -> "Iterator[object]":
        yield from self._look_up(decision)
        found = yield from grade(decision, self.session.settings["grade_by"])
        self.expected = found.expected
        self.remark = "" if found.right else "IT COSTS " + cents(found.cents)
        self._printed = self._book  # the first play in the card's cell, open or not
        if decision.prompt == "hit":
            letters = yield from book.cell(self.rules, book.row_of(decision), decision.up)
            self._printed = book.LETTERS.index(letters[0])
        self._bit = yield from self._card.bit_for(decision, found.right)
        self.conclude(found.right, not decision.helped)
        yield True
        if not found.right and decision.prompt in ("hit", "double"):
            yield from fill_row(self.rules, book.row_of(decision), self._cells)
        yield from self._check_card()

    def score(self, right: bool) -> None:
        STRATEGY.score(self.progress, right)
        if self._bit >= 0:
            show(self.progress, self._bit, right)
        self.progress.add_answer(self._problem, right)

    def open_help(self, session: "Session") -> "Screen":
        pager = super().open_help(session)
        if self.decision and self._book < 0:
            pager.set_task(self._finish_look_up())
        return pager

    def _finish_look_up(self) -> "Iterator[object]":
        """By the drill's own task, as a Pico W has no room for a second search beside HELP."""
        for step in self.task or ():
            if self._book >= 0:
                return
            yield step

    def own_pages(self) -> "list[Page]":
        from ..table.help.advice import draw_advice

        decision = self.decision

        def draw(canvas: Canvas) -> None:
            if decision and decision.advice:
                draw_advice(canvas, decision, False, self._book, keyed=False)
            else:
                draw_title(canvas, "THE COACH")

        return [draw] if decision else []

    def headline(self) -> str:
        return "STREAK %d" % self.progress.streak

    def draw_verdict(self, canvas: Canvas) -> None:
        """A miss needs the room of the cards for its reason, so the hand is named instead."""
        decision = self.decision
        if self.right or not decision:
            super().draw_verdict(canvas)
            return
        name = hand_name(decision)
        if self.draw_grade(canvas, decision, True) + measure(TEXT, name) < canvas.room(LINE):
            canvas.right(canvas.room(LINE), LINE, name)
        draw_prose(canvas, decision.reason if self.expected == advise(decision).best else _BEATEN)
        self.draw_lesson(canvas, decision)
        draw_footer(canvas, "CLEAR", "BACK", "ENTER", "NEXT")

    def draw_lesson(self, canvas: Canvas, decision: "Decision") -> None:
        """Whatever differs from the card is explained. Otherwise a miss shows the card's row."""
        rows = LESSON if self.right else (line_y(3), line_y(4))
        says = "The card says %s," % choice_label(decision, self._book).lower()
        if self._book != self.expected:
            lines = (
                says,
                "but here this is as good." if self.right else "but the cards in view tip it.",
            )
        elif decision.prompt not in ("hit", "double"):
            lines = "", "No count? Never insure."
        elif self.right:
            lines = "", "Streak %d" % self.progress.streak
        elif self._printed != self._book:
            lines = (
                "The card says %s," % CHOICE_NAMES[self._printed],
                "but that takes two cards."
                if len(decision.cards) > 2
                else "but it is not offered.",
            )
        else:
            draw_up_cards(canvas, rows[0])
            draw_row(canvas, rows[1], book.row_of(decision), self._cells, decision.up)
            return
        if lines[0]:
            canvas.write(0, rows[0], lines[0])
        canvas.write(0, rows[1] - 4 * (not lines[0]), lines[1])
