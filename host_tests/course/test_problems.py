from collections import Counter

import pytest

from pocket21.blackjack.cards import POINTS, hand_of
from pocket21.blackjack.generator import Generator
from pocket21.blackjack.rules import CASINO, VEGAS, Rules
from pocket21.course.problems import any_problem, deal_problem, due_problem
from pocket21.course.progress import MOST_MISSED, Progress


def problems(rules, kind, count, progress=None):
    generator, last = Generator(bytes(32)), b""
    for _ in range(count):
        last = due_problem(generator, progress or Progress(), rules, kind, last)
        last = last or any_problem(generator, rules, kind)
        yield last


@pytest.mark.parametrize("game", [VEGAS, CASINO])
@pytest.mark.parametrize("kind", ["hard", "soft", "pairs"])
def test_each_kind_deals_only_its_own_hands_from_a_real_deck(game, kind):
    rules = Rules(game, {"decks": 1})
    for problem in problems(rules, kind, 400):
        decision, up = deal_problem(Generator(problem * 4), rules, problem)
        hand = hand_of(decision.cards)
        pair = len(hand.cards) == 2 and POINTS[hand.cards[0]] == POINTS[hand.cards[1]]
        assert ("pairs" if pair else "soft" if hand.soft else "hard") == kind
        assert hand.total < 21 or (game == VEGAS and hand.soft and len(hand.cards) > 2)
        assert len({*hand.cards, up}) == len(hand.cards) + 1 == 52 - sum(decision.unseen)


def test_the_1978_drill_has_long_hands_and_double_offers():
    dealt = list(problems(Rules(VEGAS), "all", 300))
    assert {len(problem[4:].rstrip(b"\0")) for problem in dealt} == {2, 3, 4}
    assert {problem[2] for problem in dealt} == {0, 1}


def test_a_miss_comes_back_often_until_it_is_worked_off():
    rules, progress = Rules(CASINO), Progress()
    missed = next(problems(rules, "soft", 1))
    progress.add_answer(missed, False)
    assert Counter(problems(rules, "all", 1000, progress))[missed] > 120
    assert missed not in problems(rules, "pairs", 200, progress)
    for _ in range(3):
        progress.add_answer(missed, True)
    assert Counter(problems(rules, "all", 1000, progress))[missed] < 20


def test_only_the_latest_misses_are_kept():
    progress = Progress()
    for number in range(40):
        progress.add_answer(bytes([number] * 8), False)
    assert [problem[0] for problem, _ in progress.missed] == list(range(40 - MOST_MISSED, 40))
