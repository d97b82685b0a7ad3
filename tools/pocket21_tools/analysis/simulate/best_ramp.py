"""The ramp that suits a bankroll."""

from ..ramps import COUNTS, HANDHELD_COUNTS, TENTHS, ByCount, Ramp


def best_ramp(
    by_count: ByCount, played: Ramp, top_bet: int, bankroll: int, risk: float
) -> Ramp | None:
    """The ramp with bets up to `top_bet` that wins most at no more than this risk of ruin.

    If all are too risky, it is the safest. None means that no ramp won on these rounds. The one
    that was played competes too, and wins a tie.
    """
    tried = [played] * (max(played.bets) <= top_bet) + _proportional(by_count, played, top_bet)
    winners = [(each, outlook) for each in tried if (outlook := each.outlook(by_count)).win > 0]
    safe = [pair for pair in winners if pair[1].risk_of_ruin(bankroll) <= risk]
    if safe:
        return max(safe, key=lambda pair: pair[1].win)[0]
    return min(winners, key=lambda pair: pair[1].bankroll_for(risk))[0] if winners else None


def _proportional(by_count: ByCount, played: Ramp, top_bet: int) -> list[Ramp]:
    """Ramps in whole units, which rise only over the counts that the handheld's can.

    For a given risk, the win is largest when each bet is in proportion to the edge at its count.
    So they differ in one number only, the size of that proportion. They sit rounds out only if
    the ramp that was played does.
    """
    unit, edges = played.unit, _edges(by_count)
    least, most = min(*played.bets, unit), top_bet // unit * unit
    ramps = {
        tuple(min(max(round(edge * 1.02**step) * unit, least), most) for edge in edges)
        for step in range(700 if edges else 0)
    }
    below, above = HANDHELD_COUNTS[0] - COUNTS[0], COUNTS[-1] - HANDHELD_COUNTS[-1]
    return [Ramp(unit, [*[least] * below, *bets, *bets[-1:] * above]) for bets in sorted(ramps)]


def _edges(by_count: ByCount) -> list[float]:
    """The edge at each of HANDHELD_COUNTS, or nothing if it does not rise.

    High counts are too rare to trust one by one, so the edges lie on a line fitted to them all.
    """
    met = [(*pair, times) for pair, times in by_count.items() if pair[0] in HANDHELD_COUNTS]
    if len({count for count, _, _ in met}) < 2:
        return []
    rounds = sum(times for _, _, times in met)
    middle = sum(count * times for count, _, times in met) / rounds
    mean = sum(tenths * times for _, tenths, times in met) / rounds
    slope = sum((count - middle) * tenths * times for count, tenths, times in met)
    slope /= sum((count - middle) ** 2 * times for count, _, times in met)
    counts = HANDHELD_COUNTS if slope > 0 else ()
    return [(mean + slope * (count - middle)) / TENTHS for count in counts]
