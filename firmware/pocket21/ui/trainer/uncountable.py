"""A table that shuffles every round has no index plays and no exam."""

from ...blackjack.rules import VEGAS
from ..pages import Pager

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..session import Session


def uncountable(session: "Session") -> "Pager | None":
    """The page that says so, if the drills' table cannot be counted."""
    if session.settings["drill_game"] == VEGAS:
        cure = "NO in the trainer's menu chooses a casino table."
    elif not session.settings["penetration"]:
        cure = "Change Shuffle after in the settings."
    else:
        return None
    prose = "This table shuffles every round, so it cannot be counted. " + cure
    return Pager(session, (("NO COUNT HERE", prose),), "uncountable")
