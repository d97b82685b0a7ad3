"""How far each skill has come at the table now set, and what to do next."""

from ..blackjack.rules import Rules
from ..compat import const
from . import marks
from .charts import chart_of, keep_chart
from .progress import GOALS, stamp_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .progress import Progress

PASS_MARKS = (97, 90, 90)  # percent right of an exam's plays, counts and bets

# A player is ready once exams passed one after another hold all of these.
READY_ROUNDS = 80
READY_RAISED_BETS = const(10)
READY_DEPARTURES = const(3)

COUNTDOWNS = const(3)  # in a row, for casino speed

_SET_BACK = const(75)  # percent


def follow_table(progress: "Progress", settings: "dict[str, Any]") -> Rules:
    """The rules that the drills teach. From now on, the skills speak of that table."""
    rules = Rules(settings["drill_game"], settings)
    if progress.table != stamp_of(rules):
        progress.table, progress.needed, progress.plays = stamp_of(rules), (), b""
        _count_by(progress, *chart_of(progress, rules))
    return rules


def add_to_chart(progress: "Progress", rules: Rules, card: bytes = b"", plays: bytes = b"") -> None:
    """Keeps what the coach has found for a table."""
    keep_chart(progress, stamp_of(rules), card, plays)
    if progress.table == stamp_of(rules):
        _count_by(progress, card, plays)


def _count_by(progress: "Progress", card: bytes, plays: bytes) -> None:
    progress.needed = progress.needed or marks.needed_bits(progress.table[0], card)
    progress.plays, progress.percents = marks.settled_plays(plays) or progress.plays, None


class Skill:
    def __init__(self, digit: int, name: str) -> None:
        self.digit = digit  # in the trainer's menu
        self.name = name

    def percent(self, progress: "Progress") -> int:
        raise NotImplementedError

    def begun(self, progress: "Progress") -> bool:
        """Whether the learner has had anything right, or been asked anything at this table."""
        return bool(self.percent(progress) or progress.failed_skill == self.digit)

    def spell(self, progress: "Progress") -> str:
        return "%d%%" % self.percent(progress) if self.begun(progress) else "not tested"

    def set_back(self, progress: "Progress", rules: Rules) -> None:
        """After a failed exam under these rules, to three quarters at most."""
        raise NotImplementedError


class PointsSkill(Skill):
    """A right answer earns a point, and a miss takes some back. It is learned at `goal` points."""

    def __init__(self, digit: int, name: str, field: str, goal: int, miss: int) -> None:
        super().__init__(digit, name)
        self.goal = goal
        self._field = field  # of Progress
        self._miss = miss

    def points(self, progress: "Progress") -> int:
        points: int = getattr(progress, self._field)
        return points

    def percent(self, progress: "Progress") -> int:
        return min(100 * self.points(progress) // self.goal, 100)

    def begun(self, progress: "Progress") -> bool:
        return bool(self.points(progress) or progress.tested >> self.digit & 1)

    def score(self, progress: "Progress", right: bool, least: int = 0) -> None:
        points = self.points(progress) + (1 if right else -self._miss)
        # There is room above the goal, so that one slip does not undo a skill.
        setattr(progress, self._field, max(least, min(points, self.goal + self._miss)))
        progress.tested |= 1 << self.digit

    def set_back(self, progress: "Progress", rules: Rules) -> None:
        setattr(progress, self._field, min(self.points(progress), self.goal * _SET_BACK // 100))
        progress.tested |= 1 << self.digit


class _Strategy(PointsSkill):
    """Its percent is that of the needed cells shown.

    The last quarter also takes the points, so that a failed exam sets it back for a few answers.
    """

    def percent(self, progress: "Progress") -> int:
        return min(marks.percents(progress)[0], max(super().percent(progress), _SET_BACK))

    def begun(self, progress: "Progress") -> bool:
        game = progress.table[0]
        missed = [problem for problem, _ in progress.missed if problem[0] == game]
        return bool(missed) or marks.any_cell_shown(progress, game)

    def spell(self, progress: "Progress") -> str:
        return "..." if card_unchecked(progress) else super().spell(progress)


class _IndexPlays(Skill):
    def percent(self, progress: "Progress") -> int:
        return marks.percents(progress)[1]

    def begun(self, progress: "Progress") -> bool:
        taught = [marks.play_marks(progress, play) for play in marks.each_play(progress.plays)]
        return any(taught) or super().begun(progress)

    def set_back(self, progress: "Progress", rules: Rules) -> None:
        """The plays that are worth most are to be shown again."""
        plays, most = marks.settled_plays(chart_of(progress, rules)[1]), 27  # of the 36 sides
        if progress.plays_credit[:-1] == stamp_of(rules):
            credit = min(progress.plays_credit[-1], most)
            progress.plays_credit, progress.percents = stamp_of(rules) + bytes((credit,)), None
        for play in marks.each_play(plays):
            if marks.sides_shown(progress, plays) > most and marks.play_marks(progress, play):
                marks.mark_play(progress, play, marks.TAUGHT)


class _Exam(Skill):
    def percent(self, progress: "Progress") -> int:
        """The rounds make 60%, and the raised bets and the departures 20% each."""
        run = progress.run_at(progress.table)
        return (
            60 * min(100 * run.passed_rounds // READY_ROUNDS, 100) // 100
            + 20 * min(run.raised_bets, READY_RAISED_BETS) // READY_RAISED_BETS
            + 20 * min(run.departures[0], READY_DEPARTURES) // READY_DEPARTURES
        )

    def begun(self, progress: "Progress") -> bool:
        return bool(progress.run_at(progress.table).table)


STRATEGY: PointsSkill = _Strategy(1, GOALS[0], "strategy_points", 60, 0)
COUNTING = PointsSkill(2, GOALS[1], "counting_points", 40, 1)
TRUE_COUNT = PointsSkill(7, GOALS[2], "true_count_points", 20, 3)
INDEX_PLAYS: Skill = _IndexPlays(8, GOALS[3])
EXAM: Skill = _Exam(9, GOALS[4])

SKILLS = (STRATEGY, COUNTING, TRUE_COUNT, INDEX_PLAYS, EXAM)  # in the order to learn them


def card_unchecked(progress: "Progress") -> bool:
    """Whether the learner's cells cannot be counted until the coach has found the card."""
    return not progress.needed and STRATEGY.begun(progress)


def next_skill(progress: "Progress") -> "Skill | None":
    """The one that the last exam called for comes first. None for a player who is ready."""
    if EXAM.percent(progress) == 100:
        return None
    unlearned = [skill for skill in SKILLS if skill.percent(progress) < 100]
    return ([skill for skill in unlearned if skill.digit == progress.failed_skill] + unlearned)[0]


def has_casino_speed(progress: "Progress") -> bool:
    quick = progress.countdown_run >= COUNTDOWNS and progress.run_at(progress.table).quick_exam
    return bool(quick) and EXAM.percent(progress) == 100


def note_goal(progress: "Progress") -> None:
    """Call it before a save, so that SELECT GAME can name the goal without this module."""
    skill = next_skill(progress)
    progress.goal_table = progress.table
    progress.goal = 1 + (SKILLS.index(skill) if skill else len(SKILLS) + has_casino_speed(progress))
