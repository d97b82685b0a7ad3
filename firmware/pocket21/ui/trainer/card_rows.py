"""Rows of the strategy card, for the card itself and for a miss in the strategy drill."""

from ...blackjack.rules import Rules
from ...strategy import book
from ..canvas import Canvas
from ..glyphs import BOLD, TEXT
from ..screen import GO_ON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

LEGEND = ("THE LETTERS", "H|hit, and S stand\nP|split\nD|double, or else hit\n"
          "R|surrender, or else hit\ns, p: or else stand, split")  # fmt: skip

_FIRST_X = 23  # the middle of a column
_COLUMN = 11
_PAIR_SLICES = 5
_TOTAL_SLICES = 2


def fill_row(rules: Rules, row: int, cells: "list[str]") -> "Iterator[object]":
    """The card's slices are so short that a turn of the loop after each would take most time."""
    stride = _PAIR_SLICES if row & book.PAIR else _TOTAL_SLICES
    for count, filled in enumerate(_cells(rules, row, cells)):
        yield filled or (GO_ON if count % stride else None)


def _cells(rules: Rules, row: int, cells: "list[str]") -> "Iterator[bool | None]":
    for up in book.UP_CARDS:
        cells.append((yield from book.cell(rules, row, up)))
        yield True


def draw_up_cards(canvas: Canvas, y: int) -> None:
    for column, up in enumerate(book.UP_CARDS):
        x, name = _FIRST_X + _COLUMN * column, book.card_name(up)
        if x + 5 < canvas.room(y):
            canvas.centre(x, y, name)


def draw_row(
    canvas: Canvas, y: int, row: int, cells: "list[str]", marked_up: int = 0, left: int = 0
) -> None:
    """Hits are light and the other plays bold, so that the card's pattern shows.

    `left` has a bit for each column that is still untested, and those get a dot.
    """
    canvas.write(0, y, book.row_name(row).replace("soft ", "s").replace("10,10", "10s"))
    untested = []
    for column, cell in enumerate(cells):
        x, up = _FIRST_X + _COLUMN * column, book.UP_CARDS[column]
        if up == marked_up:
            canvas.fill(x - 5, y - 1, _COLUMN, 9)
        font = BOLD if cell in ("S", "D", "P", "R") else TEXT
        canvas.centre(x, y, cell, font, int(up != marked_up))
        if left >> column & 1:
            canvas.fill(x + 4, y, 2, 3 - len(cell))
            untested.append(book.card_name(up))
    if untested:
        canvas.say("untested against " + ", ".join(untested))
