"""What a simulation says about money, both as JSON fields and as lines of text by heading."""

from dataclasses import dataclass, field

from pocket21.blackjack.money import to_dollars

from ..ramps import ByCount, Ramp
from .best_ramp import best_ramp
from .outlook import SAFE_RISK, Outlook, dollars, prospects
from .trip import trip_in_words, trip_of


@dataclass
class Findings:
    bankroll: int  # dollars
    risk: float = SAFE_RISK  # the risk of ruin that the player accepts
    fields: dict[str, object] = field(default_factory=dict)
    lines: dict[str, str] = field(default_factory=dict)

    def add_ramp(self, ramp: Ramp, outlook: Outlook, rounds: int, bets: int) -> None:
        """The ramp that was played, which placed a bet in so many of the rounds."""
        self.fields |= self._figures(ramp, outlook) | {"sat_out": rounds - bets}
        self.lines["Bets"] = f"{ramp.span()}, {dollars(outlook.bet * rounds / bets, 2)} on average"
        self.lines["Ramp"] = ramp.in_words()
        self.lines |= prospects(outlook, self.bankroll, self.risk)

    def add_trip(self, outlook: Outlook, hours: float, rounds_an_hour: int) -> None:
        rounds = round(hours * rounds_an_hour)
        trip = trip_of(outlook, rounds, self.bankroll)
        ends = [end.win * rounds for end in outlook.bounds()]
        self.fields["trip"] = {
            **{"hours": hours, "rounds": rounds, "expected": trip.expected, "sd": trip.deviation},
            **{"chance_of_losing": trip.losing, "chance_of_ruin": trip.broke},
            "interval": ends if outlook.margin else None,
        }
        length = f"{hours:,g} hour{'s' * (hours != 1)} at {rounds_an_hour:,} rounds an hour"
        edge = "measured" if outlook.margin else "computed"
        self.lines["Trip"] = f"{length}, or {rounds:,} rounds, with the {edge} edge"
        self.lines |= trip_in_words(outlook, rounds, self.bankroll)

    def add_best_ramp(self, played: Ramp, by_count: ByCount, top_bet: int) -> None:
        best = best_ramp(by_count, played, top_bet, self.bankroll, self.risk)
        limit = f"bets of up to {dollars(to_dollars(top_bet))}"
        if not best:
            self.fields["best_ramp"] = None
            self.lines["Best ramp"] = f"none was found that wins with {limit}"
            return
        outlook = best.outlook(by_count)
        ruin, needed = outlook.risk_of_ruin(self.bankroll), outlook.bankroll_for(self.risk)
        self.fields["best_ramp"] = self._figures(best, outlook) | {
            **{"risk": self.risk, "within_risk": ruin <= self.risk, "bankroll_needed": needed}
        }
        terms = f"for {dollars(self.bankroll)}, a risk of {100 * self.risk:g}% and {limit}"
        if ruin > self.risk:
            terms = f"none is safe enough {terms}; the safest found needs {dollars(needed)}"
        its = prospects(outlook, self.bankroll, self.risk)
        self.lines["Best ramp"] = terms
        bets = "as played: " * (best == played) + best.in_words()
        self.lines["Its bets"] = f"{bets} (--ramp={best.as_flag()})"
        self.lines["Its keys"] = best.as_keys()
        if best != played:
            self.lines["Its win"], self.lines["Its ruin"] = its["Win"], its["Ruin"]

    def _figures(self, ramp: Ramp, outlook: Outlook) -> dict[str, object]:
        return {
            "ramp": ramp.as_flag(),
            "average_bet": outlook.bet,
            "win_per_100": 100 * outlook.win,
            "sd_per_100": 10 * outlook.deviation,
            "n0": round(outlook.rounds_to_outweigh_luck()) if outlook.win > 0 else None,
            "risk_of_ruin": outlook.risk_of_ruin(self.bankroll),
        }
