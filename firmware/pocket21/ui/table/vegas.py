"""What sets the 1978 game apart: a title, a betting screen, white cards and low sounds."""

from ...compat import const
from .. import tunes
from ..canvas import Canvas, measure
from ..glyphs import BOLD, TEXT
from ..layout import BODY, HINT, WIDTH, draw_title, line_y
from ..text import PLAYER_NAMES, money
from .felt import Felt
from .hands import FACE_DOWN, MARKS, WHITE
from .screen import TableScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...blackjack.table import Table
    from ..session import Session
    from .hands import View

_G3 = const(196)
_C4 = const(262)
_E4 = const(330)
_G4 = const(392)
_A4 = const(440)
_C5 = const(523)

TITLE_TUNE = (_C4, 90, _G4, 90, _E4, 90, _A4, 90, 0, 60, _G4, 90, 0, 30, _C5, 220)
# What plays in place of each of Casino's sounds.
TUNES = {
    tunes.CLICK: (_G4, 10),
    tunes.CARD: (_C4, 20),
    tunes.RIFFLE: (_G3, 20, _E4, 15),
    tunes.REFUSE: (_G3, 160),
    tunes.WIN: (_G4, 70, _C5, 110),
    tunes.BLACKJACK: (_C5, 60, _G4, 60, _C5, 60, _G4, 60, _C5, 160),
    tunes.TIE: (_E4, 60, 0, 50, _E4, 60),
    tunes.LOSE: (_C4, 70, _G3, 110),
    tunes.GAME_OVER: (_G4, 140, _E4, 140, _C4, 140, _G3, 300),
}
_BANKROLL_X = const(91)  # where that column ends


class _VegasFelt(Felt):
    def dress(self, view: "View") -> "View":
        """The mark leaves its place under the total, and follows the cards, as large as one."""
        cards, total, soft, mark = view
        dressed = [card | WHITE for card in cards]
        if mark:
            dressed.append((FACE_DOWN + 1 + MARKS.index(mark)) | WHITE)
        return bytes(dressed), total, soft and not mark, ""

    def draw_between_rounds(self, canvas: Canvas, minutes: int) -> None:
        """The betting screen. The bet that is being typed stands in the prompt below it."""
        table, question = self.table, self.table.question
        asked = question.seat if question else -1
        draw_title(canvas, self.title, HINT)
        if minutes >= 0:
            canvas.write(0, BODY, "%d MIN" % minutes)
        canvas.right(_BANKROLL_X, BODY, "BANKROLL")
        canvas.right(WIDTH, BODY, "BET")
        for index, seat in enumerate(table.seats):
            y, font = line_y(1 + index), BOLD if index == asked else TEXT
            bet = money(seat.bet) if index < asked else "?" if index == asked else "-"
            right = min(canvas.right(WIDTH, y, bet, font) - 4, _BANKROLL_X)
            left = canvas.right(right, y, money(seat.bankroll))
            name = "PLAYER %d" % (index + 1)
            canvas.write(
                0, y, name if measure(font, name) + 3 < left else PLAYER_NAMES[index], font
            )
        if self.small_print:
            canvas.write(0, line_y(3), "Last game: RESET, ENTER")
        elif not table.round and len(table.seats) == 1:
            canvas.write(0, line_y(2) + 4, "Blackjack, 5 cards pay 2:1")


class VegasScreen(TableScreen):
    felt_class = _VegasFelt

    def __init__(self, session: "Session", table: "Table") -> None:
        super().__init__(session, table)
        if table.question and not table.round:
            session.play(TITLE_TUNE)

    def play(self, tune: "tuple[int, ...]") -> None:
        super().play(TUNES.get(tune, tune))

    def press(self, key: int) -> None:
        self.play(tunes.CLICK)
        if key <= 9 and self.name == "bet":
            self.felt.cleared = True
        super().press(key)

    def follow_table(self) -> None:
        super().follow_table()
        question = self.table.question
        self.felt.cleared = bool(question and question.prompt == "bet" and question.seat)
