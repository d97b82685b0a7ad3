"""What a marked exam says: which skills failed, and all that its report shows."""

from ..progress import stamp_of
from ..skills import COUNTING, INDEX_PLAYS, STRATEGY, TRUE_COUNT
from .marking import INDEX, RUNNING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from ..skills import Skill
    from .marking import Marking

    class Summary(TypedDict):
        number: int
        table: bytes
        others: int
        by_card: bool  # following the card was right under Plays, whatever the count
        complete: bool
        passed: bool
        parts: list[tuple[int, int, bool]]  # right, asked and failed
        departures: list[bool]
        timing: tuple[int, int]  # quick, of so many timed
        without_others: int
        cents: int  # what the errors would cost in 100 rounds
        topics: list[tuple[str, int, int]]  # to drill: its name, its drill's digit and its errors
        missed: list[str]


# In the order of `Marking.errors`, each with the skill that mends it.
_TOPICS = (
    ("Insurance", STRATEGY),
    ("Hard totals", STRATEGY),
    ("Soft totals", STRATEGY),
    ("Pairs", STRATEGY),
    ("Running count", COUNTING),
    ("True count, bets", TRUE_COUNT),
    ("Index plays", INDEX_PLAYS),
)


def failed_skills(marking: "Marking") -> "list[Skill]":
    """The furthest from a pass first. After a pass, only a missed departure calls for one."""
    errors = marking.errors
    plays, counts, bets, raised = [marking.shortfall(part) for part in range(4)]
    bets = max(bets, raised)
    failed = [
        (plays, STRATEGY if sum(errors[:RUNNING]) >= errors[INDEX] else INDEX_PLAYS),
        (counts, COUNTING),
        (min(bets, counts) if counts > 100 else bets, TRUE_COUNT),  # a bet needs its count
    ]
    failed.sort(key=lambda each: (-each[0], each[1].digit))
    skills = [skill for shortfall, skill in failed if shortfall > 100]
    return skills or [INDEX_PLAYS] * (not all(marking.departures))


def _to_drill(marking: "Marking") -> "list[tuple[str, int, int]]":
    """Up to three topics: the worst of each failed skill, and then those with the most errors."""
    errors = marking.errors
    erred = [at for at in range(len(_TOPICS)) if errors[at]]
    erred.sort(key=lambda at: (-errors[at], at))
    worst = []
    for skill in failed_skills(marking):
        worst += [at for at in erred if _TOPICS[at][1] is skill][:1]
    ranked = worst + [at for at in erred if at not in worst]
    return [(_TOPICS[at][0], _TOPICS[at][1].digit, errors[at]) for at in ranked[:3]]


def summary(marking: "Marking") -> "Summary":
    """As plain data, since the coach is forgotten before the report is shown."""
    exam, right, asked = marking.exam, marking.right, marking.asked
    return {
        "number": exam.number,
        "table": stamp_of(exam.rules),
        "others": exam.rules.others,
        "by_card": exam.grade_by == "book",
        "complete": marking.sitting.complete,
        "passed": marking.passed(),
        "parts": [(right[at], asked[at], marking.shortfall(at) > 100) for at in range(4)],
        "departures": marking.departures,
        "timing": (exam.quick, exam.timed),
        "without_others": marking.without_others,
        "cents": marking.cents_in_100_rounds(),
        "topics": _to_drill(marking),
        "missed": [each[1] for each in sorted(marking.missed)],
    }
