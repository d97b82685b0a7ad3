"""Where the odds of two plays really cross, measured on shuffled shoes dealt to the table's depth.

This shares nothing with `indices.py`: it only asks the coach for the odds in each shoe.
"""

import random
from collections import Counter
from functools import cache
from operator import mul
from statistics import fmean

from pocket21.blackjack.cards import hi_lo
from pocket21.blackjack.question import HIT, STAND
from pocket21.strategy import book
from pocket21.strategy.coach import advise
from pocket21.strategy.indices import INSURANCE
from pocket21_tools.analysis.exact.analyzer import fresh_shoe, without
from pocket21_tools.analysis.exact.dealer import total_of
from pocket21_tools.analysis.exact.edge import starting_hands
from pocket21_tools.analysis.exact.positions import position
from pocket21_tools.analysis.slices import finish

SHUFFLES, CUTS = 4000, 12  # each shuffled shoe is looked at after so many different deals
NEAR = 1.5  # shoes are used if their true count is this close to the index
POOL = 1500  # of those, so many are averaged
GROUPS = ((0, 9), (1, 2, 3, 4, 5), (6, 7, 8))  # the ranks that Hi-Lo cannot tell apart


def crossing(rules, play, asked=24):
    """The true count at which the play's two choices are worth the same.

    Shoes of one count differ widely, but mostly in a way that the effects of single cards
    predict. That part is averaged over many shoes, and the coach supplies the rest from `asked`.
    """
    hands = _hands_that_face(rules, play)
    pool = _shoes_near(rules, hands, play.up, play.index)
    usual = max(hands, key=hands.get)

    def gain(shoe):
        prompt = "insurance" if play.row == INSURANCE else "hit"
        decision = position(rules, usual, play.up, shoe, prompt)
        decision.choices = play.above, play.below
        odds = advise(decision).odds
        return odds[play.above] - odds[play.below]

    mean = [fmean(shares) for shares in zip(*(even for _, even in pool), strict=True)]
    typical = [max(round(share * 52 * max(rules.decks, 2)), 1) for share in mean]
    level = gain(typical)
    effects = [(level - gain(without(typical, card))) * sum(typical) for card in range(1, 11)]

    def predicted(shoe):
        return sum(map(mul, effects, shoe)) / sum(shoe)

    lead = predicted(mean) + fmean(gain(shoe) - predicted(shoe) for shoe, _ in pool[:asked])
    # One point of the true count turns one card in 104 from a low one into a high one.
    slope = (predicted([1] + [0] * 8 + [4]) - predicted([0] + [1] * 5 + [0] * 4)) / 104
    return 52 * hi_lo(mean) - lead / slope


def _hands_that_face(rules, play):
    """The hands that have to make this choice, each with how often it comes."""
    shoe = without(fresh_shoe(rules.decks), play.up)
    if play.row == INSURANCE:
        return dict(starting_hands(shoe))
    stiff = play.row < book.SOFT and {play.above, play.below} == {STAND, HIT}
    found, hands = Counter(), Counter({(): 1})
    while hands:
        shorter, hands = hands, Counter()
        for hand, chance in shorter.items():
            row = _row(hand)
            if row == play.row:
                if not (stiff and play.fallback and len(hand) == 2):
                    found[hand] += chance
            elif len(hand) < 2 or (stiff and sum(hand) < play.row and _hits(rules, hand, play.up)):
                rest = without(shoe, *hand)
                for card, count in enumerate(rest, 1):
                    if count:
                        hands[tuple(sorted((*hand, card)))] += chance * count / sum(rest)
    return found


def _row(hand):
    if len(hand) == 2 and hand[0] == hand[1]:
        return book.PAIR + hand[0]
    total = total_of(sum(hand), 1 in hand)
    return total + book.SOFT * (total != sum(hand)) if len(hand) > 1 and total < 21 else None


def _hits(rules, hand, up):
    """Where standing on a total is a close call, all hard totals from 12 up to it are hit."""
    row = _row(hand)
    if row is None or 12 <= row < book.SOFT:
        return row is not None
    cell = finish(book.cell(rules, row, up))
    return cell == "H" or (len(hand) > 2 and cell in ("D", "R"))


@cache
def _deals(decks, penetration):
    """What is left of many shoes: the true count, the cards of each rank, and the very cards."""
    dice = random.Random(21)
    pack = [(rank, copy) for rank, count in enumerate(fresh_shoe(decks)) for copy in range(count)]
    deals = []
    for _ in range(SHUFFLES):
        dice.shuffle(pack)
        places = {card: place for place, card in enumerate(pack) if card[1] < 8}
        ranks = bytes(rank for rank, _ in pack)
        for dealt in dice.sample(range(len(pack) * penetration // 100 + 1), CUTS):
            left = [ranks.count(rank, dealt) for rank in range(10)]
            deals.append((52 * hi_lo(left) / sum(left), left, places, dealt))
    dice.shuffle(deals)
    return deals


def _shoes_near(rules, hands, up, index):
    """Unseen cards at about this true count, each also as shares that are even within GROUPS."""
    dice = random.Random(21)
    deals = _deals(rules.decks, rules.penetration)
    reach = NEAR + 8 / rules.decks  # taking the hand out moves the count
    deals = [deal for deal in deals if abs(deal[0] - index) <= reach]
    pool = []
    drawn = dice.choices(list(hands), list(hands.values()), k=len(deals))
    for (_, left, places, dealt), hand in zip(deals, drawn, strict=True):
        # Without the first copies of these cards, the shuffled shoe is one that never held them.
        seen, shoe = (*hand, up), list(left)
        for place, card in enumerate(seen):
            shoe[card - 1] -= places[card - 1, seen[:place].count(card)] >= dealt
        if abs(52 * hi_lo(shoe) / sum(shoe) - index) <= NEAR:
            pool.append((shoe, _evened(shoe, without(fresh_shoe(rules.decks), *seen))))
            if len(pool) == POOL:
                break
    return pool


def _evened(shoe, whole):
    """The share of each rank that is to be expected, given how many of its group are left."""
    shares = [0] * 10
    for group in GROUPS:
        part = sum(shoe[rank] for rank in group) / sum(whole[rank] for rank in group) / sum(shoe)
        for rank in group:
            shares[rank] = part * whole[rank]
    return shares
