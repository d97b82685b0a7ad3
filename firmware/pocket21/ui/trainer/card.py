"""The strategy card, to browse."""

from ...course.cells import Cells
from ...course.skills import STRATEGY, follow_table
from ...keys import ENTER, NO
from ...strategy import book
from ..canvas import Canvas, measure
from ..glyphs import BOLD, TEXT
from ..layout import BAND, BODY_LINES, LINE, TOP, draw_footer, first_that_fits, line_y
from ..pages import Pager
from ..screen import Screen
from .card_rows import LEGEND, draw_row, draw_up_cards, fill_row
from .table_name import table_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..session import Session


class StrategyCard(Screen):
    name = "card"

    def __init__(self, session: "Session") -> None:
        super().__init__(session)
        progress = session.saves.progress
        self._rules = follow_table(progress, session.settings)
        self._table_name = table_name(session.settings)
        self._cells = Cells(self._rules, progress)
        self._dotted = STRATEGY.begun(progress)
        self._pages: list[list[int]] = []  # of rows
        self._parts: list[int] = []  # the page on which each kind of hand starts
        before = -1
        for row in book.rows(self._rules):
            kind = row & ~book.TOTAL
            if kind != before:
                self._parts.append(len(self._pages))
            if kind != before or len(self._pages[-1]) == BODY_LINES:
                self._pages.append([])
            self._pages[-1].append(row)
            before = kind
        self._turn_to(0)

    def press(self, key: int) -> None:
        if key in (ENTER, NO):
            self._turn_to(self._page + (1 if key == ENTER else -1))
        elif 0 < key <= len(self._parts):
            self._turn_to(self._parts[key - 1])
        else:
            super().press(key)

    def help(self) -> None:
        from .explanations import pages_of

        self.session.show(Pager(self.session, (LEGEND,) + pages_of(self.name)))

    def _turn_to(self, page: int) -> None:
        self._page = page % len(self._pages)
        self._shown: list[tuple[int, list[str]]] = [(row, []) for row in self._pages[self._page]]
        self._left = [0] * BODY_LINES  # of each row, a bit for each untested column
        self.set_task(self._fill())

    def _fill(self) -> "Iterator[object]":
        for row, cells in self._shown:
            for changed in fill_row(self._rules, row, cells):
                if not self._cells.card:  # a card that is known is drawn a page at a time
                    yield changed
        yield True
        for line, (row, _) in enumerate(self._shown if self._dotted else ()):
            for column, up in enumerate(book.UP_CARDS):
                self._left[line] |= (yield from self._cells.untested(row, up)) << column
            yield None

    def draw(self, canvas: Canvas) -> None:
        """Line by line, so that a new cell costs only its own row."""
        if canvas.region(TOP, BAND, self._page):
            self._draw_header(canvas)
        for index in range(BODY_LINES):
            row, cells = self._shown[index] if index < len(self._shown) else (0, [])
            left = self._left[index]
            if canvas.region(line_y(index), LINE, (row, len(cells), left)) and row:
                draw_row(canvas, line_y(index), row, cells, 0, left)
        if canvas.region(line_y(BODY_LINES), LINE, self._page):
            page = self._page_number() * (len(self._pages) <= 9)
            draw_footer(canvas, "CLEAR", "BACK", "ENTER", "MORE", note=page)

    def _page_number(self) -> str:
        return "%d/%d" % (self._page + 1, len(self._pages))

    def _draw_header(self, canvas: Canvas) -> None:
        first = self._shown[0][0]
        title = "PAIRS" if first & book.PAIR else "SOFT" if first & book.SOFT else "HARD"
        if self._rules.five_cards_win:
            title = "%d-CARD %s" % (book.row_size(first), title)
        x = canvas.write(0, TOP, title, BOLD)
        room, name = canvas.room(TOP), self._table_name
        if len(self._pages) > 9:  # the footer has no room for such a number
            room, name = canvas.right(room, TOP, self._page_number()) - 2, name.split()[0]
        elif x + measure(TEXT, name + "  HELP") <= room:
            room = canvas.right(room, TOP, "HELP") - 2
        canvas.write(x, TOP, first_that_fits(room - x, name, ""))
        draw_up_cards(canvas, LINE)
