"""The bet ramp as pages, for the true-count drill and the exam."""

from ...strategy.count import ramp
from ..layout import BODY_LINES
from ..text import money, signed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...blackjack.rules import Rules


def ramp_pages(rules: "Rules", spread: int, shape: str) -> "tuple[tuple[str, str], ...]":
    """The even ramp can have sixteen steps, so past +3 it is given as a rule."""
    steps, before = [], rules.min_bet
    for count in range(17):
        bet = ramp(count, rules, spread, shape)
        if bet != before:
            steps.append((count, bet))
        before = bet
    first = "True count up to " + signed(steps[0][0] - 1) if steps else "At every count"
    lines = [first + "\t" + money(rules.min_bet)]
    lines += ["From %s\t%s" % (signed(count), money(bet)) for count, bet in steps]
    if shape == "even" and len(lines) > BODY_LINES:
        lines[3:-1] = ["Each point more\t" + money(rules.min_bet, "+")]
    starts = range(0, len(lines), BODY_LINES)
    return tuple([("WHAT TO BET", "\n".join(lines[at : at + BODY_LINES])) for at in starts])
