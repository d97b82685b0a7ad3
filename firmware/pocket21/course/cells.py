"""The cells of a table's strategy card: which are still to be shown, and hands that show them.

A cell is *needed* if its play differs from a neighbour's in the same block of the card. It is
*shown* by a right answer since its last miss.
"""

from ..blackjack.question import DOUBLE, STAND, SURRENDER
from ..compat import const
from ..strategy import book
from . import marks
from .charts import blocks_of, chart_of, pack_block
from .problems import HARD, KINDS, PAIRS, SOFT, problem_of
from .skills import add_to_chart

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections import abc

    from ..blackjack.generator import Generator
    from ..blackjack.question import Decision
    from ..blackjack.rules import Rules
    from .progress import Progress

_STRIDE = const(37)  # it shares no factor with a card's size, so a walk meets every cell


def kind_of(row: int) -> int:
    return PAIRS if row & book.PAIR else SOFT if row & book.SOFT else HARD


class Cells:
    """Cells are counted in reading order. Making one also spares `book` its work, if it can."""

    def __init__(self, rules: "Rules", progress: "Progress") -> None:
        self._rules = rules
        self._progress = progress
        self._rows = book.rows(rules)
        self.size = 10 * len(self._rows)
        self.card = chart_of(progress, rules)[0]  # empty until it has been found
        cells = b"".join(blocks_of(self.card))
        # Each cell's play, or 0 until it has been found.
        self._plays = bytearray(marks.FIRST_PLAYS[cell] for cell in cells) or bytearray(self.size)
        self._found = bytearray()  # the first cells, while `find_card` is under way
        if cells:
            book.remember(rules, cells)

    def find_card(self) -> "abc.Generator[None, None, None]":
        """Takes the board about 20 seconds, and may be dropped at any pause."""
        if self.card:
            return
        while len(self._found) < self.size:
            self._found.append((yield from self._cell(len(self._found))))
            yield
        start = 0
        for end in range(10, self.size + 1, 10):
            if not self._beside(end - 10, end):
                self.card += pack_block(self._found[start:end])
                start = end
        add_to_chart(self._progress, self._rules, self.card)

    def untested(self, row: int, up: int) -> "abc.Generator[None, None, bool]":
        """Whether the cell is needed, and not shown."""
        at = book.place_of(self._rows, row, up)
        if not self.card:
            yield from self._find_around(at)
        return not self._shown(at) and self._needed(at)

    def next_needed(self, at: int) -> "abc.Generator[None, None, int]":
        """On a walk that meets each needed cell once before it meets any again."""
        while True:
            at = (at + _STRIDE) % self.size
            if not self.card:
                yield from self._find_around(at)
            if self._needed(at):
                return at

    def problem(self, generator: "Generator", kind: str) -> "abc.Generator[None, None, bytes]":
        """A hand of this kind from an untested cell. Empty if there is none."""
        at = generator.below(self.size)
        for tried in range(self.size):
            if tried & 31 == 31:
                yield
            at = (at + _STRIDE) % self.size
            if kind == "all" or kind == KINDS[kind_of(self._rows[at // 10])]:
                if not self.card:
                    yield from self._find_around(at)
                if not self._shown(at) and self._needed(at):
                    return (yield from self.problem_at(generator, at))
        return b""

    def problem_at(self, generator: "Generator", at: int) -> "abc.Generator[None, None, bytes]":
        """For a cell whose play has been found."""
        rules, row, up = self._rules, self._rows[at // 10], book.UP_CARDS[at % 10]
        hands = [
            list(points)
            for _, points in (yield from book.hands_of(rules, row, up))
            if points.count(up) < 4 * rules.decks
        ]
        offer = rules.double_by_offer and self._plays[at] == DOUBLE
        return problem_of(rules, kind_of(row), up, hands[generator.below(len(hands))], int(offer))

    def bit_for(self, decision: "Decision", right: bool) -> "abc.Generator[None, None, int]":
        """The mark that this answer sets or clears, or -1.

        A hand counts if its row is for as many cards, and if the cell's own play was open.
        """
        row = book.row_of(decision)
        if decision.prompt in ("hit", "double") and len(decision.cards) == book.row_size(row):
            at = book.place_of(self._rows, row, decision.up)
            play = marks.FIRST_PLAYS[(yield from self._cell(at))]
            offered = play in decision.choices or (play == DOUBLE and decision.prompt == "double")
            if offered or not right:
                return marks.cell_bit(self._rules.game, at, play)
        return -1

    def miss(self, row: int, up: int) -> None:
        """In an exam. Until the card is known, every play shown in the cell is taken back."""
        at = book.place_of(self._rows, row, up)
        for play in range(STAND, SURRENDER + 1):
            if self._plays[at] in (0, play):
                marks.show(self._progress, marks.cell_bit(self._rules.game, at, play), False)

    def _cell(self, at: int) -> "abc.Generator[None, None, int]":
        letters = yield from book.cell(self._rules, self._rows[at // 10], book.UP_CARDS[at % 10])
        found = book.CELLS.index(letters)
        self._plays[at] = marks.FIRST_PLAYS[found]
        return found

    def _find_around(self, at: int) -> "abc.Generator[None, None, None]":
        for other in (at, at - 10, at - 1, at + 1, at + 10):
            if self._beside(at, other) and not self._plays[other]:
                yield from self._cell(other)

    def _shown(self, at: int) -> int:
        return marks.is_shown(self._progress, marks.cell_bit(self._rules.game, at, self._plays[at]))

    def _needed(self, at: int) -> bool:
        plays = self._plays
        for other in (at - 10, at - 1, at + 1, at + 10):
            if 0 <= other < self.size and plays[other] != plays[at] and self._beside(at, other):
                return True
        return False

    def _beside(self, at: int, other: int) -> bool:
        if at % 10 != other % 10:
            return at // 10 == other // 10
        rows = self._rows
        return 0 <= other < self.size and (rows[at // 10] ^ rows[other // 10]) <= book.TOTAL
