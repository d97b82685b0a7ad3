"""Each copy of the round is held to the engine, under rules drawn from every Setting's values.

A new rule therefore fails the test of each copy that still plays the old game. The tests' own
model is held to the engine in `blackjack/test_against_model.py`.
"""

import random
from contextlib import suppress
from functools import cache

import pytest

from host_tests.playing import random_rules
from host_tests.tools.analysis.every_deal import EveryDeal, TooManyDealsError
from host_tests.tools.analysis.test_counter import any_playbook
from pocket21.blackjack.cards import POINTS, hi_lo
from pocket21.blackjack.question import DECLINE, Decision
from pocket21.blackjack.rules import CASINO, VEGAS, Rules
from pocket21.blackjack.seat import BUY_IN
from pocket21.blackjack.table import new_table
from pocket21.strategy import indices
from pocket21.strategy.coach import advise
from pocket21.strategy.coach.edge import edge
from pocket21.strategy.count import ramp, true_count
from pocket21_tools.analysis.counter import DealtShoe, ramp_bets
from pocket21_tools.analysis.edge import exact_edge
from pocket21_tools.analysis.exact import exact_odds
from pocket21_tools.analysis.positions import answer_for
from pocket21_tools.analysis.slices import finish

# A shoe of so few values makes every rule count for much, and the coach's shortcuts too.
# Each copy comes with how far it may be off, in 1/10,000 of a stake.
ODDS = {
    "coach": (lambda decision: advise(decision).odds, 300),
    "analysis/exact.py": (exact_odds, 100),
}
EDGES = {
    "coach/edge.py": (lambda rules, shoe: finish(edge(rules, shoe)), 60),
    "analysis/edge.py": (lambda rules, shoe: 10_000 * exact_edge(rules, shoe), 1),
}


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
        about = [POINTS[card] for card in decision.cards], decision.up, list(decision.unseen)
        assert odds_of(decision) == pytest.approx(expected, abs=margin), (
            about,
            vars(decision.rules),
        )


@pytest.mark.parametrize("copy", EDGES)
def test_the_edge_is_the_engines(copy, full):
    edge_of, margin = EDGES[copy]
    for rules, shoe, result in engines_edges(60 if full else 12):
        assert edge_of(rules, shoe) == pytest.approx(10_000 * result, abs=margin), (
            shoe,
            vars(rules),
        )


def on_the_engine(rules, cells, pack):
    known = {(row, up): cells[up][row] for up in cells for row in cells[up]}
    table = new_table(rules, 1, bytes(32), list(pack))
    while table.shoe.left > 26 and not (table.round and table.shuffle_due()):
        table.seats[0].bankroll = 100 * BUY_IN
        bet = ramp(true_count(hi_lo(table.shoe.by_points), table.shoe.left), rules)
        table.answer(bet)
        while isinstance(asked := table.question, Decision):
            count = true_count(hi_lo(asked.unseen), sum(asked.unseen))
            table.answer(answer_for(asked, finish(indices.choose(asked, count, known))))
        yield bet, table.seats[0].result


def test_the_counter_plays_the_very_rounds_that_the_engine_would(full):
    for seed in range(1000 if full else 100):
        dice = random.Random(seed)
        rules = Rules(CASINO, random_rules(dice) | {"others": 0})
        cells = any_playbook(rules)
        for _ in range(8 // rules.decks):
            # One value tends to come early, which makes for pairs and long hands.
            favourite = dice.choice((0, 1, *range(1, 11)))
            pack = list(range(52)) * rules.decks
            pack.sort(key=lambda card: dice.random() / (5 if POINTS[card] == favourite else 1))
            expected = list(on_the_engine(rules, cells, pack))
            played = list(
                DealtShoe(rules, cells, [POINTS[card] for card in pack]).play(ramp_bets(rules, 8))
            )
            assert played[: len(expected)] == expected, (seed, rules.settings)
            # The two part ways only where a round could empty the shoe, so that is left out.
            assert len(played) == len(expected) or len(pack) * (100 - rules.penetration) <= 2600
