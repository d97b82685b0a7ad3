"""How far each skill has come at the table now set, and what to do next."""

from hashlib import sha256

from ..blackjack.rules import BESIDE_PLAY, LIMITS, Rules, rules_of
from ..compat import const
from .progress import SKILL_NAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .progress import Progress

PASS_MARKS = (97, 90, 90)  # percent right of an exam's plays, counts and bets

# A player is ready once exams passed one after another hold all of these.
READY_ROUNDS = 80
READY_RAISED_BETS = const(10)
READY_DEPARTURES = const(3)

# The saved cells of a card start with so much of the table's stamp, and then with their percent.
CARD_STAMP = const(4)
UNCHECKED = const(255)  # in place of the percent, until the whole card has been worked out

_SET_BACK = const(75)  # percent
ELSEWHERE = const(50)  # percent; the points left to earn are enough to be asked every play again


def stamp_of(rules: Rules) -> bytes:
    """Six bytes that tell one table from another. The first CARD_STAMP decide its strategy card.

    A rule at its default is left out, so that a new rule changes no stamp.
    """
    changed = [
        (rule.id, rules.settings[rule.name])
        for rule in rules_of(rules.game)
        if rules.settings[rule.name] != rule.default and rule.name not in BESIDE_PLAY
    ]
    limits = LIMITS.index(rules.limits) if rules.limits in LIMITS else 0
    digest = sha256(str(changed).encode()).digest()
    return bytes((rules.game,)) + digest[:3] + bytes((limits, rules.penetration))


def follow_table(progress: "Progress", settings: "dict[str, Any]") -> Rules:
    """The rules that the drills teach. From now on, the skills speak of that table."""
    rules = Rules(settings["drill_game"], settings)
    progress.table = stamp_of(rules)
    return rules


def cells_field(stamp: bytes) -> str:
    """Each game has a card of its own in Progress."""
    return "vegas_cells" if stamp[:1] == b"\x01" else "casino_cells"


class Skill:
    """A right answer earns a point, and a miss takes some back. It is learned at `goal` points."""

    def __init__(self, digit: int, name: str, field: str, goal: int, miss: int = 0) -> None:
        self.digit = digit  # in the trainer's menu
        self.name = name
        self.goal = goal
        self._field = field  # of Progress
        self._miss = miss

    def points(self, progress: "Progress") -> int:
        points: int = getattr(progress, self._field)
        return points

    def percent(self, progress: "Progress") -> int:
        return min(100 * self.points(progress) // self.goal, 100)

    def spell(self, progress: "Progress") -> str:
        tested = self.points(progress) or progress.tested >> self.digit & 1
        return "%d%%" % self.percent(progress) if tested else "not tested"

    def score(self, progress: "Progress", right: bool, least: int = 0) -> None:
        points = self.points(progress) + (1 if right else -self._miss)
        # There is room above the goal, so that one slip does not undo a skill.
        setattr(progress, self._field, max(least, min(points, self.goal + self._miss)))
        progress.tested |= 1 << self.digit

    def set_back(self, progress: "Progress", percent: int = _SET_BACK) -> None:
        setattr(progress, self._field, min(self.points(progress), self.goal * percent // 100))


class _Strategy(Skill):
    """Its percent is that of the card's cells shown. The last quarter also takes the points."""

    def percent(self, progress: "Progress") -> int:
        cells: bytes = getattr(progress, cells_field(progress.table))
        if not cells or card_unchecked(progress):
            return 0
        return min(cells[CARD_STAMP], max(super().percent(progress), _SET_BACK))

    def spell(self, progress: "Progress") -> str:
        if card_unchecked(progress):
            return "..."
        tested = getattr(progress, cells_field(progress.table))
        tested = tested or progress.failed_skill == self.digit
        return "%d%%" % self.percent(progress) if tested else "not tested"


class _IndexPlays(Skill):
    def percent(self, progress: "Progress") -> int:
        """Plays that were learned for another table count for half at most."""
        elsewhere = progress.index_plays and not progress.index_plays.startswith(progress.table)
        return min(super().percent(progress), ELSEWHERE if elsewhere else 100)


class _Exam(Skill):
    def percent(self, progress: "Progress") -> int:
        """The rounds make 60%, and the raised bets and the departures 20% each."""
        if progress.exam_table not in (b"", progress.table):
            return 0
        return (
            60 * super().percent(progress) // 100
            + 20 * min(progress.raised_bets, READY_RAISED_BETS) // READY_RAISED_BETS
            + 20 * min(progress.departures[0], READY_DEPARTURES) // READY_DEPARTURES
        )

    def spell(self, progress: "Progress") -> str:
        tested = progress.exam_table == progress.table or self.percent(progress)
        return "%d%%" % self.percent(progress) if tested else "not tested"


STRATEGY: Skill = _Strategy(1, SKILL_NAMES[0], "strategy_points", 60, 4)
COUNTING = Skill(2, SKILL_NAMES[1], "counting_points", 40, 1)
TRUE_COUNT = Skill(7, SKILL_NAMES[2], "true_count_points", 20, 3)
INDEX_PLAYS: Skill = _IndexPlays(8, SKILL_NAMES[3], "index_points", 54, 2)
EXAM: Skill = _Exam(9, SKILL_NAMES[4], "passed_rounds", READY_ROUNDS)

SKILLS = (STRATEGY, COUNTING, TRUE_COUNT, INDEX_PLAYS, EXAM)  # in the order to learn them


def card_unchecked(progress: "Progress") -> bool:
    """Whether cells were shown that have not all been compared with this table's card yet."""
    cells: bytes = getattr(progress, cells_field(progress.table))
    head = cells[: CARD_STAMP + 1]
    return bool(cells) and (head[:-1] != progress.table[:CARD_STAMP] or head[-1] == UNCHECKED)


def next_skill(progress: "Progress") -> "Skill | None":
    """The one that the last exam called for comes first. None for a player who is ready."""
    if EXAM.percent(progress) == 100:
        return None
    unlearned = [skill for skill in SKILLS if skill.percent(progress) < 100]
    return ([skill for skill in unlearned if skill.digit == progress.failed_skill] + unlearned)[0]


def note_goal(progress: "Progress") -> None:
    """Call it before a save, so that SELECT GAME can name the goal without this module."""
    skill = next_skill(progress)
    progress.goal = 1 + (SKILLS.index(skill) if skill else len(SKILLS))
