"""HELP's pages of cards in lines, such as all the hands of a full table."""

from ....blackjack.cards import SUITS, Hand
from ....blackjack.table import Table
from ....compat import const
from ...canvas import Canvas, measure
from ...glyphs import BOLD, CARD, CARD_SMALL, TEXT
from ...layout import BODY_LINES, WIDTH, draw_title, line_y
from ...text import PLAYER_NAMES
from ..hands import say_card

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...pages import Page

    Line = tuple[bytes | str, str]  # cards or words, and what stands on the right

_CARD_WIDTH = const(15)
_CARDS_IN_A_LINE = const(6)
TOTAL = "TOTAL"  # this line is bold


def card_pages(table: Table) -> "list[Page]":
    """Every card that is face up, if other players have some that the felt does not show."""
    round_ = table.round
    if not (round_ and round_.others):
        return []
    lines: list[Line] = []
    for number, hand in enumerate(round_.others):
        lines += card_lines(hand, "Other %d" % (number + 1))
    for index, seat in enumerate(round_.seats):
        for hand in seat.hands:
            lines += card_lines(hand, PLAYER_NAMES[index] if len(round_.seats) > 1 else "You")
    lines += card_lines(round_.dealer, "Dealer")
    starts = range(0, len(lines), BODY_LINES)
    return [page_of("CARDS OF THE ROUND", lines[start : start + BODY_LINES]) for start in starts]


def page_of(title: str, lines: "list[Line]") -> "Page":
    return lambda canvas: _draw_lines(canvas, title, lines)


def card_lines(hand: Hand, note: str) -> "list[Line]":
    """The note stands beside the last of them."""
    cards = bytes(hand.cards)
    lines: list[Line] = []
    while len(cards) > _CARDS_IN_A_LINE:
        lines.append((cards[:_CARDS_IN_A_LINE], ""))
        cards = cards[_CARDS_IN_A_LINE:]
    return lines + [(cards, note)]


def _draw_lines(canvas: Canvas, title: str, lines: "list[Line]") -> None:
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
