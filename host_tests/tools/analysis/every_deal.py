"""What each choice is worth on the engine itself, found by playing every deal and every answer.

This knows no rule of the game, so a new rule changes its values without a change here. It is
only quick enough for a shoe that holds cards of very few values.
"""

from collections import defaultdict
from itertools import count

from pocket21.blackjack.question import ACCEPT, DECLINE, SPLIT
from pocket21.blackjack.round import Round
from pocket21.blackjack.seat import BUY_IN, Seat
from pocket21_tools.analysis.exact.positions import STAKE, answer_for


class TooManyDealsError(Exception):
    pass


class _OpenChanceError(Exception):
    """The script has ended. The argument is each thing that can happen next, with its chance."""


class _Script:
    """Stands in for the shoe and its random numbers, and lets the given things happen in turn."""

    def __init__(self, rules, first_cards, shoe, events):
        self._offer = rules.double_offer / 100
        self._first, self._shoe, self._events = list(first_cards), list(shoe), list(events)
        self.generator = self

    def _next(self, chances):
        if len(chances) == 1:
            return next(iter(chances))
        if not self._events:
            raise _OpenChanceError(chances)
        return self._events.pop(0)

    def draw(self):
        if self._first:
            return 4 * (self._first.pop(0) - 1)
        left = sum(self._shoe)
        rank = self._next({rank: cards / left for rank, cards in enumerate(self._shoe) if cards})
        self._shoe[rank] -= 1
        return 4 * rank

    def below(self, _hundred):
        chances = {0: self._offer, 99: 1 - self._offer}
        return self._next({number: chance for number, chance in chances.items() if chance})

    def coming(self):
        return bytearray(self._shoe)


class EveryDeal:
    """One round that begins with `first_cards` and goes on from `shoe`. Results are in stakes.

    `odds` gets each decision of an unsplit, uninsured hand, with what its choices are worth.
    Where `judge(decision)` gives a number, that is taken for the result of playing on.
    """

    def __init__(self, rules, first_cards, shoe, most_plays, judge=lambda _: None):
        self._setting, self._judge = (rules, first_cards, shoe), judge
        self._plays, self._most_plays = count(), most_plays
        self.odds = []
        self.result = self._value([(1, ())], ())

    def _play(self, events, answers):
        """The decision that follows these answers and all the cards on view, or else the result."""
        if next(self._plays) > self._most_plays:
            raise TooManyDealsError
        seat = Seat(BUY_IN, bet=STAKE)
        played = Round(self._setting[0], [seat], _Script(*self._setting, events), False)
        asking = played.play()
        try:
            for answer in (None, *answers):
                decision = asking.send(answer)
        except StopIteration:
            return None, seat.result / STAKE
        view = tuple(bytes(hand.cards) for hand in (played.dealer, *seat.hands))
        return decision, (decision.prompt, seat.insurance, view)

    def _value(self, deals, answers):
        """Summed over the deals, each a chance and its events. The player sees no hole card."""
        total, alike, decisions = 0, defaultdict(list), {}
        deals = list(deals)
        while deals:
            chance, events = deals.pop()
            try:
                decision, outcome = self._play(events, answers)
            except _OpenChanceError as stop:
                deals += [(chance * each, (*events, event)) for event, each in stop.args[0].items()]
                continue
            if decision:
                alike[outcome].append((chance, events))
                decisions[outcome] = decision
            else:
                total += chance * outcome
        for view, decision in decisions.items():
            total += self._best(decision, alike[view], answers, insured=view[1])
        return total

    def _best(self, decision, deals, answers, insured):
        chance = sum(each for each, _ in deals)
        judged = self._judge(decision)
        if judged is not None:
            return chance * judged
        choices = decision.choices
        if decision.hands > 1 and (SPLIT in choices or decision.prompt == "split"):
            choices = [SPLIT if SPLIT in choices else ACCEPT]  # as the analyses assume
        values = {
            choice: self._value(deals, (*answers, answer_for(decision, choice))) / chance
            for choice in choices
        }
        if decision.hands == 1 and not insured:
            self.odds.append((decision, values))
        if decision.prompt in ("insurance", "even_money"):
            return chance * values[DECLINE]  # as the edge assumes
        return chance * max(values.values())
