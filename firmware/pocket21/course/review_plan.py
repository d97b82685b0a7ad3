"""How a review is planned, and what is kept of it for the graph."""

from ..compat import const
from . import marks
from .problems import to_review
from .skills import COUNTING, INDEX_PLAYS, STRATEGY, TRUE_COUNT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..blackjack.rules import Rules
    from .progress import Progress

KEPT = const(12)

_QUESTIONS = const(40)  # at most, for a learner who is quick
# Each skill's activity, and its questions in a turn. A count takes as long as six hands.
_TURNS = (
    (STRATEGY, "drill", 8),
    (INDEX_PLAYS, "index_plays", 4),
    (TRUE_COUNT, "true_count", 3),
    (COUNTING, "counting", 1),
)


def plan(progress: "Progress", rules: "Rules") -> "dict[str, Any] | None":
    """The state in which a Review begins. None if no skill has been begun."""
    turns: list[str] = []
    for skill, name, questions in _TURNS:
        if skill.begun(progress) and (skill is not INDEX_PLAYS or rules.penetration):
            turns += [name] * questions
    if not turns:
        return None
    hands = [problem for problem, _ in to_review(progress, rules)]
    shown = [marks.play_marks(progress, play) for play in marks.each_play(progress.plays)]
    plays = [at for at, each in enumerate(shown) if 0 < each < marks.LEARNED and rules.penetration]
    drills = ["drill"] * len(hands) + ["index_plays"] * len(plays)
    while len(drills) < _QUESTIONS:
        drills += turns
    state: dict[str, Any] = {"drills": drills[:_QUESTIONS], "hands": hands, "plays": plays}
    for count in ("asked", "scored", "right", "elapsed_ms", "thinking_ms"):
        state[count] = 0
    return state


def record(progress: "Progress", state: "dict[str, Any]") -> None:
    """A review in which nothing was scored leaves no mark on the graph."""
    scored = state["scored"]
    if scored:
        marked = 100 * state["right"] // scored, state["thinking_ms"] // (100 * scored)
        progress.reviews = progress.reviews[2 - 2 * KEPT :] + bytes(marked)
