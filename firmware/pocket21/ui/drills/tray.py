"""The discard tray, from which a player judges how many decks are left."""

from ..canvas import Canvas
from ..layout import BODY
from ..text import digits

_WALL = 4  # with the marks on it


def draw_tray(
    canvas: Canvas, decks: int, discards: int, x: int = 0, y: int = BODY, size: int = 37
) -> None:
    """It is as tall as the whole shoe, and has a mark for each deck."""
    width, floor = 2 * size // 3, y + size
    wall = x + width - _WALL
    canvas.fill(x, y, 1, size)
    canvas.fill(wall, y, 1, size)
    canvas.fill(x, floor, wall - x + 1, 1)
    for half in range(1, 2 * decks + 1):
        if not half & 1 or size >= 8 * decks:
            level = (size * half + decks) // (2 * decks)
            canvas.fill(wall + 1, floor - level, 1 if half & 1 else _WALL - 1, 1)
    pile = (size * discards + 26 * decks) // (52 * decks)
    if pile:
        canvas.fill(x + 2, floor - pile, wall - x - 3, pile, 2)
        canvas.fill(x + 2, floor - pile, wall - x - 3, 1)
    # For a screen reader. The decks left that follow from it always give an accepted true count.
    halves = min((discards + 12) // 26, 2 * decks - 1)
    played = digits(halves // 2), ".5" if halves & 1 else "", " of ", digits(decks)
    canvas.say(("Tray: about ",) + played + (" decks played" if decks > 1 else " deck played",))
