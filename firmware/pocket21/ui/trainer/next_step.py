"""Where YES leads: the choice of a table, each skill in turn, and at last the review."""

from ...blackjack.rules import VEGAS
from ...course.skills import EXAM, SKILLS, follow_table, next_skill, note_goal
from ..activity import open_activity

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..screen import Screen
    from ..session import Session


def next_step(session: "Session") -> "Screen":
    """A skill that is not begun yet is explained first."""
    progress = session.saves.progress
    follow_table(progress, session.settings)
    begun = progress.goal or any(skill.begun(progress) for skill in SKILLS)
    if not (begun or session.settings["drill_game"] == VEGAS):
        from .which_table import WhichTable

        return WhichTable(session, lambda: _begin(session))
    skill = next_skill(progress)
    keys = "3 %d" % skill.digit if skill else session.activities["review"].keys
    opener = next(each.opener for each in session.activities.values() if each.keys == keys)
    screen: Screen = opener(session)
    if not skill or skill.begun(progress) or (skill is EXAM and progress.exams):
        return screen
    from .introduction import introduce

    return introduce(screen)


def _begin(session: "Session") -> None:
    follow_table(session.saves.progress, session.settings)
    note_goal(session.saves.progress)
    session.saves.save_progress()
    open_activity(session, "next_step")
