"""The player's exact edge, summed over every starting hand."""

from collections.abc import Iterator
from itertools import combinations_with_replacement

from pocket21.blackjack.rules import Rules

from .analyzer import Analyzer, Points, fresh_shoe, without
from .dealer import Counts

CLEARLY = 0.05  # of a stake


def starting_hands(shoe: Counts) -> Iterator[tuple[Points, float]]:
    """Each two-card hand, lower card first, and its chance."""
    left = sum(shoe)
    for low, high in combinations_with_replacement(range(1, 11), 2):
        orders = shoe[low - 1] * (shoe[low - 1] - 1 if low == high else 2 * shoe[high - 1])
        yield (low, high), orders / (left * (left - 1))


def exact_edge(rules: Rules, unseen: Counts | None = None) -> float:
    """The mean result of one perfect player who never insures, in bets. None is a fresh shoe."""
    return sum(edge_share(rules, up, unseen) for up in range(1, 11))


def edge_share(rules: Rules, up: int, unseen: Counts | None = None) -> float:
    """What the deals with this up card add to the edge."""
    analyzer = Analyzer(rules, up)
    full = unseen or fresh_shoe(rules.decks)
    if not full[up - 1]:
        return 0.0
    shoe = without(full, up)
    result = sum(
        chance * _deal(analyzer, hand, without(shoe, *hand))
        for hand, chance in starting_hands(shoe)
        if chance
    )
    return result * full[up - 1] / sum(full)


def _deal(analyzer: Analyzer, hand: Points, shoe: Counts) -> float:
    rules = analyzer.rules
    if hand == (1, 10):
        return rules.blackjack_tenths / 10 * (1 - analyzer.blackjack_chance(shoe))
    best = max(analyzer.stand(hand, shoe), analyzer.hit(hand, shoe))
    doubled = max(best, analyzer.double(hand, shoe)) if analyzer.may_double(hand) else best
    if rules.double_by_offer:
        return best + (doubled - best) * rules.double_offer / 100
    played = analyzer.played(shoe)
    results = [doubled]
    if hand[0] == hand[1] and rules.max_hands > 1:
        # Where one split is clearly worse than none, more of them are worse still. That does not
        # hold for aces, since a split ace that draws another may be forced to stand on 12.
        once = analyzer.split(hand[0], shoe, resplit=False)
        if hand[0] == 1 or once > doubled - CLEARLY:
            results.append(analyzer.split(hand[0], shoe, resplit=True))
    if rules.allows_surrender(analyzer.up):
        results.append(-0.5 * played)
    return max(results) - (1 - played)
