"""HELP at a table starts with the moment at hand. After these pages comes the manual."""

from ....blackjack.table import Table
from ...canvas import Canvas
from ...layout import draw_footer
from ...pages import Pager

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ...session import Session


class TableHelp(Pager):
    table: Table
    second_page = "MORE"  # what the first page calls it

    def __init__(self, session: "Session", open_manual: "Callable[[], None]") -> None:
        super().__init__(session, ())
        self._open_manual = open_manual

    def turn_to(self, index: int) -> None:
        if index == len(self.pages):
            self.close()
            self._open_manual()
        else:
            super().turn_to(index)

    def draw_footer(self, canvas: Canvas) -> None:
        back = ("0", "BACK") if self.index else ("CLEAR", "CLOSE")
        more = "MORE" if self.index else self.second_page
        draw_footer(canvas, *(back + ("HELP", more if self.pages[self.index + 1 :] else "TOPICS")))
