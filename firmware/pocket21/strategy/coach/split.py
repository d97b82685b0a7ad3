"""What splitting a pair is worth: the sum over all the hands that come of it.

As in published analyses, a pair that is split is split again whenever it may be.
"""

from ...blackjack.question import Decision
from .layout import HOLE, SHOE, TOTAL
from .search import Search, add_card, work

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from .search import Draws

    # A hand's mean result without funds to double and with them, and in how many of 256 it does.
    Means = tuple[int, int, int]


def split_result(
    search: Search, decision: Decision, pair: int, roughly: bool = False
) -> "Generator[None, None, int]":
    """Both cards of the pair must be out of the search's shoe. It may take out a third.

    `roughly` saves the second search, and values every hand in the shoe as it is.
    """
    rules = decision.rules
    spare = decision.free // decision.stake - 1  # the stakes left after this split
    resplits = rules.max_hands - decision.hands - 1 if pair > 1 or rules.resplit_aces else 0
    may_hit = pair > 1 or rules.hit_split_aces
    may_double = may_hit and rules.double_after_split and spare > 0
    key = add_card(0, pair) & TOTAL
    split = _Split(pair, (yield from search.draws(key, may_hit, may_double)))
    if not roughly and _splits_again(resplits, spare, split.pairs, split.left):
        yield
        search.take(pair)
        search.reuse_study()
        split.with_one_less = _means((yield from search.draws(key, may_hit, may_double)), pair)
    yield
    return split.result(2, resplits, spare, split.pairs, split.left)


def _splits_again(resplits: int, spare: int, pairs: int, left: int) -> bool:
    return resplits > 0 and spare > 0 and pairs > 0 and left > 2 + work[HOLE]


def _means(draws: "Draws", pair: int) -> "list[Means]":
    """Over all the second cards, and over those that make no pair."""
    means = []
    for left_out in 0, pair:
        cards = plain = funded = doubling = 0
        for card, (count, _, best, double) in draws.items():
            if card != left_out:
                cards += count
                plain += count * best
                funded += count * (double if double > best else best)
                doubling += count * (double > best)
        cards = cards or 1
        means.append((plain // cards, funded // cards, 256 * doubling // cards))
    return means


def _unfunded(hands: int, spare: int, doubling: int) -> int:
    """How many of the hands find the funds used up by doubles before them, in 1/256."""
    # `chance` is that the last stake goes in this very turn: a negative binomial distribution.
    unfunded, chance = 0, 256
    for _ in range(spare):
        chance = chance * doubling // 256
    for turn in range(spare, hands):
        unfunded += chance * (hands - turn)
        chance = chance * (256 - doubling) * turn // (turn + 1 - spare) // 256
    return unfunded


class _Split:
    """One split hand is searched twice: in the shoe as it is, and with one pair card less.

    Its value in any other shoe lies on the line through those two, by the share of pair cards.
    """

    def __init__(self, pair: int, draws: "Draws") -> None:
        self.pairs: int = work[SHOE + pair]
        self.left: int = work[SHOE]
        self.as_it_is = self.with_one_less = _means(draws, pair)

    def result(self, waiting: int, resplits: int, spare: int, pairs: int, left: int) -> int:
        """Of so many hands that wait for a second card. Splits and doubles each take a stake."""
        if not _splits_again(resplits, spare, pairs, left):
            return self._played(waiting, spare, pairs, left)
        split = self.result(waiting + 1, resplits - 1, spare - 1, pairs - 1, left - 1)
        if pairs >= left:
            return split
        # Unless it makes a pair, the first hand is played, and then the others.
        result = self._hand(True, True, pairs, left)
        if waiting > 1:
            others = self.result(waiting - 1, resplits, spare, pairs, left - 1)
            _, _, doubling = self.as_it_is[True]
            if doubling and spare < waiting + 2 * resplits:  # its double may leave them short
                short = self.result(waiting - 1, resplits, spare - 1, pairs, left - 1)
                others += (short - others) * doubling // 256
            result += others
        return result + (split - result) * pairs // left

    def _played(self, hands: int, spare: int, pairs: int, left: int) -> int:
        """Of hands that are split no further."""
        each = self._hand(False, spare > 0, pairs, left)
        if not 0 < spare < hands:
            return hands * each
        _, _, doubling = self.as_it_is[False]
        lost = each - self._hand(False, False, pairs, left)
        return hands * each - lost * _unfunded(hands, spare, doubling) // 256

    def _hand(self, unpaired: bool, funded: bool, pairs: int, left: int) -> int:
        """One hand's result. The two flags pick one of the means."""
        value = self.as_it_is[unpaired][funded]
        step = self.with_one_less[unpaired][funded] - value
        if step and self.pairs < self.left:
            # How far the share of pair cards has fallen, in 1/256 of what one of them does.
            thinner = (self.pairs * left - pairs * self.left) * (self.left - 1)
            steps = 256 * thinner // (left * (self.left - self.pairs))
            value += step // 16 * steps // 16  # in two steps, to stay a small integer
        return value
