"""Draws a *sheet*: a title, and lines of cards or words. Sheets are plain data."""

from ....blackjack.cards import SUITS
from ....compat import const
from ...canvas import Canvas, measure
from ...glyphs import BOLD, CARD, CARD_SMALL, TEXT
from ...layout import WIDTH, draw_title, line_y
from ..hands import say_card

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...pages import Page

    Line = tuple[bytes | str, str]  # cards or words, and what stands on the right
    Sheet = tuple[str, list[Line]]

_CARD_WIDTH = const(15)
TOTAL = "TOTAL"  # this line is bold


def page_of(sheet: "Sheet") -> "Page":
    return lambda canvas: _draw(canvas, *sheet)


def _draw(canvas: Canvas, title: str, lines: "list[Line]") -> None:
    draw_title(canvas, title)
    for index, (left, right) in enumerate(lines):
        y, font = line_y(index), TEXT
        if isinstance(left, str):
            font = BOLD if left == TOTAL else TEXT
            canvas.write(0, y, left, font)
        else:
            for place, card in enumerate(left):
                x, rank = place * _CARD_WIDTH, say_card(canvas, card)
                canvas.stamp(x + 6 - measure(CARD, rank), y, rank, CARD)
                canvas.stamp(x + 7, y + 1, SUITS[card & 3], CARD_SMALL)
        canvas.right(WIDTH, y, right, font)
