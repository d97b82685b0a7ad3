import random
from collections import Counter
from itertools import islice

import pytest

from host_tests.strategy.printed_card import Reader
from pocket21.blackjack.cards import hi_lo
from pocket21.blackjack.question import ACCEPT, DECLINE, DOUBLE, HIT, STAND, Advice, Decision
from pocket21.blackjack.rules import CASINO, VEGAS, Rules
from pocket21.blackjack.stats import Stats
from pocket21.blackjack.table import new_table
from pocket21.blackjack.tables import TABLES, table_settings
from pocket21.strategy import book, grading, indices
from pocket21.strategy.coach import advise
from pocket21.strategy.count import true_count
from pocket21.strategy.grading import grade
from pocket21.strategy.mentor import Mentor
from pocket21_tools.analysis.chart.as_json import index_fields
from pocket21_tools.analysis.chart.card import index_plays
from pocket21_tools.analysis.exact.positions import answer_for, position, random_decisions
from pocket21_tools.analysis.slices import finish

LEVELS = ("book", "hi_lo", "exact")
EUROPE = Rules(CASINO, table_settings("europe"))
# Three decks of six are left, at a true count of +10, and so are two tens for each 2 to 6.
RICH = [15, 9, 9, 9, 9, 9, 12, 12, 12, 60]


def table(name):
    return Rules(VEGAS) if name == "1978" else Rules(CASINO, table_settings(name))


def played(rules, rounds, choice_for):
    """Each decision of a game with funds for one to five bets, answered."""
    dice = random.Random(21)
    game = new_table(rules, 1, bytes(32))
    for _ in range(rounds):
        game.seats[0].bankroll = rules.min_bet * dice.choice((1, 2, 3, 5, 5, 5))
        game.answer(rules.min_bet)
        game.seats[0].bankroll += 0 if rules.cash_desk else 1000
        while isinstance(decision := game.question, Decision):
            game.answer(answer_for(decision, choice_for(decision)))
            yield decision
        if game.question.prompt == "cash_desk":
            game.answer(ACCEPT)


def graded(decision, answer, level):
    decision.answer = answer
    result = finish(grade(decision, level))
    assert decision.grade is result
    return result.right, result.expected, result.cents


@pytest.mark.parametrize("name", ["1978", *(name for name, _, _ in TABLES)])
@pytest.mark.slow
def test_whoever_follows_the_printed_card_is_always_right(name):
    rules = table(name)
    reader = Reader(rules)
    met = Counter()
    for decision in played(rules, 5000, reader.choice):
        assert finish(book.choose(decision)) == reader.choice(decision)
        assert finish(grade(decision, "book")).right
        met[decision.prompt] += 1
        met["long"] += len(decision.cards) > 2
        met["split hand"] += decision.hands > 1
        met["poor pair"] += decision.free == 0 and bool(book.row_of(decision) & book.PAIR)
    wanted = {"hit", "insurance", "long"}
    wanted |= {"double"} if name == "1978" else {"split hand", "poor pair"}
    assert wanted | ({"split", "even_money"} if name == "oreanda" else set()) <= set(+met)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["oreanda", pytest.param("reno", marks=pytest.mark.full)])
def test_whoever_follows_the_printed_indices_plays_as_the_counter_does(name):
    rules = table(name)
    reader = Reader(rules, [index_fields(play) for play in index_plays(rules)])
    known, changed = {}, []

    def count(decision):
        return true_count(hi_lo(decision.unseen), sum(decision.unseen))

    for decision in played(rules, 10_000, lambda asked: reader.choice(asked, count(asked))):
        choice = finish(indices.choose(decision, count(decision), known))
        assert choice == reader.choice(decision, count(decision))
        if choice != finish(book.choose(decision)):
            changed.append(decision)
    assert len(changed) > 200
    assert all(finish(grade(decision, "hi_lo")).right for decision in changed[:200])


def test_the_best_play_is_never_a_mistake_and_a_mistake_always_costs():
    verdicts = Counter()
    for decision in islice(random_decisions(21), 40):
        odds, best = advise(decision).odds, advise(decision).best
        for level in LEVELS:
            for choice in decision.choices:
                right, expected, cents = graded(decision, answer_for(decision, choice), level)
                verdicts[right] += 1
                if right:
                    assert (expected, cents) == (choice, 0)
                else:
                    assert choice != best
                    assert cents > 0
                    assert cents == pytest.approx((odds[expected] - odds[choice]) / 20, abs=0.5)
    assert min(verdicts[True], verdicts[False]) > 100


def test_each_level_expects_its_own_play():
    # The count says stand on 16 against a ten; but every low card left is a five.
    fives = [2, 0, 0, 0, 12, 0, 0, 0, 0, 12]
    decision = position(EUROPE, (10, 6), 10, fives)
    assert [graded(decision, STAND, level)[0] for level in LEVELS] == [False, True, False]
    decision = position(EUROPE, (10, 5), 10, RICH)
    assert [graded(decision, HIT, level)[0] for level in LEVELS] == [True, False, False]
    assert graded(decision, HIT, "hi_lo")[1] == STAND


def test_insurance_is_declined_by_the_card_and_taken_by_the_count():
    decision = position(EUROPE, (10, 9), 1, RICH, "insurance")
    assert graded(decision, DECLINE, "book") == (True, DECLINE, 0)
    assert graded(decision, DECLINE, "hi_lo") == (False, ACCEPT, 38)  # $2.50 * (3 * 60 / 156 - 1)
    assert graded(decision, 2, "hi_lo") == (False, ACCEPT, 23)
    assert graded(decision, 5, "book") == (True, ACCEPT, 0)


def test_a_play_that_follows_from_a_neighbouring_half_deck_is_right():
    # 12 against a 3 stands from +2. The running count is +5, and the low cards left are 6s.
    def right(neutral):
        decision = position(EUROPE, (10, 2), 3, [5, 0, 0, 0, 0, 20, neutral, 0, 0, 20])
        return graded(decision, STAND, "hi_lo")[0]

    assert right(100)  # 145 cards: +1, but +2 for two decks and a half
    assert not right(115)


@pytest.mark.parametrize(("lost", "cents"), [(9, 0), (10, 1), (29, 1), (30, 2)])
def test_a_difference_under_half_a_cent_is_none(lost, cents):
    decision = position(EUROPE, (10, 6), 10)  # for $5
    decision.advice = Advice({HIT: -5000, STAND: -5000 - lost}, 0)
    for level in ("book", "exact"):
        assert graded(decision, STAND, level)[::2] == (not cents, cents)


def test_the_usual_answer_needs_only_the_card_or_only_the_coach(monkeypatch):
    decision = position(EUROPE, (6, 5), 6)
    assert graded(decision, DOUBLE, "book")[0]
    assert decision.advice is None
    advise(decision)
    monkeypatch.setattr(grading, "choose", None)
    assert graded(decision, DOUBLE, "book")[0]


def test_cells_are_kept_for_the_rules_in_force_only():
    peeking = Rules(CASINO, {"hole_card": True})
    assert finish(book.cell(peeking, 11, 10)) == "D"
    assert list(book.cell(Rules(CASINO, {"hole_card": True}), 11, 10)) == []
    unfinished = book.cell(peeking, book.PAIR + 8, 10)
    next(unfinished)
    assert finish(book.cell(EUROPE, 11, 10)) == "H"
    assert finish(unfinished) == "P"
    assert finish(book.cell(EUROPE, book.PAIR + 8, 10)) == "H"


def test_the_mentor_grades_the_urgent_first_and_scores_only_the_unhelped():
    decisions = [position(EUROPE, (10, 5), 10, RICH) for _ in range(3)]
    for decision, answer in zip(decisions, (HIT, HIT, STAND), strict=True):
        decision.answer = answer
    decisions[1].helped = True
    mentor, stats = Mentor(), Stats()
    mentor.grade_by = "exact"
    mentor.grade_later(decisions, stats)
    mentor.urgent = decisions[2]
    while not decisions[2].grade:
        assert mentor.grade()
    assert decisions[0].grade is None
    while mentor.grade():
        pass
    assert (stats.decisions, stats.right) == (2, 1)
    assert stats.cost == decisions[0].grade.cents > 0
