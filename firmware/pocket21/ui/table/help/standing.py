"""HELP between rounds: how the game stands."""

from ....blackjack.cards import hi_lo
from ....blackjack.table import Table
from ....strategy.count import true_count
from ...canvas import Canvas
from ...layout import draw_prose, draw_title
from ...text import GAME_NAMES, count_words, percent
from ..captions import signed


def draw_standing(canvas: Canvas, table: Table, show_count: bool, edge: "int | None") -> None:
    """`edge` is the player's in the next round, once it is known."""
    draw_title(canvas, GAME_NAMES[table.rules.game])
    rows = [] if table.round or not table.question else ["Close HELP to type a bet."]
    for index, seat in enumerate(table.seats if table.round else ()):
        label = "Won or lost" if len(table.seats) == 1 else "P%d won or lost" % (index + 1)
        rows.append(label + "\t" + signed(seat.bankroll - seat.bought - table.buy_in))
    if table.question:
        if table.shuffle_due():
            rows.append("Shuffle\tbefore the deal")
        else:
            rows.append("Cards in the shoe\t%d" % table.shoe.left)
        if show_count:
            running = 0 if table.shuffle_due() else hi_lo(table.shoe.by_points)
            rows.append(count_words(running, running and true_count(running, table.shoe.left)))
        rows.append("Your edge next round\t" + ("..." if edge is None else percent(edge, "+")))
    draw_prose(canvas, "\n".join(rows))
