"""A drill whose question is a hand, answered as at the table."""

from ...blackjack.cards import hand_of
from ...compat import const
from ...course.problems import deal_problem
from ...keys import CLEAR, ENTER, NO, YES
from ..canvas import Canvas
from ..glyphs import BOLD
from ..layout import (
    BODY,
    LINE,
    TOP,
    WIDTH,
    bold_if_it_fits,
    draw_footer,
    draw_meter,
    first_that_fits,
    line_y,
)
from ..table.choices import answer_for, choice_label, draw_choices, draw_question
from ..table.hands import LARGE, MEDIUM, TALL, draw_card, draw_hands, view_of
from .drill import Drill

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...blackjack.question import Decision
    from ..table.hands import View

LESSON = (36, 46)

_HAND_ROOM = const(86)
_HELP_WHY = const(43)  # its width
_CARDS_X = const(22)  # where a hand's first card lies


class HandDrill(Drill):
    """A subclass has `deal`, `judge`, `headline` and `draw_lesson`.

    `deal` calls `lay_out`, at once or in a task. Until then the table is clear.
    """

    decision: "Decision | None" = None
    answered = False
    expected = 0  # the right choice, for the verdict
    remark = ""  # under the verdict
    tip: "tuple[str, ...]" = ()  # a title and two lines that teach what this question needs

    def lay_out(self, problem: bytes) -> "Decision":
        self.decision, self._up = deal_problem(self.generator, self.rules, problem)
        self.answered, self.remark = False, ""
        self.session.stale = True
        self.session.pace.ask()
        return self.decision

    def judge(self, decision: "Decision") -> None:
        """Set `expected` and `conclude`, now or in a task."""
        raise NotImplementedError

    def headline(self) -> str:
        """What stands beside the dealer's card."""
        raise NotImplementedError

    def draw_lesson(self, canvas: Canvas, decision: "Decision") -> None:
        """The lines LESSON, under the cards of a verdict."""
        raise NotImplementedError

    def go_on(self) -> None:
        """The table is cleared first, which also tells a new hand from one like it."""
        self.decision = None
        super().go_on()

    def animating(self) -> bool:
        """No answer counts while a hand or a grade is worked out."""
        return self.right is None and (self.answered or not self.decision)

    def takes_early(self, key: int) -> bool:
        """Working out a hand can take a while, and the player need not wait to leave."""
        return key == CLEAR and not self.decision

    def press(self, key: int) -> None:
        super().press(ENTER if self.right is not None and key in (YES, NO) else key)

    def answer(self, key: int) -> bool:
        decision = self.decision
        if not decision or self.answered or answer_for(decision, key) < 0:
            return False
        decision.answer, self.answered = answer_for(decision, key), True
        self.judge(decision)
        return True

    def help(self) -> None:
        if self.decision and not self.answered:
            self.decision.helped = True
        super().help()

    def draw_question(self, canvas: Canvas) -> None:
        decision = self.decision
        canvas.clear()
        canvas.keys(canvas.room(TOP) - 51, TOP, "CLEAR", "BACK")
        if not decision:
            return
        cards, total, soft, _ = view_of(hand_of(decision.cards))
        shown = self.session.settings["drill_total"]
        view = cards, total * shown, soft and shown, ""
        if self.tip:
            canvas.write(0, TOP, self.tip[0], BOLD)
            self._draw_table_name(canvas, canvas.write(0, LINE, self.headline()))
            self._draw_in_a_row(canvas, view, BODY)
            canvas.write(0, line_y(2), self.tip[1])
            canvas.write(0, line_y(3), self.tip[2])
        else:
            draw_card(canvas, self._up, _CARDS_X, TOP, LARGE)
            x = _CARDS_X + LARGE + 2
            end = canvas.write(x, LINE if canvas.battery_low else TOP, "DEALER")
            self._draw_table_name(canvas, end if canvas.battery_low else x)
            canvas.right(WIDTH, BODY, self.headline(), BOLD)
            draw_hands(canvas, [view], 0, 0, TALL, _HAND_ROOM, True)
            self._draw_meter(canvas)
        if not self.answered:
            draw_choices(canvas, decision)
            draw_question(canvas, decision, 0, "", "PRACTICE" * decision.helped or "HELP")

    def draw_verdict(self, canvas: Canvas) -> None:
        decision = self.decision
        assert decision
        if self.draw_grade(canvas, decision) < canvas.room(LINE) - _HELP_WHY:
            canvas.keys(canvas.room(LINE) - _HELP_WHY, LINE, "HELP", "WHY")
        self._draw_in_a_row(canvas, view_of(hand_of(decision.cards)), BODY + 2)
        self.draw_lesson(canvas, decision)
        draw_footer(canvas, "CLEAR", "BACK", "ENTER", "NEXT")

    def draw_grade(self, canvas: Canvas, decision: "Decision", offer_help: bool = False) -> int:
        """Starts a verdict with its top two lines. Returns where the second one is free."""
        label = choice_label(decision, self.expected)
        canvas.clear()
        if self.right:
            canvas.write(0, TOP, "RIGHT: " + label, BOLD)
        else:
            x, best = canvas.write(0, TOP, "WRONG") + 2, "BEST: " + label
            x = canvas.write(x, TOP, best, bold_if_it_fits(canvas.room(TOP) - x, best))
            if offer_help and x < canvas.room(TOP) - 22:
                canvas.right(canvas.room(TOP), TOP, "HELP")
        return canvas.write(0, LINE, "PRACTICE" if decision.helped else self.remark)

    def _draw_table_name(self, canvas: Canvas, free_from: int) -> None:
        room = canvas.room(LINE)
        name = first_that_fits(room - free_from, self.table_name, self.table_name.split()[0], "")
        canvas.right(room, LINE, name)

    def _draw_meter(self, canvas: Canvas) -> None:
        """There is none until something counts: the coach may still be finding the card."""
        percent, x = self.percent(), _HAND_ROOM + 6
        if percent:
            canvas.right(WIDTH, line_y(2), "review" if self.review else "%d%%" % percent)
            draw_meter(canvas, x, line_y(3) + 1, WIDTH - x, percent, 100)

    def _draw_in_a_row(self, canvas: Canvas, view: "View", y: int) -> None:
        draw_card(canvas, self._up, WIDTH - MEDIUM + 1, y, MEDIUM)
        canvas.right(WIDTH - MEDIUM - 2, y + 4, "DEALER")
        draw_hands(canvas, [view], -1, 0, y, _HAND_ROOM)
