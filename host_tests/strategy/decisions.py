"""Decisions that strain the coach."""

import random
from itertools import islice

from pocket21.blackjack.rules import CASINO, VEGAS, Rules
from pocket21_tools.analysis.exact.analyzer import fresh_shoe, without
from pocket21_tools.analysis.exact.positions import STAKE, position, random_decisions


def finish(steps):
    """What a computation in slices returns."""
    try:
        while True:
            next(steps)
    except StopIteration as end:
        return end.value


def hardest_edges():
    """Every split and double is open; small shoes are searched more deeply, low ones longest."""
    settings = {"max_hands": 4, "hit_soft_17": True, "hole_card": True}
    yield Rules(CASINO, settings), None
    yield Rules(CASINO, {**settings, "decks": 1}), None
    yield Rules(CASINO, settings), [8, 8, 8, 8, 4, 1, 1, 1, 1, 0]
    yield Rules(CASINO, settings), [2, 2, 2, 2, 2, 2, 2, 2, 2, 3]
    yield Rules(VEGAS), None


def hardest_decisions():
    """Low cards make the most hands to follow, for the player and the dealer alike."""
    for decks in (1, 2, 8):
        for up in (1, 2, 3, 7, 10):
            settings = {"decks": decks, "hit_soft_17": True, "hole_card": up == 1, "max_hands": 4}
            rules = Rules(CASINO, settings)
            yield from (position(rules, (pair, pair), up) for pair in (1, 2, 3))
    for hand in (1, 2), (2, 2), (2, 4):
        yield position(Rules(CASINO, {"decks": 1}), hand, 2, [2, 1, 4, 3, 3, 2, 2, 1, 1, 1])
    short_of_funds = position(Rules(CASINO, {"decks": 2, "max_hands": 4}), (2, 2), 4)
    short_of_funds.free = 5 * STAKE
    yield short_of_funds
    yield position(Rules(VEGAS), (1, 1), 2, prompt="double")


def depleted_decisions(count, seed):
    """Shoes that are nearly empty or lopsided, down to a single card."""
    dice = random.Random(seed)
    for _ in range(count):
        settings = {"decks": dice.choice((1, 1, 8)), "hole_card": dice.random() < 0.5}
        settings["max_hands"] = dice.randint(2, 4)
        rules = Rules(dice.choice((VEGAS, CASINO, CASINO)), settings)
        first, up = dice.randint(1, 10), dice.randint(1, 10)
        hand = first, dice.choice((first, dice.randint(2, 9)))
        shoe = without(fresh_shoe(rules.decks), up, *hand)
        kinds = dice.sample(range(10), dice.choice((3, 6, 10, 10)))
        cards = [kind for kind in kinds for _ in range(shoe[kind])]
        size = dice.choice((1, 2, 3, 5, 8, 12, 16, 400)) + rules.hole_card
        cards = dice.sample(cards, min(size, len(cards)))
        yield position(rules, hand, up, [cards.count(kind) for kind in range(10)])


def mixed_decisions(count):
    games = islice(random_decisions(1), count)
    return [*hardest_decisions(), *depleted_decisions(count, 2), *games]
