from itertools import islice
from statistics import fmean, median

import pytest

from pocket21.blackjack.rules import CASINO, Rules
from pocket21.strategy.book import UP_CARDS
from pocket21.strategy.coach import advise
from pocket21_tools.analysis.chart.card import LETTERS
from pocket21_tools.analysis.exact.accuracy import FEW, MANY, measure
from pocket21_tools.analysis.exact.analyzer import fresh_shoe, without
from pocket21_tools.analysis.exact.edge import starting_hands
from pocket21_tools.analysis.exact.positions import position, random_decisions, random_splits

# Basic strategy for four to eight decks, stand on soft 17, double after split, against 2 to ace.
HARD = {
    9: "HDDDDHHHHH",
    10: "DDDDDDDDHH",
    11: "DDDDDDDDDH",
    12: "HHSSSHHHHH",
    **dict.fromkeys(range(4, 9), "HHHHHHHHHH"),
    **dict.fromkeys(range(13, 17), "SSSSSHHHHH"),
    **dict.fromkeys(range(17, 21), "SSSSSSSSSS"),
}
WITH_ACE = {
    **dict.fromkeys((2, 3), "HHHDDHHHHH"),
    **dict.fromkeys((4, 5), "HHDDDHHHHH"),
    6: "HDDDDHHHHH",
    7: "SDDDDSSHHH",
    **dict.fromkeys((8, 9), "SSSSSSSSSS"),
}
PAIRS = {
    **dict.fromkeys((1, 8), "PPPPPPPPPP"),
    **dict.fromkeys((2, 3, 7), "PPPPPPHHHH"),
    4: "HHHPPHHHHH",
    6: "PPPPPHHHHH",
    9: "PPPPPSPPSS",
}


def basic_strategy(hand, up, hole_card):
    low, high = hand
    if not hole_card and (
        (up == 10 and low > 1 and low + high == 11)
        or (hand, up) in (((8, 8), 10), ((8, 8), 1), ((1, 1), 1))
    ):
        return "H"
    if low == high and low in PAIRS:
        return PAIRS[low][UP_CARDS.index(up)]
    return (WITH_ACE[high] if low == 1 else HARD[low + high])[UP_CARDS.index(up)]


@pytest.mark.parametrize("hole_card", [True, False])
@pytest.mark.slow
def test_a_fresh_shoe_is_played_by_basic_strategy(hole_card):
    rules = Rules(CASINO, {"hole_card": hole_card, "surrender": "off"})
    full = fresh_shoe(6)
    different = {
        (hand, up): chance * full[up - 1] / sum(full)
        for up in UP_CARDS
        for hand, chance in starting_hands(without(full, up))
        if hand != (1, 10)
        and LETTERS[advise(position(rules, hand, up)).best] != basic_strategy(hand, up, hole_card)
    }
    assert sum(different.values()) < 0.005
    assert set(different) == {((2, 10), 4)}  # a known exception: this 12 hits


@pytest.mark.parametrize(
    "count", [40, pytest.param(1000, marks=[pytest.mark.slow, pytest.mark.full])]
)
def test_random_games_are_close_to_exact(count):
    accuracy = measure(islice(random_decisions(4), 0, 5 * count, 5))
    assert fmean(accuracy.errors[MANY]) < 1
    assert fmean(accuracy.errors[FEW]) < 2
    assert fmean(accuracy.errors[f"splits, {MANY}"] + accuracy.errors[f"splits, {FEW}"]) < 30
    assert fmean(accuracy.losses) < 0.05


@pytest.mark.parametrize(
    "count", [6, pytest.param(100, marks=[pytest.mark.slow, pytest.mark.full])]
)
def test_splits_are_close_to_exact_under_any_rules_and_funds(count):
    errors = measure(islice(random_splits(4), count)).errors
    errors = errors[f"splits, {MANY}"] + errors[f"splits, {FEW}"]
    assert median(errors) < 2
    assert sum(errors) < 100 + 5 * count  # one small shoe may be off by nearly 100
