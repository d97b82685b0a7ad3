"""The cells of the strategy card that a learner has shown, by a right answer since the last miss.

A cell is *needed* if its play differs from a neighbour's in the same block of the card. Progress
keeps a card as its stamp, its percent, the number of rows checked, and half a byte for each cell.
"""

from ..blackjack.question import DOUBLE
from ..compat import const
from ..strategy import book
from .problems import HARD, KINDS, PAIRS, SOFT, problem_of
from .skills import CARD_STAMP, UNCHECKED, cells_field, stamp_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections import abc

    from ..blackjack.generator import Generator
    from ..blackjack.question import Decision
    from ..blackjack.rules import Rules
    from .progress import Progress

# A cell's mark. Only the first two are saved.
_PLAY = const(7)  # the mask of the card's choice, which is 0 until it has been worked out
_SHOWN = const(8)
_NEEDED = const(16)

_HEAD = const(6)  # bytes before the cells
_STRIDE = const(37)  # it shares no factor with a card's size, so a walk meets every cell


def kind_of(row: int) -> int:
    return PAIRS if row & book.PAIR else SOFT if row & book.SOFT else HARD


class Cells:
    """A working copy, until `keep`. Cells are counted row by row, as the card is read."""

    def __init__(self, rules: "Rules", progress: "Progress") -> None:
        self._rules = rules
        self._rows = book.rows(rules)
        self._stamp = stamp_of(rules)[:CARD_STAMP]
        marks = self._marks = bytearray(10 * len(self._rows))
        self._checked = 0  # so many rows hold the plays of these very rules
        kept: bytes = getattr(progress, cells_field(self._stamp))
        if len(kept) == _HEAD + len(marks) // 2:
            for at in range(len(marks)):
                marks[at] = kept[_HEAD + at // 2] >> 4 * (at & 1) & 15
            if kept.startswith(self._stamp):
                self._checked = kept[_HEAD - 1]
        self._find_needed()

    def keep(self, progress: "Progress") -> None:
        marks, percent = self._marks, UNCHECKED
        if self.checked():
            shown = [mark & _SHOWN for mark in marks if mark & _NEEDED]
            percent = 100 * shown.count(_SHOWN) // len(shown)
        halves = [marks[at] & 15 | marks[at + 1] << 4 & 255 for at in range(0, len(marks), 2)]
        data = self._stamp + bytes((percent, self._checked)) + bytes(halves)
        setattr(progress, cells_field(self._stamp), data)

    def checked(self) -> bool:
        return self._checked >= len(self._rows)

    def check(self) -> "abc.Generator[None, None, None]":
        """Works out the rest of the card, which takes the board about 20 seconds in all."""
        while not self.checked():
            for column in range(10):
                yield from self._play(10 * self._checked + column)
            self._checked += 1
            self._find_needed()

    def untested(self, row: int, up: int) -> "abc.Generator[None, None, bool]":
        """Whether the cell is needed, and not shown."""
        at = self._place(row, up)
        if self.checked():
            return self._marks[at] & (_NEEDED | _SHOWN) == _NEEDED
        play = yield from self._play(at)
        for other in () if self._marks[at] & _SHOWN else (at - 10, at - 1, at + 1, at + 10):
            if self._beside(at, other) and play != (yield from self._play(other)):
                return True
        return False

    def problem(self, generator: "Generator", kind: str) -> "abc.Generator[None, None, bytes]":
        """A hand of this kind from an untested cell. Empty if there is none."""
        rules, at = self._rules, generator.below(len(self._marks))
        for tried in range(len(self._marks)):
            if tried & 31 == 31:
                yield
            at = (at + _STRIDE) % len(self._marks)
            row, up = self._rows[at // 10], book.UP_CARDS[at % 10]
            if kind in ("all", KINDS[kind_of(row)]) and (yield from self.untested(row, up)):
                hands = [
                    list(points)
                    for _, points in (yield from book.hands_of(rules, row, up))
                    if points.count(up) < 4 * rules.decks
                ]
                offer = rules.double_by_offer and self._marks[at] & _PLAY == DOUBLE
                points = hands[generator.below(len(hands))]
                return problem_of(rules, kind_of(row), up, points, int(offer))
        return b""

    def score(self, decision: "Decision", right: bool) -> "abc.Generator[None, None, None]":
        """A hand counts if its row is for as many cards, and if the cell's own play was open."""
        row = book.row_of(decision)
        if decision.prompt in ("hit", "double") and len(decision.cards) == book.row_size(row):
            at = self._place(row, decision.up)
            play = yield from self._play(at)
            if not right:
                self.miss(row, decision.up)
            elif play in decision.choices or (play == DOUBLE and decision.prompt == "double"):
                self._marks[at] |= _SHOWN

    def miss(self, row: int, up: int) -> None:
        self._marks[self._place(row, up)] &= _PLAY | _NEEDED

    def _place(self, row: int, up: int) -> int:
        return 10 * self._rows.index(row) + (up + 8) % 10

    def _play(self, at: int) -> "abc.Generator[None, None, int]":
        """The card's choice. If the rules have changed it, the cell is no longer shown."""
        marks = self._marks
        if at // 10 >= self._checked:
            letters = yield from book.cell(
                self._rules, self._rows[at // 10], book.UP_CARDS[at % 10]
            )
            play = book.LETTERS.index(letters[0])
            if play != marks[at] & _PLAY:
                marks[at] = play
        return marks[at] & _PLAY

    def _beside(self, at: int, other: int) -> bool:
        if at % 10 != other % 10:
            return at // 10 == other // 10
        rows = self._rows
        return 0 <= other < 10 * len(rows) and (rows[at // 10] ^ rows[other // 10]) <= book.TOTAL

    def _find_needed(self) -> None:
        marks = self._marks
        for at in range(1, len(marks) * self.checked()):
            for other in (at - 1, at - 10):
                if (marks[at] ^ marks[other]) & _PLAY and self._beside(at, other):
                    marks[at] |= _NEEDED
                    marks[other] |= _NEEDED
