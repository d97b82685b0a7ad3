"""A row of hands: each total, mark and card, as large as the room allows."""

from ...blackjack.cards import RANKS, SUITS, Hand, hand_of
from ...compat import const
from ..canvas import Canvas, measure
from ..glyphs import BOLD, CARD, CARD_LARGE, CARD_SMALL, MARK, SUITS_WIDE, TEXT
from ..layout import BAND, LINE
from ..text import digits

TYPE_CHECKING = False
if TYPE_CHECKING:
    View = tuple[bytes, int, bool, str]  # cards, total (0 hides it), soft, mark

FACE_DOWN = 52
MARKS = "BLTW"  # the 1978 game draws these like cards, with the numbers after FACE_DOWN
WHITE = const(64)  # added to a card of that game
TALL = const(24)  # the height of a row of large cards; other rows are a BAND high

# Indexing a string makes a new one, which takes MicroPython 0.1 ms.
_RANKS = tuple(RANKS)
_SUITS = tuple(SUITS)

# A size is how far one card lies from the next. A rank is 7 pixels high or more in all of them.
LARGE = const(15)
_FANNED = const(13)  # large cards that share an edge
MEDIUM = const(12)
NARROW = const(9)
_RANKS_ONLY = const(6)  # in a line under the total
_NO_CARDS = const(0)

# For the hand in play and for the others, from the best to the last resort.
_SIZES = (
    (LARGE, LARGE), (_FANNED, _FANNED), (MEDIUM, MEDIUM), (10, 10), (NARROW, NARROW),
    (MEDIUM, _RANKS_ONLY), (NARROW, _RANKS_ONLY), (_RANKS_ONLY, _RANKS_ONLY),
    (_RANKS_ONLY, _NO_CARDS),
)  # fmt: skip

# Left of the cards stand the total and, under it, the mark or SOFT.
_GUTTER = const(14)
_SOFT_GUTTER = const(22)
_GAP = const(3)  # between hands
_TOTAL_AND_MARK = const(17)


def view_of(hand: Hand, hidden: int = 0, settled: bool = False) -> "View":
    """The hand without its last `hidden` cards, which are still to be shown."""
    mark = hand.mark if settled else ""
    if hidden:
        hand = hand_of(hand.cards[:-hidden])
    soft = hand.soft and len(hand.cards) > 1 and not hand.blackjack
    return bytes(hand.cards), hand.total, soft, "B" if hand.total > 21 else mark


def say_card(canvas: Canvas, card: int) -> str:
    """Adds the card to the picture's words, and returns the glyph of its rank."""
    rank = _RANKS[card >> 2]
    canvas.say(("10" if rank == "T" else rank, _SUITS[card & 3]))
    return rank


def draw_card(canvas: Canvas, card: int, x: int, y: int, size: int) -> None:
    """Large cards are outlines, which light fewer pixels. Smaller ones have no room for one."""
    if card & WHITE:
        _draw_white_card(canvas, card - WHITE, x, y, size)
    elif size > MEDIUM:
        canvas.outline(x, y, LARGE - 1, TALL - 1)
        if card == FACE_DOWN:
            canvas.fill(x + 3, y + 3, LARGE - 7, TALL - 7, 2)
            return
        rank = say_card(canvas, card)
        canvas.stamp(x + (2 if rank == "T" else 4), y + 3, rank, CARD_LARGE)
        canvas.stamp(x + 4, y + BAND, _SUITS[card & 3], SUITS_WIDE)
    elif card == FACE_DOWN:
        height = BAND - 1 if size > _RANKS_ONLY else LINE - 1
        canvas.fill(x, y, size - 1, height, 2)
    elif size == _RANKS_ONLY:
        canvas.stamp(x, y, say_card(canvas, card), TEXT)
    else:
        rank = say_card(canvas, card)
        canvas.plate(x, y, size - 1, BAND - 1)
        canvas.stamp(x + (size - 1 - measure(CARD, rank)) // 2, y + 1, rank, CARD, 0)
        canvas.stamp(x + size // 2 - 3, y + 9, _SUITS[card & 3], CARD_SMALL, 0)


def _draw_white_card(canvas: Canvas, card: int, x: int, y: int, size: int) -> None:
    large = size > MEDIUM
    if card > FACE_DOWN:
        mark, top = MARKS[card - FACE_DOWN - 1], y + (5 if large and y else size >= NARROW)
        canvas.write(x + (size >= MEDIUM), top, mark, MARK if size >= NARROW else BOLD)
    elif size < NARROW:
        draw_card(canvas, card, x, y, size)
    else:
        canvas.fill(x, y, size - 1, (TALL if large else BAND) - 1)
        if card != FACE_DOWN:
            rank, suit, middle = say_card(canvas, card), _SUITS[card & 3], x + (size - 1) // 2
            font = CARD_LARGE if large else CARD if rank == "T" else BOLD
            canvas.stamp(middle - measure(font, rank) // 2, y + 1 + 2 * large, rank, font, 0)
            if large:
                canvas.stamp(middle - 3, y + BAND, suit, SUITS_WIDE, 0)
            else:
                canvas.stamp(middle - 2, y + 9, suit, CARD_SMALL, 0)


def _note(view: "View", speaks: bool) -> str:
    return view[3] or ("SOFT" if view[2] and speaks else "")


def _gutter(note: str, size: int, single: bool) -> int:
    """A lone hand keeps room for SOFT while it can, so that a hit does not move its cards."""
    if note == "SOFT" or (single and size in (LARGE, MEDIUM)):
        return _SOFT_GUTTER
    return _GUTTER + 2 * (size > MEDIUM)


def _width(view: "View", size: int, note: str, single: bool, tall: bool) -> int:
    count = len(view[0])
    if size == _RANKS_ONLY:
        ranks = ((count + 1) // 2 if tall else count) * size - 1
        return max(ranks, _TOTAL_AND_MARK + (_GUTTER if note == "SOFT" else 0)) + 2
    overhang = 3 if count and size < MEDIUM and view[0][-1] > WHITE + FACE_DOWN else 0  # of a mark
    return _gutter(note, size, single) + count * size + overhang - (1 if size else _GAP)


def choose_sizes(views: "list[View]", focus: int, room: int, tall: bool) -> "tuple[int, int]":
    """For the hand in play and for the others. A size of 0 leaves a hand's cards out."""
    single = len(views) == 1
    sizes = _SIZES[0 if tall else 2]
    if single and _SOFT_GUTTER - 1 + len(views[0][0]) * sizes[0] <= room:  # as nearly always
        return sizes
    for sizes in _SIZES:
        if tall or sizes[0] <= MEDIUM:
            needed = -_GAP
            for index in range(len(views)):
                first = single or index == focus
                view = views[index]
                needed += _GAP + _width(view, sizes[not first], _note(view, first), single, tall)
            if needed <= room:
                return sizes
    return sizes[0], _NO_CARDS


def draw_hands(
    canvas: Canvas, views: "list[View]", focus: int, x: int, y: int, right: int, tall: bool = False
) -> None:
    """In a row that is a BAND high, or TALL. `focus` is the hand in play, or -1."""
    single = len(views) == 1
    sizes = choose_sizes(views, focus, right - x, tall)
    for index in range(len(views)):
        view, first = views[index], single or index == focus
        size, note = sizes[not first], _note(view, first)
        width = _width(view, size, note, single, tall)
        if not note and index == focus and not tall:
            note = ">"
        if size == _RANKS_ONLY:
            others = (len(views) - 1 - index) * _GUTTER
            width = min(width, right - x - others)
            if index < len(views) - 1:
                canvas.fill(x + width, y, 1, BAND - 1, 2)
            _draw_ranks(canvas, view, note, x, y, width, tall)
        else:
            _draw_cards(canvas, view, note, x, y, size, _gutter(note, size, single))
        x += width + _GAP


def add_last_card(canvas: Canvas, view: "View", y: int, tall: bool) -> None:
    """A hit must show quickly, so this leaves the earlier cards of a lone hand in play alone."""
    size = LARGE if tall else MEDIUM
    note = _note(view, True) or ("" if tall else ">")
    canvas.fill(0, y, _SOFT_GUTTER, TALL if tall else BAND, 0)
    _draw_cards(canvas, view, note, 0, y, size, _SOFT_GUTTER, len(view[0]) - 1)


def grows_in_place(old: "View", new: "View", right: int, tall: bool) -> bool:
    """Whether `add_last_card` turns the one into the other."""
    room = right - _SOFT_GUTTER + 1
    return new[0][:-1] == old[0] and len(new[0]) * (LARGE if tall else MEDIUM) <= room


def _draw_cards(
    canvas: Canvas, view: "View", note: str, x: int, y: int, size: int, gutter: int, first: int = 0
) -> None:
    middle = x + gutter // 2 - 1
    left = x + gutter + first * size
    for card in view[0][first:] if size else b"":
        draw_card(canvas, card, left, y, size)
        left += size
    large = size > MEDIUM
    if view[1]:
        canvas.centre(middle, y + 3 * large, digits(view[1]), CARD_LARGE if large else BOLD)
    if note:
        font = TEXT if note == "SOFT" else BOLD
        canvas.centre(middle, y + (BAND if large else LINE), note, font)


def _draw_ranks(
    canvas: Canvas, view: "View", note: str, x: int, y: int, width: int, tall: bool
) -> None:
    """A hand too long even for this loses its first cards, so that each new one shows."""
    in_a_line = (width - 1) // _RANKS_ONLY
    for index, card in enumerate(view[0][-in_a_line * (1 + tall) :]):
        left = x + index % in_a_line * _RANKS_ONLY
        draw_card(canvas, card, left, y + LINE * (1 + index // in_a_line), _RANKS_ONLY)
    if view[1]:
        x = canvas.write(x, y, digits(view[1]), BOLD) - 2
    if note:
        canvas.write(x + (note == "SOFT"), y, note)
