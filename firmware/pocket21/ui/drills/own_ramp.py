"""Types a player's own ramp: a bet for each true count, drawn as bars."""

from ...blackjack.rules import CASINO, Rules
from ...compat import const
from ...keys import ENTER, NO, YES
from ...saving.own_ramp import MOST_UNITS, TOP_COUNT, bet_from, text_of
from ...strategy.count import ramp_units
from .. import tunes
from ..canvas import Canvas
from ..glyphs import BOLD
from ..layout import HINT, LINE, TOP, WIDTH, draw_footer, draw_title
from ..pages import Confirm, Pager
from ..screen import Entry, Screen
from ..text import signed
from .ramp import ramp_pages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..session import Session

_COLUMN = const(11)
_FLOOR = const(35)  # of the bars
_HELP = (
    ("OWN RAMP", "Type the bet for each true count and ENTER. A unit is the table's minimum."
     " A bet holds for all higher counts, until you type another."),
    ("ITS KEYS", "ENTER|the next count\nNO|the count before\nYES|save it, and be\n"
     "graded by it from now on.\nBelow 0 you bet the minimum."),
)  # fmt: skip


class OwnRamp(Screen):
    """It opens with the ramp that was typed last, even if another has been chosen since."""

    name = "own_ramp"

    def __init__(self, session: "Session") -> None:
        super().__init__(session)
        settings, typed = session.settings, session.saves.typed_ramp()
        shape = typed or settings["ramp"]
        counts = range(TOP_COUNT + 1)
        self._units = bytearray([ramp_units(count, settings["spread"], shape) for count in counts])
        self._opened_with = text_of(self._units)
        self._count = 0
        self._entry = Entry(3, session.pace)
        self._refused = False

    def takes_early(self, key: int) -> bool:
        return self._entry.takes_early(key)

    def press(self, key: int) -> None:
        self._refused = False
        if self._entry.press(ENTER if key == YES else key):
            pass
        elif key == NO:
            self._entry.take()
            self._count = max(self._count - 1, 0)
        elif key not in (ENTER, YES):
            super().press(key)
        elif not self._take_bet():
            self._refused = True
            self.session.play(tunes.REFUSE)
            self.session.pace.ask()
        elif key == ENTER:
            self._count = min(self._count + 1, TOP_COUNT)
        else:
            self._save()

    def _take_bet(self) -> bool:
        """With nothing typed, the bet stays. False if it is out of bounds."""
        bet = self._entry.take()
        if 1 <= bet <= MOST_UNITS:
            bet_from(self._units, self._count, bet)
        return bet != 0 and bet <= MOST_UNITS

    def _save(self) -> None:
        session, shape = self.session, text_of(self._units)
        session.saves.set("ramp", shape)
        pages = Pager(session, ramp_pages(Rules(CASINO, session.settings), MOST_UNITS, shape))
        pages.back = self.back
        session.show(pages)

    def close(self) -> None:
        """One CLEAR too many must not throw away what was typed."""
        if text_of(self._units) == self._opened_with:
            super().close()
        else:
            prose = "The bets that you have just typed are not saved."
            self.session.show(Confirm(self.session, "DROP THE CHANGES?", prose, self._drop))

    def _drop(self) -> None:
        super().close()

    def help(self) -> None:
        self.session.show(Pager(self.session, _HELP))

    def draw(self, canvas: Canvas) -> None:
        draw_title(canvas, "OWN RAMP")
        canvas.right(min(canvas.room(TOP), canvas.room(LINE)), 3, "HELP")
        rows_a_unit = 2 if max(self._units) <= MOST_UNITS // 2 else 1
        for count, bet in enumerate(self._units):
            x, height, chosen = 2 + _COLUMN * count, bet * rows_a_unit, count == self._count
            canvas.fill(x + 2, _FLOOR - height, _COLUMN - 3, height, 1 if chosen else 2)
            canvas.centre(x + 6, _FLOOR + 2, str(count))
        canvas.fill(3 + _COLUMN * self._count, _FLOOR + 10, _COLUMN - 1, 1)
        entry, bet = self._entry, self._units[self._count]
        if self._refused:
            canvas.write(0, HINT, "FROM 1 TO %d UNITS" % MOST_UNITS, BOLD)
        else:
            canvas.write(0, HINT, "From count " + signed(self._count))
            x = canvas.right(WIDTH, HINT, "unit" if bet == 1 and not entry.text else "units")
            canvas.right(x - 3, HINT, entry.shown() if entry.text else str(bet), BOLD)
        step = ("ENTER", "NEXT") if self._count < TOP_COUNT else ("NO", "BACK")
        draw_footer(canvas, *(step + ("YES", "SAVE")))
