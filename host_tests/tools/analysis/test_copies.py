"""Each copy of the round is held to the engine, under rules drawn from every Setting's values.

A new rule therefore fails the test of each copy that still plays the old game. The tests' own
model is held to the engine in `blackjack/test_against_model.py`.
"""

import random
from collections import Counter
from contextlib import suppress
from functools import cache
from itertools import islice

import pytest

from host_tests.playing import random_rules
from host_tests.tools.analysis.every_deal import EveryDeal, TooManyDealsError
from host_tests.tools.analysis.players import any_player
from pocket21.blackjack.cards import POINTS, hi_lo
from pocket21.blackjack.generator import Generator
from pocket21.blackjack.money import DOLLAR
from pocket21.blackjack.question import DECLINE, Decision
from pocket21.blackjack.rules import CASINO, VEGAS, Rules, rules_of
from pocket21.blackjack.seat import Seat
from pocket21.blackjack.shoe import Shoe
from pocket21.blackjack.table import Table
from pocket21.strategy import indices
from pocket21.strategy.coach import advise
from pocket21.strategy.coach.edge import edge
from pocket21.strategy.count import true_count
from pocket21_tools.analysis.exact.analyzer import exact_odds
from pocket21_tools.analysis.exact.edge import exact_edge
from pocket21_tools.analysis.exact.positions import answer_for
from pocket21_tools.analysis.ramps import COUNTS, Ramp
from pocket21_tools.analysis.simulate.dealt_shoe import DealtShoe
from pocket21_tools.analysis.slices import finish

# A shoe of so few values makes every rule count for much, and the coach's shortcuts too.
# Each copy comes with how far it may be off, in 1/10,000 of a stake.
ODDS = {
    "strategy/coach": (lambda decision: advise(decision).odds, 300),
    "analysis/exact/analyzer.py": (exact_odds, 100),
}
EDGES = {
    "strategy/coach/edge.py": (lambda rules, shoe: finish(edge(rules, shoe)), 60),
    "analysis/exact/edge.py": (lambda rules, shoe: 10_000 * exact_edge(rules, shoe), 1),
}


def remedy(copy, rules, about):
    changed = {
        rule.name: getattr(rules, rule.name)
        for rule in rules_of(rules.game)
        if getattr(rules, rule.name) != rule.default
    }
    game = "the 1978 game" if rules.vegas else "Casino"
    return f"Make {copy} play as the engine does. It differs in {game} with {changed}, at {about}."


def rules_and_shoe(dice, values):
    """Random rules of either game, and a shoe that holds cards of these values only."""
    rules = Rules(dice.choice((VEGAS, *[CASINO] * 5)), random_rules(dice) | {"others": 0})
    rules.decks = 8  # enough to hold the shoe
    return rules, tuple(dice.randint(24, 32) * (card in values) for card in range(1, 11))


@cache
def engines_odds(rounds):
    dice, found = random.Random(21), []
    for _ in range(rounds):
        values = dice.sample((*range(1, 11), 1, 10), dice.choice((1, 1, 2)))
        rules, shoe = rules_and_shoe(dice, values)
        first, up, second = dice.choices((*range(1, 11), 1, 1, 10, *values, *values), k=3)
        second = dice.choice((first, second))
        with suppress(TooManyDealsError):
            found += EveryDeal(rules, (first, up, second), shoe, 300).odds
    return found


@cache
def engines_edges(shoes):
    """The engine deals, asks and pays blackjacks. Playing a hand on is left to the exact odds."""

    def judge(decision):
        if decision.prompt not in ("insurance", "even_money"):
            return max(exact_odds(decision).values()) / 10_000
        return None

    dice, found = random.Random(21), []
    for _ in range(shoes):
        rules, shoe = rules_and_shoe(dice, (1, 10, dice.randint(2, 9)))
        found.append((rules, shoe, EveryDeal(rules, (), shoe, 10_000, judge).result))
    return found


@pytest.mark.parametrize("copy", ODDS)
def test_the_odds_are_the_engines(copy, full):
    odds_of, margin = ODDS[copy]
    decisions = engines_odds(3000 if full else 400)
    assert len(decisions) > 500
    for decision, values in decisions:
        # The odds of insurance are those of the side bet alone.
        hand = values[DECLINE] if decision.prompt == "insurance" else 0
        expected = {choice: 10_000 * (value - hand) for choice, value in values.items()}
        points = [POINTS[card] for card in decision.cards]
        about = f"{points} against {decision.up}, with {list(decision.unseen)} unseen"
        message = remedy(copy, decision.rules, about)
        assert odds_of(decision) == pytest.approx(expected, abs=margin), message


@pytest.mark.parametrize("copy", EDGES)
def test_the_edge_is_the_engines(copy, full):
    edge_of, margin = EDGES[copy]
    for rules, shoe, result in engines_edges(60 if full else 12):
        message = remedy(copy, rules, f"the shoe {shoe}")
        assert edge_of(rules, shoe) == pytest.approx(10_000 * result, abs=margin), message


class StackedShoe(Shoe):
    """Deals the pack in its order, and then the discards in the order in which they were dealt."""

    def __init__(self, decks, pack):
        self.pack, self.refills = pack, 0
        super().__init__(decks, Generator(bytes(32)), list(pack))

    def shuffle(self):
        if self.out:
            self.stack = self.pack[: -len(self.out)]
            self.pack = [*self.out, *self.stack]
            self.refills += 1
        super().shuffle()


def on_the_engine(rules, cells, shoe, bet):
    """Each round's true count before the deal, and its result."""
    known = {(row, up): cells[up][row] for up in cells for row in cells[up]}
    table = Table(rules, [Seat()], shoe, False)
    while not (table.round and table.shuffle_due()):
        table.seats[0].bankroll = 100 * bet
        before = true_count(hi_lo(shoe.by_points), shoe.left)
        table.answer(bet)
        while isinstance(asked := table.question, Decision):
            count = true_count(hi_lo(asked.unseen), sum(asked.unseen))
            table.answer(answer_for(asked, finish(indices.choose(asked, count, known))))
        yield before, table.seats[0].result


def test_the_counter_plays_the_very_rounds_that_the_engine_would(full):
    refills = 0
    for seed in range(1000 if full else 60):
        dice = random.Random(seed)
        rules = Rules(CASINO, random_rules(dice))
        player = any_player(rules)
        bet = rules.min_bet + DOLLAR * dice.randrange(5)  # most of which 6:5 must round
        flat = Ramp(bet, [bet] * len(COUNTS))
        for _ in range(8 // rules.decks):
            # One value tends to come early, which makes for pairs and long hands.
            favourite = dice.choice((0, 1, *range(1, 11)))
            pack = list(range(52)) * rules.decks
            pack.sort(key=lambda card: dice.random() / (5 if POINTS[card] == favourite else 1))
            shoe = StackedShoe(rules.decks, pack)
            copy = DealtShoe(rules, player, [POINTS[card] for card in pack], lambda _: None)
            played = [
                (count, result)
                for count, tenths in islice(copy.rounds(), 100)
                for _, result in flat.rounds(Counter([(count, tenths)]))
            ]
            expected = list(islice(on_the_engine(rules, player.cells, shoe, bet), 100))
            assert played == expected, remedy("simulate/dealt_shoe.py", rules, f"seed {seed}")
            refills += shoe.refills
    assert refills > 10
