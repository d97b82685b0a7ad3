"""The exact chances of the dealer's final hand. Shares no code or method with the coach."""

from collections import Counter
from functools import cache, lru_cache
from itertools import groupby, islice
from math import perm
from operator import mul

# How many cards of 1 to 10 points.
Counts = tuple[int, ...]
# The up card, whether soft 17 is hit, and the number of decks.
Dealer = tuple[int, bool, int]

BUST, BLACKJACK = 22, 23
MOST_DRAWS = 13
LOW_CARDS = 3  # shoes that agree up to this card, or above it, share that half of the work


class ShoeRunsOutError(Exception):
    """The hand could need the discards, which a decision does not describe."""


def total_of(hard: int, ace: bool) -> int:
    return hard + 10 if ace and hard <= 11 else hard


@cache
def _endings(dealer: Dealer) -> list[tuple[int, int, tuple[int, ...], int]]:
    """Every set of cards on which the dealer stands: its outcome, size, cards and orders."""
    up, hit_soft_17, decks = dealer
    endings = []
    hands: Counter[tuple[int, ...]] = Counter({(): 1})
    while hands:
        longer: Counter[tuple[int, ...]] = Counter()
        for drawn, orders in hands.items():
            hard = up + sum(drawn)
            total = total_of(hard, up == 1 or 1 in drawn)
            if total < 17 or (hit_soft_17 and total == 17 != hard):
                for card in range(1, 11):
                    if card == 10 or drawn.count(card) < 4 * decks:
                        longer[tuple(sorted((*drawn, card)))] += orders
            elif total <= 21:
                outcome = BLACKJACK if total == 21 and len(drawn) == 1 else total
                endings.append((outcome, len(drawn), drawn, orders))
        hands = longer
    return sorted(endings)


@cache
def _runs(dealer: Dealer, left: int) -> list[tuple[int, int, float]]:
    """For each run of like endings: its outcome, its length, and the ways to draw so many cards."""
    runs = groupby(_endings(dealer), lambda ending: ending[:2])
    return [(end, len(list(run)), float(perm(left, size) or 1)) for (end, size), run in runs]


@lru_cache(maxsize=3000)
def _ways(dealer: Dealer, card: int, counts: Counts) -> list[float]:
    """For each ending, the ways to draw its share of `counts`, which begin at this card."""
    if len(counts) > 1:
        rest = _ways(dealer, card + 1, counts[1:])
        return list(map(mul, _ways(dealer, card, counts[:1]), rest))
    ways = [float(perm(counts[0], drawn)) for drawn in range(MOST_DRAWS)]
    # An ending's orders count once, so they go with the aces.
    return [
        ways[drawn.count(card)] * (orders if card == 1 else 1)
        for _, _, drawn, orders in _endings(dealer)
    ]


@lru_cache(maxsize=100_000)
def dealer_chances(up: int, shoe: Counts, hit_soft_17: bool, decks: int) -> dict[int, float]:
    """The chance of each of 17 to 21, BUST and BLACKJACK."""
    dealer = up, hit_soft_17, decks
    low, high = _ways(dealer, 1, shoe[:LOW_CARDS]), _ways(dealer, LOW_CARDS + 1, shoe[LOW_CARDS:])
    ways = map(mul, low, high)
    chances = dict.fromkeys(range(17, 24), 0.0)
    for outcome, length, all_ways in _runs(dealer, sum(shoe)):
        chances[outcome] += sum(islice(ways, length)) / all_ways
    rest = 1 - sum(chances.values())
    if rest > 1e-9 and up + sum(map(mul, shoe, range(1, 11))) < 17:
        raise ShoeRunsOutError
    chances[BUST] = max(rest, 0.0)
    return chances
