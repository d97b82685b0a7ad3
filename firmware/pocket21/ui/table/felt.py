"""The table above its prompt: the rules before the first deal, then the dealer and the players."""

from ...blackjack.table import Table
from ...compat import const
from ..canvas import Canvas
from ..glyphs import BOLD
from ..layout import BAND, BODY, CENTRE, HINT, LINE, TOP, WIDTH, first_that_fits
from ..text import GAME_TITLES
from .dealing import Dealing
from .hands import FACE_DOWN, TALL, draw_hands, view_of
from .placard import placard
from .seats import draw_seats

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .hands import View

_BESIDE_CARDS = const(55)  # the dealer's first two
_CORNER = const(91)  # from here on, the dealer's row belongs to the clock and the signs


def minutes_left(table: Table) -> int:
    return (table.ms_left() + 59_999) // 60_000


class Felt:
    """Knows when nothing above the prompt can have changed, so that a digit shows at once."""

    # Draws, in place of the dealer's name, over the top right corner of a TALL row.
    corner: "Callable[[Canvas], None] | None" = None
    cleared = False  # the settled round has made way for `draw_between_rounds`
    cramped = -1  # a player whose hands leave no room for their result

    def __init__(self, table: Table, dealing: Dealing) -> None:
        self.table = table
        self._dealing = dealing
        self._state: object = None
        self.title = GAME_TITLES[table.rules.game]  # over the rules, before the first deal
        self.small_print: tuple[str, ...] = ()  # takes the place of the last of those rules

    def draw(self, canvas: Canvas, aside: "tuple[str, ...]" = ()) -> None:
        """The `aside` is two lines to show beside the dealer's first cards."""
        table, dealing = self.table, self._dealing
        minutes = minutes_left(table) if table.rules.minutes else -1
        others = dealing.showing_others()
        moving = dealing.shown, dealing.running, others and others.at
        state = canvas.epoch, minutes, moving, table.question, aside, self.cleared
        if state == self._state:
            return
        self._state = state
        round_ = table.round
        self.cramped = -1
        if not round_ or self.cleared:
            self.draw_between_rounds(canvas, minutes)
            return
        if dealing.shown <= 0:
            _draw_shuffle(canvas, dealing.shown + dealing.shuffle_frames, dealing.shuffle_frames)
            return
        to_come = round_.moves[dealing.shown :]
        view = view_of(round_.dealer, to_come.count(round_.dealer), dealing.paid())
        looked = False
        if table.rules.hole_card and len(view[0]) == 1 and None not in to_come:
            looked = table.rules.peeks and round_.begun and view[1] >= 10
            view = (view[0] + bytes((FACE_DOWN,)),) + view[1:]
        tall = bool(others) or (len(table.seats) == 1 and len(table.seats[0].hands) == 1)
        _draw_dealer(canvas, self.dress(view), tall, minutes, not self.corner, aside, looked)
        if others:
            others.draw(canvas)
        else:
            self.cramped = draw_seats(canvas, table, dealing, to_come, self.dress)
        if self.corner and not aside:
            self.corner(canvas)

    def dress(self, view: "View") -> "View":
        """A hand as this game shows it."""
        return view

    def draw_between_rounds(self, canvas: Canvas, minutes: int) -> None:
        """The rules, like the sign on a real table."""
        canvas.region(TOP, HINT, None)
        canvas.write(0, TOP, self.title, BOLD)
        _draw_clock(canvas, minutes)
        lines = placard(self.table.rules)[: 4 - len(self.small_print)] + self.small_print
        for index, line in enumerate(lines):
            y, short = LINE * (1 + index), line.replace("blackjack ", "")
            canvas.write(0, y, first_that_fits(canvas.room(y), line, short))
        canvas.fill(0, HINT - 5, WIDTH, 1, 2)


def _draw_dealer(
    canvas: Canvas,
    view: "View",
    tall: bool,
    minutes: int,
    named: bool,
    aside: "tuple[str, ...]",
    looked: bool,
) -> None:
    """`tall` goes with a lone player's lone hand; see `seats.draw_player`."""
    if not canvas.region(TOP, TALL if tall else BAND, (view, tall, minutes, aside, looked)):
        return
    cards, total, soft, mark = view
    blackjack = total == 21 and len(cards) == 2
    # SOFT tells why the dealer may draw on 17, and BJ why 21 does not tie.
    soft = soft and total == 17
    if named and not (aside or canvas.unsaved):
        canvas.right(WIDTH, LINE, "DEALER")
    else:
        canvas.say("DEALER")
    draw_hands(
        canvas, [(cards, total, soft, "BJ" if blackjack else mark)], -1, 0, TOP, _CORNER, tall
    )
    if aside:
        canvas.right(canvas.room(TOP), TOP, aside[0])
        canvas.right(WIDTH, LINE, aside[1])
        return
    _draw_clock(canvas, minutes)
    if looked:  # at the hole card, and found no blackjack
        canvas.write(_BESIDE_CARDS, TOP, "LOOKED:")
        canvas.write(_BESIDE_CARDS, LINE, "NO BJ")


def _draw_clock(canvas: Canvas, minutes: int) -> None:
    if minutes >= 0:
        unit = "M" if canvas.battery_low else " MIN"
        canvas.right(canvas.room(TOP), TOP, str(minutes) + unit)


def _draw_shuffle(canvas: Canvas, frame: int, frames: int) -> None:
    """Two halves of a deck fall into one, card by card."""
    canvas.region(TOP, HINT, None)
    for level in range(12):
        fallen = 12 * frame // frames
        gap = 0 if level < fallen else min(3 * (level - fallen + 1), 20)
        canvas.fill(CENTRE - 16 + (gap if level & 1 else -gap), BODY + 24 - 2 * level, 32, 1)
