"""Asks which table to learn for. That becomes the casino's table too."""

from ...blackjack.rules import CASINO
from ...blackjack.tables import TABLES, table_settings
from ...compat import const
from ...keys import ENTER
from ..canvas import Canvas
from ..glyphs import BOLD
from ..layout import BODY_LINES, draw_footer, draw_title, line_y
from ..pages import Pager
from ..screen import Screen
from .explanations import pages_of
from .table_name import table_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..session import Session

_ROWS = (len(TABLES) + 1) // 2  # in each of two columns
_COLUMN = const(64)


class WhichTable(Screen):
    name = "which_table"
    numbered = True

    def __init__(self, session: "Session", then: "Callable[[], None]") -> None:
        super().__init__(session)
        self._then = then

    def press(self, key: int) -> None:
        settings = self.session.settings
        if 0 < key <= len(TABLES):
            name, label, _ = TABLES[key - 1]
            settings["drill_game"] = CASINO
            if table_name(settings) != label:  # or else the player's own limits stay
                settings.update(table_settings(name))
            self.session.saves.save_settings()
        elif key != ENTER:
            super().press(key)
            return
        self.close()
        self._then()

    def help(self) -> None:
        self.session.show(Pager(self.session, pages_of(self.name)))

    def draw(self, canvas: Canvas) -> None:
        draw_title(canvas, "WHICH TABLE?")
        for index, (_, label, _) in enumerate(TABLES):
            x, y = _COLUMN * (index // _ROWS), line_y(index % _ROWS)
            canvas.write(x, y, str(index + 1), BOLD)
            canvas.write(x + 8, y, label)
        if _ROWS < BODY_LINES:
            canvas.write(0, line_y(BODY_LINES - 1), "Not sure? Press 2.")
        kept = table_name(self.session.settings).upper()
        draw_footer(canvas, "ENTER", "KEEP " + kept, note="HELP")
