"""What a player can expect, from the rounds that were played. Money is in dollars."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from math import exp, inf, log, sqrt
from statistics import NormalDist

from pocket21.blackjack.money import DOLLAR

from .simulation import CONFIDENCE

SAFE_RISK = 0.05


@dataclass(frozen=True)
class Outlook:
    """Of one round."""

    bet: float
    win: float
    deviation: float
    margin: float  # half the width of the win's confidence interval; 0 where it is computed

    def rounds_to_outweigh_luck(self) -> float:
        """When the expected win reaches one standard deviation. Counters call it N0."""
        return (self.deviation / self.win) ** 2 if self.win > 0 else inf

    def risk_of_ruin(self, bankroll: float) -> float:
        """Of ever losing it all, playing on for good with the same bets."""
        return exp(-2 * self.win * bankroll / self.deviation**2) if self.win > 0 else 1.0

    def bankroll_for(self, risk: float) -> float:
        return -log(risk) * self.deviation**2 / (2 * self.win) if self.win > 0 else inf

    def bounds(self) -> tuple["Outlook", "Outlook"]:
        """The outlooks at the two ends of the confidence interval, the worse first."""
        worse, better = (
            Outlook(self.bet, self.win + off, self.deviation, 0)
            for off in (-self.margin, self.margin)
        )
        return worse, better


def outlook_of(rounds: Counter[tuple[int, int]]) -> Outlook:
    """From how many rounds had each bet and result. Needs two rounds."""
    played = rounds.total()
    bets = sum(bet * count for (bet, _), count in rounds.items())
    wins = sum(result * count for (_, result), count in rounds.items())
    squares = sum(result**2 * count for (_, result), count in rounds.items())
    deviation = sqrt((squares - wins**2 / played) / (played - 1)) / DOLLAR
    margin = NormalDist().inv_cdf((1 + CONFIDENCE) / 2) * deviation / sqrt(played)
    return Outlook(bets / played / DOLLAR, wins / played / DOLLAR, deviation, margin)


def prospects(outlook: Outlook, bankroll: int, risk: float = SAFE_RISK) -> dict[str, str]:
    """The outlook in words, by heading. In brackets is the confidence interval."""

    def figure(spell: Callable[[Outlook], str], words: str, order: int = 1) -> str:
        return with_interval(f"{spell(outlook)} {words}", *map(spell, outlook.bounds()[::order]))

    def needed(of: Outlook) -> str:
        return dollars(of.bankroll_for(risk)) if of.win > 0 else "no limit"

    def rounds(of: Outlook) -> str:
        return f"{round(of.rounds_to_outweigh_luck(), -2):,.0f}" if of.win > 0 else "never"

    lines = {
        "Win": figure(lambda of: dollars(100 * of.win, 2, "+"), "in 100 rounds"),
        "Luck": f"{dollars(10 * outlook.deviation)} in 100 rounds, as a standard deviation",
        "Long run": "skill never outweighs luck: the house keeps its edge",
        "Ruin": figure(
            lambda of: chance(of.risk_of_ruin(bankroll)) if of.win > 0 else "100.0%",
            f"risk of ruin with {dollars(bankroll)}",
            -1,
        ),
    }
    if outlook.win > 0:
        lines["Long run"] = figure(rounds, "rounds until skill outweighs luck", -1)
        lines["Bankroll"] = figure(needed, f"for a risk of {100 * risk:g}%", -1)
    if abs(outlook.win) < outlook.margin:
        if outlook.win <= 0:
            lines["Long run"] = "not known yet"
        lines["Unsure"] = "these rounds are too few to tell a win from a loss; raise --rounds"
    return lines


def with_interval(figure: str, low: str, high: str) -> str:
    return figure + f" ({low} to {high})" * (low != high)


def dollars(amount: float, places: int = 0, plus: str = "") -> str:
    return f"{'-' if round(amount, places) < 0 else plus}${abs(amount):,.{places}f}"


def chance(share: float) -> str:
    """Of something that is neither certain nor impossible, so it is never rounded to that."""
    return "under 0.1%" if share < 0.001 else "over 99.9%" if share > 0.999 else f"{share:.1%}"
