"""What a learner has shown. A mark names a play and no table, so it counts wherever that is right.

`Progress.marks` has a bit for each play in each cell of the casino's card, then the same for the
1978 card, and then four bytes for each index play that was taught.
"""

from array import array

from ..blackjack.question import DOUBLE, HIT, SPLIT, STAND, SURRENDER
from ..blackjack.rules import VEGAS
from ..compat import const
from .charts import blocks_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .progress import Progress

MOST_PLAYS = const(18)
PLAY_BYTES = const(5)  # in a chart; the first four name the play

# An index play's marks, which lie in the top bits of its third byte.
TAUGHT = const(32)
ABOVE = const(64)  # it was answered rightly at or above its index, without its rule in view
BELOW = const(128)
LEARNED = const(224)

FIRST_PLAYS = (HIT, STAND, DOUBLE, DOUBLE, SPLIT, SURRENDER, SURRENDER, SURRENDER)  # of book.CELLS

_VEGAS_BITS = const(1656)  # where they start
_PLAYS_AT = const(474)
_MOST_KEPT = const(160)  # index plays; after those, the oldest makes way


def cell_bit(game: int, at: int, play: int) -> int:
    """For the cell at this place in reading order. The 1978 card has three plays, not five."""
    return (_VEGAS_BITS + 3 * at if game == VEGAS else 5 * at) + play - STAND


def needed_bits(game: int, card: bytes) -> "array[int]":
    """Of each cell whose play differs from a neighbour's in the same block."""
    bits, first = array("H"), 0
    for block in blocks_of(card):
        plays = bytes([FIRST_PLAYS[cell] for cell in block])
        last_row = len(plays) - 10
        for at, play in enumerate(plays):
            column = at % 10
            if (
                (column > 0 and plays[at - 1] != play)
                or (column < 9 and plays[at + 1] != play)
                or (at >= 10 and plays[at - 10] != play)
                or (at < last_row and plays[at + 10] != play)
            ):
                bits.append(cell_bit(game, first + at, play))
        first += len(plays)
    return bits


def is_shown(progress: "Progress", bit: int) -> int:
    marks = progress.marks
    return bit >> 3 < len(marks) and marks[bit >> 3] >> (bit & 7) & 1


def show(progress: "Progress", bit: int, shown: bool) -> None:
    if shown != is_shown(progress, bit):
        byte = progress.marks[bit >> 3] if bit >> 3 < len(progress.marks) else 0
        progress.mark(bit >> 3, byte ^ 1 << (bit & 7))


def any_cell_shown(progress: "Progress", game: int) -> bool:
    start = _VEGAS_BITS >> 3
    return any(progress.marks[start:_PLAYS_AT] if game == VEGAS else progress.marks[:start])


def settled_plays(plays: bytes) -> bytes:
    """Of a chart's plays, those whose place on the list is certain."""
    return plays[3 : 3 + PLAY_BYTES * plays[2]] if plays else b""


def each_play(plays: bytes) -> "list[bytes]":
    return [plays[at : at + PLAY_BYTES] for at in range(0, len(plays), PLAY_BYTES)]


def play_marks(progress: "Progress", play: bytes) -> int:
    at = _place(progress, play)
    return progress.marks[at + 2] & LEARNED if at else 0


def mark_play(progress: "Progress", play: bytes, marks: int) -> None:
    at = _place(progress, play) or max(len(progress.marks), _PLAYS_AT)
    if at >= _PLAYS_AT + 4 * _MOST_KEPT:
        at = _PLAYS_AT + 4 * (progress.plays_replaced % _MOST_KEPT)
        progress.plays_replaced += 1
    for offset, byte in enumerate((play[0], play[1], play[2] | marks, play[3])):
        progress.mark(at + offset, byte)


def credit_plays(progress: "Progress", plays: bytes, sides: int) -> None:
    """Marks so many sides as shown, from the top of the list."""
    for play in each_play(plays)[: (sides + 1) // 2]:
        mark_play(progress, play, LEARNED if sides > 1 else TAUGHT | ABOVE)
        sides -= 2


def sides_shown(progress: "Progress", plays: bytes) -> int:
    marks = [play_marks(progress, play) for play in each_play(plays)]
    return sum([bool(each & ABOVE) + bool(each & BELOW) for each in marks])


def percents(progress: "Progress") -> "tuple[int, int]":
    """Of the needed cells, and of the index plays' sides. Whatever was shown makes at least 1%."""
    if not progress.percents:
        cells = sum([is_shown(progress, bit) for bit in progress.needed])
        sides = sides_shown(progress, progress.plays)
        if progress.plays_credit[:-1] == progress.table != b"":
            sides = max(sides, progress.plays_credit[-1])
        progress.percents = (
            cells and max(100 * cells // len(progress.needed), 1),
            100 * sides // (2 * MOST_PLAYS),
        )
    return progress.percents


def _place(progress: "Progress", play: bytes) -> int:
    """In the marks, or 0."""
    marks, row = progress.marks, play[0]
    for at in range(_PLAYS_AT, len(marks) - 3, 4):
        if marks[at] == row and play[1:4] == bytes(
            (marks[at + 1], marks[at + 2] & ~LEARNED, marks[at + 3])
        ):
            return at
    return 0
