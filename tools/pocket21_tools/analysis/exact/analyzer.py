"""The slow exact analyzer that the coach is measured against.

Every card that anyone draws leaves the shoe. Results are in stakes. Where the dealer peeks, the
methods count a dealer blackjack as neither won nor lost, and exact_odds() scales those deals away.
"""

from collections.abc import Iterator
from functools import partial

from pocket21.blackjack.cards import POINTS
from pocket21.blackjack.question import (
    ACCEPT,
    DECLINE,
    DOUBLE,
    HIT,
    SPLIT,
    STAND,
    SURRENDER,
    Decision,
)
from pocket21.blackjack.rules import Rules

from .dealer import BLACKJACK, BUST, Counts, ShoeRunsOutError, dealer_chances, total_of

# The points of a hand's cards.
Points = tuple[int, ...]

AMPLE = 8  # stakes: four hands, all doubled


def without(shoe: Counts, *cards: int) -> Counts:
    return tuple(count - cards.count(card) for card, count in enumerate(shoe, 1))


def fresh_shoe(decks: int) -> Counts:
    return (4 * decks,) * 9 + (16 * decks,)


class Analyzer:
    """For one set of rules and one up card. `shoe` is always the unseen cards."""

    def __init__(self, rules: Rules, up: int) -> None:
        self.rules = rules
        self.up = up
        self._peeks = rules.peeks and up in (1, 10)
        self._known: dict[tuple[int, bool, int, Counts], float] = {}

    def blackjack_chance(self, shoe: Counts) -> float:
        if not any(shoe):
            raise ShoeRunsOutError
        return shoe[10 - self.up] / sum(shoe) if self.up in (1, 10) else 0.0

    def played(self, shoe: Counts) -> float:
        """The share of deals in which the player gets a turn."""
        return 1 - self.blackjack_chance(shoe) if self._peeks else 1.0

    def stand(self, hand: Points, shoe: Counts) -> float:
        total = total_of(sum(hand), 1 in hand)
        if not any(shoe):
            raise ShoeRunsOutError
        if total > 21:
            return -self.played(shoe)
        if self.rules.five_cards_win and len(hand) == 5:
            return 2.0
        chances = dealer_chances(self.up, shoe, self.rules.hit_soft_17, self.rules.decks)
        result = chances[BUST] - (0 if self.rules.peeks else chances[BLACKJACK])
        for end in range(17, 22):
            result += chances[end] * ((total > end) - (total < end))
        return result

    def hit(self, hand: Points, shoe: Counts) -> float:
        safe = 21 - sum(hand)
        result = 0.0
        for card, chance, rest in _draws(shoe):
            if card <= safe:
                result += chance * self._hit_or_stand((*hand, card), rest)
            else:
                result -= chance * self.played(rest)
        return result

    def double(self, hand: Points, shoe: Counts) -> float:
        return 2 * sum(
            chance * self.stand((*hand, card), rest) for card, chance, rest in _draws(shoe)
        )

    def may_double(self, hand: Points) -> bool:
        return total_of(sum(hand), 1 in hand) in self.rules.double_totals

    def split(
        self, pair: int, shoe: Counts, resplit: bool, hands: int = 1, spare: int = AMPLE
    ) -> float:
        """The sum over all the hands that come of it, splitting again whenever that is open.

        The player has `hands` before the split, and `spare` stakes after it.
        Each hand is played knowing the pair cards, but not what the other hands drew.
        """
        resplit = resplit and (pair > 1 or self.rules.resplit_aces)
        resplits = max(self.rules.max_hands - hands - 1, 0) if resplit else 0
        return self._waiting(pair, shoe, 2, resplits, spare)

    def _waiting(self, pair: int, shoe: Counts, hands: int, resplits: int, spare: int) -> float:
        """Of so many hands that wait for a second card."""
        if not hands:
            return 0.0
        doubles = spare > 0 and self.rules.double_after_split
        scarce = spare < hands + 2 * resplits  # a double may leave the later hands short
        # The later hands are valued before this hand's card is drawn, and then corrected for the
        # cards that change what is open to them.
        later = partial(self._waiting, pair, hands=hands - 1, resplits=resplits)
        result = later(shoe, spare=spare)
        for card, chance, rest in _draws(shoe):
            if card == pair and resplits and spare:
                split = self._waiting(pair, rest, hands + 1, resplits - 1, spare - 1)
                result += chance * (split - later(rest, spare=spare))
                continue
            best, doubled = self._after_split((pair, card), rest, doubles)
            if doubled and scarce:
                best += later(rest, spare=spare - 1) - later(rest, spare=spare)
            result += chance * best
        return result

    def _after_split(self, hand: Points, shoe: Counts, doubles: bool) -> tuple[float, bool]:
        """The hand's result, and whether it is doubled."""
        one_card_only = hand[0] == 1 and not self.rules.hit_split_aces
        if one_card_only or total_of(sum(hand), 1 in hand) == 21:
            return self.stand(hand, shoe), False
        best = self._hit_or_stand(hand, shoe)
        if doubles and self.may_double(hand):
            return max((best, False), (self.double(hand, shoe), True))
        return best, False

    def _hit_or_stand(self, hand: Points, shoe: Counts) -> float:
        hard, ace, five = sum(hand), 1 in hand, self.rules.five_cards_win
        state = hard, ace, len(hand), shoe
        best = self._known.get(state)
        if best is not None:
            return best
        total = total_of(hard, ace)
        if (five and len(hand) == 5) or (hard if self.rules.asks_on_soft_21 else total) == 21:
            best = self.stand(hand, shoe)
        elif hard < 12 and total < 17:  # a card can do no harm
            best = self.hit(hand, shoe)
        else:
            best = self.stand(hand, shoe)
            # Hitting can at most win after every card that does not bust.
            safe = sum(shoe[: 21 - hard]) / sum(shoe)
            if safe * (3 if five else 2) - self.played(shoe) > best:
                best = max(best, self.hit(hand, shoe))
        self._known[state] = best
        return best


def _draws(shoe: Counts) -> Iterator[tuple[int, float, Counts]]:
    left = sum(shoe)
    if not left:
        raise ShoeRunsOutError
    for index, count in enumerate(shoe):
        if count:
            yield index + 1, count / left, (*shoe[:index], count - 1, *shoe[index + 1 :])


def exact_odds(decision: Decision) -> dict[int, float]:
    """What the coach's `odds` should be."""
    shoe = tuple(decision.unseen)
    hand = tuple(POINTS[card] for card in decision.cards)
    analyzer = Analyzer(decision.rules, decision.up)
    played, blackjack = analyzer.played(shoe), analyzer.blackjack_chance(shoe)
    spare = decision.free // decision.stake - 1

    def result(choice: int) -> float:
        if choice == SURRENDER:
            return -0.5
        if choice == SPLIT:
            return analyzer.split(hand[0], shoe, True, hands=decision.hands, spare=spare) / played
        play = {STAND: analyzer.stand, HIT: analyzer.hit, DOUBLE: analyzer.double}[choice]
        return play(hand, shoe) / played

    if decision.prompt == "insurance":
        results = {ACCEPT: (3 * blackjack - 1) * decision.limit / decision.stake, DECLINE: 0.0}
    elif decision.prompt == "even_money":
        results = {ACCEPT: 1.0, DECLINE: 1.5 * (1 - blackjack)}
    elif decision.prompt == "double":
        results = {ACCEPT: result(DOUBLE), DECLINE: max(result(HIT), result(STAND))}
    elif decision.prompt == "split":
        results = {ACCEPT: result(SPLIT), DECLINE: result(STAND)}
    else:
        results = {choice: result(choice) for choice in decision.choices}
    return {choice: 10_000 * value for choice, value in results.items()}
