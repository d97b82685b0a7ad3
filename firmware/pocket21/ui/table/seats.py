"""The players' part of the felt: their hands on the left, and their money on the right."""

from ...blackjack.cards import Hand
from ...blackjack.table import Table
from ...compat import const
from ..canvas import Canvas, measure
from ..glyphs import BOLD, TEXT
from ..layout import BAND, BODY, HINT, LINE, WIDTH, bold_if_it_fits
from ..text import PLAYER_NAMES, money
from .captions import caption_of
from .dealing import Dealing
from .hands import NARROW, TALL, add_last_card, choose_sizes, draw_hands, grows_in_place, view_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from .hands import View

    # Hands, the one in play, the player's name and bankroll, captions, and whose turn it is.
    SharedRow = tuple[list[View], int, str, str, tuple[str, ...], bool]

_MARGIN = const(3)  # between cards and money
_NAME = const(15)  # the width of P1, before the bankroll
_COLUMN = const(44)  # the money's usual width


def draw_seats(
    canvas: Canvas,
    table: Table,
    dealing: Dealing,
    to_come: "list[Hand | None]",
    dress: "Callable[[View], View]",
) -> int:
    """Returns a player whose hands leave no room for their result, or -1."""
    paid, in_play = dealing.paid(), dealing.hand_in_play()
    asked = table.question.seat if table.question and not dealing.running else -1
    # The engine pays at once, but the screen only when all the cards are shown.
    early = table.round and table.round.settled and not paid
    rows = []
    for index, seat in enumerate(table.seats):
        views = [dress(view_of(hand, to_come.count(hand), paid)) for hand in seat.hands]
        focus = seat.hands.index(in_play) if in_play in seat.hands else -1
        bankroll = money(seat.bankroll - seat.result if early else seat.bankroll)
        first, second, captions = caption_of(table, index, paid)
        name = PLAYER_NAMES[index] if len(table.seats) > 1 else ""
        # A player whose hand in play is cramped in half the felt gets all of it.
        if not name or (focus >= 0 and _is_cramped(views, focus, bankroll, captions[-1])):
            draw_player(canvas, views, focus, (bankroll, first, second), name)
            return -1
        rows.append((views, focus, name, bankroll, captions, index == asked or focus >= 0))
    cramped = -1
    for index, row in enumerate(rows):
        y = BODY + BAND * index
        if row != canvas.content(y):
            _draw_shared_row(canvas, y, row)
        if paid and (cramped < 0 or index == asked) and _is_cramped(row[0], -1, row[3], row[4][-1]):
            cramped = index
    return cramped


def draw_player(
    canvas: Canvas, views: "list[View]", focus: int, lines: "tuple[str, ...]", name: str = ""
) -> None:
    """All the players' felt for one of them, with up to three lines of money, the first bold.

    A lone player's lone hand takes a TALL row, under a dealer's row as tall. Other hands lie in
    two BANDs, under a dealer's band.
    """
    tall = len(views) == 1 and not name
    top = TALL if tall else BODY
    row = views, focus, lines, name
    if row == canvas.content(top):
        return
    bold = bold_if_it_fits(_COLUMN, lines[0])
    widest = measure(bold, lines[0])
    for line in lines:
        widest = max(widest, measure(TEXT, line))
    left = WIDTH - _MARGIN - widest
    if tall and _add_card(canvas, top, row, left, True):
        return
    canvas.region(top, HINT - top, row)
    for index, line in enumerate(lines):
        if line:
            canvas.right(WIDTH, TALL + LINE * index, line, TEXT if index else bold)
    if name:
        canvas.right(WIDTH, BODY, name, BOLD)
    if len(views) == 1:
        draw_hands(canvas, views, focus, 0, TALL, left, True)
        return
    # Among split hands, SOFT also points to the one in play.
    views = [
        view if at == focus else (view[0], view[1], False, view[3]) for at, view in enumerate(views)
    ]
    upper = (len(views) + 1) // 2
    for y, first, last in ((BODY, 0, upper), (BODY + BAND, upper, len(views))):
        draw_hands(canvas, views[first:last], focus - first, 0, y, left)


def _add_card(canvas: Canvas, y: int, row: "tuple[Any, ...]", room: int, tall: bool) -> bool:
    """True if the row differs from what shows by one more card, which this then draws."""
    shown, views = canvas.content(y), row[0]
    if not (shown and shown[1:] == row[1:] and row[1] == 0 and len(views) == len(shown[0]) == 1):
        return False
    old = shown[0][0]
    if not (old[1] and grows_in_place(old, views[0], room, tall)):
        return False
    canvas.amend(y, -1 if tall and not old[2] else -2, row)  # the total's word goes, and its note's
    add_last_card(canvas, views[0], y, tall)
    return True


def _room(bankroll: str, caption: str, name_width: int = _NAME) -> int:
    return WIDTH - _MARGIN - max(name_width + measure(TEXT, bankroll), measure(TEXT, caption))


def _is_cramped(views: "list[View]", focus: int, bankroll: str, caption: str) -> bool:
    if len(views) == 1 and len(views[0][0]) < 4:
        return False
    return not _all_show(views, focus, _room(bankroll, caption))


def _draw_shared_row(canvas: Canvas, y: int, row: "SharedRow") -> None:
    """The cards and the name always show. To make room the caption shrinks, then gives its place
    to the name, and at last the bankroll goes."""
    views, focus, name, bankroll, captions, has_turn = row
    if _add_card(canvas, y, row, _room(bankroll, captions[0]), False):
        return
    canvas.region(y, BAND, row)
    font = BOLD if has_turn else TEXT
    for caption in captions:
        room = _room(bankroll, caption)
        if _all_show(views, focus, room):
            canvas.right(canvas.right(WIDTH, y, bankroll) - 3, y, name, font)
            canvas.right(WIDTH, y + LINE, caption)
            break
    else:
        canvas.right(WIDTH, y, name, font)
        room = _room(bankroll, "", 0)
        if _all_show(views, focus, room):
            canvas.right(WIDTH, y + LINE, bankroll)
        else:
            room = WIDTH - _NAME
    draw_hands(canvas, views, focus, 0, y, room)


def _all_show(views: "list[View]", focus: int, room: int) -> bool:
    in_play, others = choose_sizes(views, focus, room, False)
    short = len(views) == 1 and len(views[0][0]) <= 6  # its caption gives way before its cards
    return others > 0 and (in_play >= NARROW or (focus < 0 and not short))
