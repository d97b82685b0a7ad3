"""Typing a count, which may be negative, or a bet."""

from ...keys import CLEAR, ENTER, NO
from .. import tunes
from ..canvas import Canvas
from ..glyphs import BOLD
from ..screen import Entry
from ..text import signed as signed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..session import Session


class CountEntry:
    """NO is the minus sign. ENTER hands the count to `take`, or with `most_bet` a bet."""

    def __init__(
        self, session: "Session", take: "Callable[[int], None]", most_bet: int = 0
    ) -> None:
        self._session = session
        self._take = take
        self._dollar = "$" if most_bet else ""
        self._most = min(most_bet, 9999) or 99
        self._digits = Entry(len(str(self._most)) + 1, session.pace)
        self._sign = ""
        self._refused = False
        self.count = 0  # the last one entered

    def takes_early(self, key: int) -> bool:
        return key == NO or self._digits.takes_early(key)

    def press(self, key: int) -> bool:
        """False if the key is not for the entry."""
        digits = self._digits
        self._refused = False
        if key == NO and not self._dollar:
            self._sign = "-"  # CLEAR takes it back, so that a double tap does not
        elif key == CLEAR and self._sign:
            self._sign = ""
            digits.take()
        elif digits.press(key):
            pass
        elif key == ENTER and digits.text:
            self.count = int(self._sign + str(digits.take()))
            self._sign = ""
            self._refused = abs(self.count) > self._most
            if self._refused:
                self._session.play(tunes.REFUSE)
            else:
                self._take(self.count)
        else:
            return False
        return True

    def draw(self, canvas: Canvas, x: int, y: int, question: str = "COUNT?") -> None:
        typed = question + " " + self._dollar + self._sign + self._digits.shown()
        canvas.write(x, y, "THE MOST IS %d" % self._most if self._refused else typed, BOLD)

    def legend(self) -> "tuple[str, ...]":
        """The keys that matter now."""
        if self._digits.text:
            return "CLEAR", "ERASE", "ENTER", "OK"
        if self._dollar:
            return "CLEAR", "BACK"
        return "CLEAR", "ERASE" if self._sign else "BACK", "NO", "MINUS"
