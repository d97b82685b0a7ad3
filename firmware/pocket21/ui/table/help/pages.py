"""HELP at a table starts with the moment at hand. After these pages comes the manual."""

from ....blackjack.question import Decision
from ....blackjack.seat import BUY_IN
from ....blackjack.table import Table
from ....keys import YES
from ....strategy import book
from ...canvas import Canvas
from ...layout import BODY_LINES, draw_footer, draw_prose, draw_title, line_y
from ...pages import Confirm, Pager
from ...text import money
from ..choices import answer_for, choice_label
from ..flags import whose
from .explanations import AT_PROMPT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from ...pages import Page
    from ...session import Session


class TableHelp(Pager):
    """At a decision, whose reason is known by now: that and the odds. Otherwise: the receipt."""

    table: Table

    def __init__(
        self,
        session: "Session",
        table: Table,
        end_game: "Callable[[], None]",
        open_manual: "Callable[[], None]",
    ) -> None:
        super().__init__(session, ())
        self._end_game = end_game
        self._open_manual = open_manual
        self._book = -1  # the strategy card's choice, once it is known
        self._edge: int | None = None
        question = table.question
        topic = AT_PROMPT.get(question.prompt if question else "")
        topics: list[Page] = [topic] if topic else []
        if isinstance(question, Decision):
            self.pages = self._coach_pages(question) + self._card_pages(table) + topics
            self._search(self._look_up(question))
        else:
            self.pages = topics + self._standing_pages(table)
            self.turn_to(0)

    def press(self, key: int) -> None:
        question, session = self.table.question, self.session
        if isinstance(question, Decision) and not self.index and answer_for(question, key) >= 0:
            self.close()
            self.back.press(key)
        elif key == YES and self._offers_to_end():
            self.close()
            prose = "You leave this table for good. The next game starts at %s." % money(BUY_IN)
            if session.saves.of(self.table.rules.game).table() is not self.table:
                prose = "No card has been dealt at this new table, so your last game is still kept."
            session.show(Confirm(session, "END THE GAME?", prose, self._end_game))
        else:
            super().press(key)

    def close(self) -> None:
        self._search(None)
        super().close()

    def turn_to(self, index: int) -> None:
        if index == len(self.pages):
            self.close()
            self._open_manual()
            return
        super().turn_to(index)
        if self.table.between_rounds():
            # The edge takes seconds of battery, so it is worked out only while its page shows.
            wanted = self.index == len(self.pages) - 1 and self._edge is None
            self._search(self._find_edge() if wanted else None)

    def draw_footer(self, canvas: Canvas) -> None:
        if self._offers_to_end():
            canvas.keys(0, line_y(BODY_LINES - 1), "YES", "END THE GAME")
        back = ("0", "BACK") if self.index else ("CLEAR", "CLOSE")
        more = "WHY" if isinstance(self.table.question, Decision) and not self.index else "MORE"
        draw_footer(canvas, *(back + ("HELP", more if self.pages[self.index + 1 :] else "TOPICS")))

    def _search(self, task: "Iterator[None] | None") -> None:
        """Beside these pages, a Pico W has no room for a copy of a search that was given up."""
        self.session.mentor.drop_search()
        self.task = task

    def _coach_pages(self, decision: Decision) -> "list[Page]":
        from .advice import draw_advice

        def draw_reason(canvas: Canvas) -> None:
            assert decision.advice
            best, prose = decision.advice.best, decision.reason
            label = choice_label(decision, best)
            if self._book not in (-1, best):
                usual = choice_label(decision, self._book).lower()
                prose += "\nUsually you would %s, but with the cards left, %s." % (
                    usual,
                    label.lower(),
                )
            draw_title(canvas, "%sWHY %s?" % (who, label))
            draw_prose(canvas, prose)

        who = whose(self.table, decision.seat)
        show_count = self.session.settings["show_count"]
        return [lambda canvas: draw_advice(canvas, decision, show_count, who=who), draw_reason]

    def _look_up(self, decision: Decision) -> "Iterator[None]":
        self._book = yield from book.choose(decision)

    def _standing_pages(self, table: Table) -> "list[Page]":
        from .receipt import receipt_pages
        from .standing import draw_standing

        def draw(canvas: Canvas) -> None:
            draw_standing(canvas, table, self.session.settings["show_count"], self._edge)

        receipts = receipt_pages(table.round, BODY_LINES - 1, BODY_LINES) if table.round else []
        return receipts + self._card_pages(table) + [draw]

    def _card_pages(self, table: Table) -> "list[Page]":
        if not table.rules.others:
            return []
        from .cards import card_pages

        return card_pages(table)

    def _offers_to_end(self) -> bool:
        question = self.table.question
        return bool(not self.index and question and question.prompt == "bet")

    def _find_edge(self) -> "Iterator[None]":
        from ....strategy.coach.edge import edge

        yield
        self._edge = yield from edge(self.table.rules, self.table.next_shoe())
