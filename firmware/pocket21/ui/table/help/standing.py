"""HELP between rounds. Its last page says how the game stands, and its first offers to end it."""

from ....blackjack.cards import hi_lo
from ....blackjack.seat import BUY_IN
from ....keys import YES
from ....strategy.count import true_count
from ...canvas import Canvas
from ...layout import BODY_LINES, draw_prose, draw_title, line_y
from ...pages import Confirm
from ...text import GAME_NAMES, count_words, money, percent
from ..captions import signed
from .pages import TableHelp

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from ...pages import Page
    from ...session import Session


class StandingHelp(TableHelp):
    def __init__(
        self,
        session: "Session",
        first_pages: "list[Page]",
        end_game: "Callable[[], None]",
        open_manual: "Callable[[], None]",
    ) -> None:
        super().__init__(session, open_manual)
        self._end_game = end_game
        self._edge: int | None = None
        self.pages = first_pages + [self._draw_standing]
        self.turn_to(0)

    def press(self, key: int) -> None:
        session = self.session
        if key == YES and self._offers_to_end():
            self.close()
            prose = "You leave this table for good. The next game starts at %s." % money(BUY_IN)
            if session.saves.of(self.table.rules.game).table() is not self.table:
                prose = "No card has been dealt at this new table, so your last game is still kept."
            session.show(Confirm(session, "END THE GAME?", prose, self._end_game))
        else:
            super().press(key)

    def close(self) -> None:
        self.set_task(None)
        super().close()

    def turn_to(self, index: int) -> None:
        """The edge takes seconds of battery, so it is worked out only while its page shows."""
        wanted = index == len(self.pages) - 1 and self._edge is None and self.table.between_rounds()
        self.set_task(self._find_edge() if wanted else None)
        super().turn_to(index)

    def draw_footer(self, canvas: Canvas) -> None:
        if self._offers_to_end():
            canvas.keys(0, line_y(BODY_LINES - 1), "YES", "END THE GAME")
        super().draw_footer(canvas)

    def _offers_to_end(self) -> bool:
        question = self.table.question
        return bool(not self.index and question and question.prompt == "bet")

    def _find_edge(self) -> "Iterator[None]":
        self.session.mentor.drop_search()  # beside these pages, a Pico W has no room for its copy
        from ....strategy.coach.edge import edge

        yield
        self._edge = yield from edge(self.table.rules, self.table.next_shoe())

    def _draw_standing(self, canvas: Canvas) -> None:
        table, edge = self.table, self._edge
        draw_title(canvas, GAME_NAMES[table.rules.game])
        rows = [] if table.round or not table.question else ["Close HELP to type a bet."]
        for index, seat in enumerate(table.seats if table.round else ()):
            label = "Won or lost" if len(table.seats) == 1 else "P%d won or lost" % (index + 1)
            rows.append(label + "\t" + signed(seat.bankroll - seat.bought - table.buy_in))
        if table.question:
            if table.shuffle_due():
                rows.append("Shuffle\tbefore the deal")
            else:
                rows.append("Cards in the shoe\t%d" % table.shoe.left)
            if self.session.settings["show_count"]:
                running = 0 if table.shuffle_due() else hi_lo(table.shoe.by_points)
                rows.append(count_words(running, running and true_count(running, table.shoe.left)))
            rows.append("Your edge next round\t" + ("..." if edge is None else percent(edge, "+")))
        draw_prose(canvas, "\n".join(rows))
