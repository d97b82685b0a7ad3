"""The bet ramp as a page, for the true-count drill and the exam."""

from ...strategy.count import ramp
from ..text import money

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...blackjack.rules import Rules


def ramp_page(rules: "Rules", spread: int, steep: bool) -> "tuple[str, str]":
    """The even ramp can have sixteen steps, so past +3 it is given as a rule."""
    bets = [ramp(count, rules, spread, steep) for count in range(1, 17)]
    top = bets.index(bets[-1]) + 1  # the count from which the bet stays the same
    lines = ["True count up to +1\t" + money(bets[0])]
    lines += ["At +%d\t%s" % (count, money(bets[count - 1])) for count in range(2, min(top, 5))]
    if top > 5:
        lines[3] = "Each point more\t" + money(rules.min_bet, "+")
    return "WHAT TO BET", "\n".join(lines + ["From +%d\t%s" % (top, money(bets[-1]))])
