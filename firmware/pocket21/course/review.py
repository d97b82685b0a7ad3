"""What a review asks: first what was missed, and then what it has not asked for longest."""

from ..compat import const
from . import marks
from .problems import to_review
from .skills import COUNTING, INDEX_PLAYS, STRATEGY, TRUE_COUNT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..blackjack.rules import Rules
    from .progress import Progress
    from .skills import Skill

KEPT = const(12)  # reviews, for the graph

_LENGTH_MS = const(300_000)
_QUESTIONS = const(40)  # at most, for a learner who is quick
_SLOWEST_MS = const(25_500)  # a longer pause counts as this

# A count takes as long as six hands, so it comes less often.
_ROUND = (STRATEGY, INDEX_PLAYS, STRATEGY, TRUE_COUNT, STRATEGY, INDEX_PLAYS, STRATEGY)
_TURNS = _ROUND + (COUNTING,) + _ROUND + (STRATEGY, TRUE_COUNT, STRATEGY)


class Review:
    def __init__(self, progress: "Progress", rules: "Rules") -> None:
        self._progress = progress
        self.turns = [
            skill
            for skill in _TURNS
            if skill.begun(progress) and (skill is not INDEX_PLAYS or rules.penetration)
        ]
        # The drills take these from the end, so the latest miss comes first.
        self.missed_hands = [problem for problem, _ in to_review(progress, rules)]
        plays = marks.each_play(progress.plays) if INDEX_PLAYS in self.turns else []
        self.missed_plays = [
            at
            for at, play in enumerate(plays)
            if 0 < marks.play_marks(progress, play) < marks.LEARNED
        ]
        self.elapsed_ms = self.asked = 0
        self._turn = self._scored = self._right = self._thinking_ms = 0

    def next_skill(self) -> "Skill":
        """Whose question comes next."""
        self.asked += 1
        if self.missed_hands or self.missed_plays:
            return STRATEGY if self.missed_hands else INDEX_PLAYS
        self._turn += 1
        return self.turns[(self._turn - 1) % len(self.turns)]

    def add_answer(self, right: bool, thinking_ms: int) -> None:
        self._scored += 1
        self._right += right
        self._thinking_ms += min(thinking_ms, _SLOWEST_MS)

    def percent_done(self) -> int:
        return min(max(100 * self.elapsed_ms // _LENGTH_MS, 100 * self.asked // _QUESTIONS), 100)

    def record(self) -> None:
        """One in which nothing was scored leaves no mark on the graph."""
        if self._scored:
            marked = 100 * self._right // self._scored, self._thinking_ms // (100 * self._scored)
            self._progress.reviews = self._progress.reviews[2 - 2 * KEPT :] + bytes(marked)
