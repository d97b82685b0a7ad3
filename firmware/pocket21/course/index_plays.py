"""The table's most valuable index plays, and the hands with which the drill asks them.

Progress keeps them as the table's stamp and, once the whole card is searched, five bytes a play.
"""

from array import array

from ..blackjack.cards import hi_lo
from ..blackjack.generator import Generator
from ..blackjack.question import SPLIT
from ..blackjack.rules import Rules
from ..compat import const
from ..strategy import book, indices
from ..strategy.count import accepted_counts
from .skills import ELSEWHERE, INDEX_PLAYS, stamp_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections import abc

    from ..blackjack.question import Decision
    from ..strategy.indices import IndexPlay
    from .progress import Progress

    Lesson = tuple[IndexPlay, range]  # a play, and the true counts at which to ask it

MOST_PLAYS = 18
_FIRST_PLAYS = const(3)
_POINTS_A_PLAY = const(3)
_CELLS_A_PLAY = const(5)  # looked at, before one more play can be trusted to be among the best
_NEAR = const(3)
_PLAY_BYTES = const(5)


def plays_earned(points: int) -> int:
    """Each of the first plays takes its points too, which gives the search time to end."""
    return max(_FIRST_PLAYS, min(1 + points // _POINTS_A_PLAY, MOST_PLAYS))


class Syllabus:
    """Searching the whole card takes the board a minute, so it goes on between questions.

    The first plays are settled early, from the commonest hands, and never move after that.
    """

    def __init__(self, rules: Rules, spread: int) -> None:
        self._rules = rules
        self._spread = spread
        self._stamp = stamp_of(rules)
        self._cells = array("H", (10 * row + up - 1 for row, up in indices.cells(rules)))
        self._searched = 0
        self._best: list[Lesson] = []
        self.settled: list[Lesson] = []  # those whose place on the list is certain

    def percent(self) -> int:
        """How far the search has come."""
        return 100 * self._searched // len(self._cells)

    def search(self, cells: int) -> "abc.Generator[None, None, None]":
        """So many more of the card's cells. It may be dropped at any pause."""
        for at in range(self._searched, min(self._searched + cells, len(self._cells))):
            row, up = self._cells[at] // 10, self._cells[at] % 10 + 1
            plays = yield from indices.plays_of(self._rules, row, up, self._spread)
            # Only a total can be dealt as three cards, which neither double nor surrender.
            best = self._best[len(self.settled) :] + [
                (play, _counts_for(play, plays))
                for play in plays
                if not play.fallback or 8 < row < book.PAIR
            ]
            best.sort(key=lambda lesson: (-lesson[0].worth, lesson[0].row, lesson[0].up))
            self._best = (self.settled + best)[:MOST_PLAYS]
            self._searched += 1
            if self._searched == len(self._cells):
                self.settled = self._best
            elif self._searched in (1, _CELLS_A_PLAY * (_FIRST_PLAYS - 1)):
                self.settled = self.lessons(0)

    def lessons(self, points: int) -> "list[Lesson]":
        """The best so far for a learner with so many points, in the order to learn them."""
        return self._best[: min(plays_earned(points), 1 + self._searched // _CELLS_A_PLAY)]

    def restore(self, progress: "Progress") -> int:
        """Takes over what is kept for this table, and tells how many of its plays were taught."""
        data = progress.index_plays
        if not data.startswith(self._stamp):
            return 0
        for at in range(len(self._stamp), len(data) - _PLAY_BYTES + 1, _PLAY_BYTES):
            row, up, index, choices, near = data[at : at + _PLAY_BYTES]
            index -= 16
            play = indices.IndexPlay(row, up & 15, index, choices >> 4, choices & 15, up > 15)
            self._best.append((play, range(index - (near >> 4), index + (near & 15))))
            self.settled, self._searched = self._best, len(self._cells)
        return progress.plays_taught

    def keep(self, progress: "Progress") -> None:
        """The plays of another table are taught afresh."""
        if progress.index_plays and not progress.index_plays.startswith(self._stamp):
            INDEX_PLAYS.set_back(progress, ELSEWHERE)
            progress.plays_taught = 0
        data = bytearray(self._stamp)
        for play, counts in self.settled if self.percent() == 100 else ():
            near = play.index - counts[0] << 4 | counts[-1] + 1 - play.index
            up, choices = play.up | play.fallback << 4, play.above << 4 | play.below
            data += bytes((play.row, up, play.index + 16, choices, near))
        progress.index_plays = bytes(data)

    def departs(self, decision: "Decision", on_card: int) -> bool:
        """Whether one of the plays leaves the card's choice at every accepted true count."""
        row = book.row_of(decision, SPLIT in decision.choices)
        if decision.prompt in ("insurance", "even_money"):
            row = indices.INSURANCE
        counts = accepted_counts(hi_lo(decision.unseen), sum(decision.unseen))
        for play, _ in self.settled:
            if (play.row, play.up) == (row, decision.up):
                above, below = counts[0] >= play.index, counts[-1] < play.index
                left, taken = (play.below, play.above) if above else (play.above, play.below)
                if (above or below) and left == on_card and taken in decision.choices:
                    return True
        return False


def _counts_for(play: "IndexPlay", of_cell: "list[IndexPlay]") -> range:
    """Short of where the cell's play changes again."""
    index = play.index
    others = [other.index for other in of_cell]
    low = max([index - _NEAR] + [other for other in others if other < index])
    return range(low, min([index + _NEAR] + [other for other in others if other > index]))


def problem_for(generator: Generator, rules: Rules, play: "IndexPlay") -> bytes:
    """A hand that the play is about, for `drill.deal_problem`."""
    from .problems import HARD, INSURANCE, hard_hand, problem_of  # the exam's marking does without

    row, total = play.row, play.row & book.TOTAL
    if row == indices.INSURANCE:
        return problem_of(rules, INSURANCE, 1, [10, 2 + generator.below(9)])
    if row & book.PAIR:
        points = [total, total]
    elif row & book.SOFT:
        points = [1, total - 11] if not play.fallback else [1, 1, total - 12]
    else:
        points = hard_hand(generator, total - 3 * play.fallback) + [3] * play.fallback
    return problem_of(rules, HARD, play.up, points)
