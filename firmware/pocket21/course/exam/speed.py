"""Casino speed, the goal after "ready": its standard, and what a countdown adds to it."""

from ...compat import const
from ..skills import COUNTDOWNS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..progress import Progress

COUNTDOWN_SECONDS = const(30)
# An exam is quick if it is passed beside so many others, with such a share of answers in time.
LEAST_OTHERS = const(4)
QUICK_PERCENT = const(90)
ANSWER_SECONDS = const(3)


def score_countdown(progress: "Progress", right: bool, tenths: int) -> None:
    """A slow deck ends a run that is not yet whole. Only a wrong count takes a whole one back."""
    progress.tested |= 1  # the bit of the menu's 0, which leads to the countdown
    if right and not 0 < progress.countdown_best <= tenths:
        progress.countdown_best = tenths
    if right and tenths <= 10 * COUNTDOWN_SECONDS:
        progress.countdown_run = min(progress.countdown_run + 1, COUNTDOWNS)
    elif not right or progress.countdown_run < COUNTDOWNS:
        progress.countdown_run = 0


def in_time(quick: int, timed: int) -> bool:
    """Whether enough of an exam's plays and bets were quick."""
    return timed > 0 and 100 * quick >= QUICK_PERCENT * timed
