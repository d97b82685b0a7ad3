"""The pages that say what casino speed takes, and how far the learner has come."""

from ...course.exam.speed import ANSWER_SECONDS, COUNTDOWN_SECONDS, LEAST_OTHERS, QUICK_PERCENT
from ...course.skills import COUNTDOWNS, EXAM, follow_table, has_casino_speed
from ..pages import Pager

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...course.progress import Progress
    from ..session import Session

# fmt: off
SPEED_STANDARD = (
    ("A QUICK EXAM", "Seat %d other players or more, in the settings. Then pass an exam, with %d%%"
     " of your plays and bets made within %d seconds."
     % (LEAST_OTHERS, QUICK_PERCENT, ANSWER_SECONDS)),
    ("THE COUNTDOWNS", "Count a deck rightly within %d seconds, %d times in a row. The countdown is"
     " under 0 and then 8 in the trainer." % (COUNTDOWN_SECONDS, COUNTDOWNS)),
)
# fmt: on


def standing(progress: "Progress") -> "tuple[str, str]":
    """At the table now set."""
    lines = (
        "Ready at your table\t" + ("yes" if EXAM.percent(progress) == 100 else "not yet"),
        "A quick exam\t" + ("yes" if progress.run_at(progress.table).quick_exam else "not yet"),
        "Countdowns\t%d of %d" % (progress.countdown_run, COUNTDOWNS),
        "",
        "You have casino speed!" if has_casino_speed(progress) else "It takes all three.",
    )
    return "CASINO SPEED", "\n".join(lines)


def casino_speed(session: "Session") -> Pager:
    follow_table(session.saves.progress, session.settings)
    return Pager(session, (standing(session.saves.progress),) + SPEED_STANDARD, "casino_speed")
