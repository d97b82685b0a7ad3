"""A win, a blackjack, the 1978 double and the end of a game, each in the prompt's band."""

from ...blackjack.cards import SUITS
from ...blackjack.table import Table
from ..canvas import Canvas, measure
from ..glyphs import BOLD, SUITS_WIDE, TEXT
from ..layout import CENTRE, HINT, LINE, WIDTH
from ..text import money
from .dealing import BLACKJACK, END, OFFER


def draw_moment(canvas: Canvas, table: Table, moment: str, frame: int, y: int) -> None:
    """On the line at `y`. `frame` counts from 1."""
    if moment == OFFER:  # a sign that flashes
        lit = frame % 2 if y < HINT + LINE else 0  # under a warning it has no room
        if lit:
            canvas.fill(0, y - 3, WIDTH, 13)
        canvas.centre(CENTRE, y, "DOUBLE DOWN", BOLD, 1 - lit)
        return
    if moment == END:
        words = "GAME OVER"
    elif moment == BLACKJACK:
        words = "BLACKJACK!"
    elif len(table.seats) == 1:
        words = "YOU WIN " + money(table.seats[0].result)
    else:
        winners = [seat.result > 0 for seat in table.seats]
        words = "BOTH WIN" if all(winners) else "P1 WINS" if winners[0] else "P2 WINS"
    canvas.centre(CENTRE, y, words, BOLD)
    half = measure(BOLD, words) // 2
    for side in (-1, 1):
        if moment == END:  # two curtains close in on the words
            length = (CENTRE - half - 4) * frame // 7
            canvas.fill(0 if side < 0 else WIDTH - length, y + 2, length, 3, 2)
        elif moment == BLACKJACK:  # the suits march outward
            for place in range(min(frame, 3)):
                x = CENTRE - 4 + side * (half + 8 + 10 * place)
                canvas.stamp(x, y + 1, SUITS[(frame - place) & 3], SUITS_WIDE)
        elif half + 6 * frame + 3 < CENTRE:  # two sparks fly apart
            canvas.stamp(CENTRE - 2 + side * (half + 6 * frame), y, "*", TEXT)
