"""The table's most valuable index plays, and the hands with which the drill asks them.

A chart keeps them as the number of cells still to search, in two bytes, the number of plays that
are settled, and five bytes a play. The plays that are not settled yet follow, each with its worth.
"""

import struct
from array import array

from ..blackjack.cards import hi_lo
from ..blackjack.generator import Generator
from ..blackjack.question import SPLIT
from ..blackjack.rules import Rules
from ..compat import const
from ..strategy import book, indices
from ..strategy.count import accepted_counts
from . import marks
from .charts import chart_of
from .progress import Progress, stamp_of
from .skills import add_to_chart

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections import abc

    from ..blackjack.question import Decision
    from ..strategy.indices import IndexPlay

    Lesson = tuple[IndexPlay, range]  # a play, and the true counts at which to ask it

_DEPTH = const(75)  # percent; the plays are ranked for this deal, whatever the table's own
_FIRST_CELLS = const(10)  # the commonest hands, which settle the first plays
_FIRST_PLAYS = const(3)
_NEAR = const(3)
_WORTH = "<5sh"


class Syllabus:
    """Searching the whole card takes the board a minute, so it goes on between questions.

    The first plays are settled early, from the commonest hands, and never move after that.
    """

    def __init__(self, rules: Rules, progress: Progress) -> None:
        settings = dict(rules.settings)
        settings["penetration"] = _DEPTH
        self._rules = Rules(rules.game, settings)
        self._progress = progress
        self._cells: array[int] | None = None
        self._kept = plays = chart_of(progress, rules)[1]
        self._left = plays[0] | plays[1] << 8 if plays else len(self._all_cells())
        settled = marks.settled_plays(plays)
        # Those whose place on the list is certain.
        self.settled = [_unpack(play) for play in marks.each_play(settled)]
        self._others: list[Lesson] = []  # the best of the rest so far
        for at in range(3 + len(settled), len(plays), struct.calcsize(_WORTH)):
            play, worth = struct.unpack_from(_WORTH, plays, at)
            self._others.append(_unpack(play))
            self._others[-1][0].worth = worth
        self._redeem_credit()

    def percent(self) -> int:
        """How far the search has come."""
        return 100 + -100 * self._left // len(self._all_cells()) if self._left else 100

    def search(self, cells: int = 999) -> "abc.Generator[None, None, None]":
        """So many more of the card's cells. It may be dropped at any pause."""
        for _ in range(min(cells, self._left)):
            row, column = divmod(self._all_cells()[-self._left], 10)
            plays = yield from indices.plays_of(self._rules, row, column + 1)
            # Only a total can be dealt as three cards, which neither double nor surrender.
            others = self._others + [
                (play, _counts_for(play, plays))
                for play in plays
                if not play.fallback or 8 < row < book.PAIR
            ]
            others.sort(key=lambda lesson: (-lesson[0].worth, lesson[0].row, lesson[0].up))
            best = (self.settled + others)[: marks.MOST_PLAYS]
            self._left -= 1
            searched = len(self._all_cells()) - self._left
            certain = _FIRST_PLAYS if searched == _FIRST_CELLS else len(self.settled) or 1
            certain = certain if self._left else len(best)
            self.settled, self._others = best[:certain], best[certain:]

    def keep(self, settled_only: bool = False) -> None:
        """Puts what has been found into the learner's progress, or only if more is settled."""
        if settled_only and self._kept and self._kept[2] == len(self.settled):
            return
        plays = self.pack()
        if plays != self._kept:
            self._kept = plays
            add_to_chart(self._progress, self._rules, plays=plays)
            self._redeem_credit()

    def pack(self) -> bytes:
        parts = [struct.pack("<HB", self._left, len(self.settled))]
        parts += [_pack(lesson) for lesson in self.settled]
        parts += [struct.pack(_WORTH, _pack(each), each[0].worth) for each in self._others]
        return b"".join(parts)

    def marks_of(self, at: int) -> int:
        return marks.play_marks(self._progress, _pack(self.settled[at]))

    def score(self, at: int, right: bool, side: int = 0) -> None:
        """An answer on a side, ABOVE or BELOW, of a play's index. A miss takes both back."""
        shown = self.marks_of(at) | side if right else 0
        marks.mark_play(self._progress, _pack(self.settled[at]), marks.TAUGHT | shown)

    def _all_cells(self) -> "array[int]":
        if self._cells is None:
            self._cells = array("H", (10 * row + up - 1 for row, up in indices.cells(self._rules)))
        return self._cells

    def _redeem_credit(self) -> None:
        """A credit becomes marks once the whole list is known."""
        progress = self._progress
        if not self._left and progress.plays_credit[:-1] == stamp_of(self._rules):
            marks.credit_plays(progress, marks.settled_plays(self._kept), progress.plays_credit[-1])
            progress.plays_credit, progress.percents = b"", None

    def departure(self, decision: "Decision", on_card: int) -> int:
        """Which play leaves the card's choice at every accepted true count, or -1."""
        row = book.row_of(decision, SPLIT in decision.choices)
        if decision.prompt in ("insurance", "even_money"):
            row = indices.INSURANCE
        counts = accepted_counts(hi_lo(decision.unseen), sum(decision.unseen))
        for at, (play, _) in enumerate(self.settled):
            if (play.row, play.up) == (row, decision.up):
                above, below = counts[0] >= play.index, counts[-1] < play.index
                left, taken = (play.below, play.above) if above else (play.above, play.below)
                if (above or below) and left == on_card and taken in decision.choices:
                    return at
        return -1


def taught_plays(rules: Rules) -> "abc.Generator[None, None, list[IndexPlay]]":
    """The plays that the course teaches a new learner at this table, in their order."""
    syllabus = Syllabus(rules, Progress())
    yield from syllabus.search()
    return [play for play, _ in syllabus.settled]


def _pack(lesson: "Lesson") -> bytes:
    play, counts = lesson
    near = play.index - counts[0] << 4 | counts[-1] + 1 - play.index
    up, choices = play.up | play.fallback << 4, play.above << 4 | play.below
    return bytes((play.row, up, play.index + 16, choices, near))


def _unpack(data: bytes) -> "Lesson":
    row, up, index, choices, near = data
    index -= 16
    play = indices.IndexPlay(row, up & 15, index, choices >> 4, choices & 15, up > 15)
    return play, range(index - (near >> 4), index + (near & 15))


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
