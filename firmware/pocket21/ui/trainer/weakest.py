"""The list of the strategy drill's missed hands."""

from ...course.problems import INSURANCE, closed_choices, is_offer, points_of, to_review
from ...course.skills import follow_table
from ..layout import BODY_LINES
from ..pages import Pager

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..session import Session


def weakest_hands(session: "Session") -> Pager:
    """Each with the right answers that it still takes, the most first."""
    progress = session.saves.progress
    missed = to_review(progress, follow_table(progress, session.settings))
    missed.sort(key=lambda entry: (-entry[1], entry[0]))
    lines = ["%s\t%d to go" % (_name(problem), weight) for problem, weight in missed]
    pages = ["\n".join(lines[at : at + BODY_LINES]) for at in range(0, len(lines), BODY_LINES)]
    none = "None now. The hands that you miss in the strategy drill are listed here."
    return Pager(session, [("WEAKEST HANDS", page) for page in pages or [none]], "weakest")


def _card_name(points: int) -> str:
    """The strategy card has this too, but it would bring the whole coach into memory."""
    return "A" if points == 1 else str(points)


def _name(problem: bytes) -> str:
    hand = ",".join([_card_name(points) for points in points_of(problem)])
    if problem[1] == INSURANCE:
        return "Insure " + hand + "?"
    closed = closed_choices(problem)
    note = ", no " + closed[0].replace("ender", ".") if closed else ", double?" * is_offer(problem)
    return hand + " v " + _card_name(problem[3]) + note
