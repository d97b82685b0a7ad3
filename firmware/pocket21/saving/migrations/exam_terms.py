"""Version 1.1.0 saved an exam without its terms."""

from ...blackjack.money import from_dollars

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...course.progress import Progress


def terms_of(number: int, progress: "Progress") -> "tuple[int, int, int]":
    """It had $1,000 and the even ramp. Only its number tells whether it has been recorded."""
    recorded = progress.exams > 0 and number == progress.last_exam
    return from_dollars(1000), 0, progress.exams - recorded
