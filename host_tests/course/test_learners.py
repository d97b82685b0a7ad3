"""Only a learner who can do the whole job is called ready, and the others get the right drill."""

import random

import pytest

from host_tests.course import learners
from host_tests.playing import play
from pocket21.blackjack.rules import CASINO, Rules
from pocket21.blackjack.tables import table_settings
from pocket21.course.exam.marking import Marking
from pocket21.course.exam.sitting import Exam
from pocket21.course.exam.tally import record
from pocket21.course.progress import Progress
from pocket21.course.skills import (
    COUNTING,
    EXAM,
    INDEX_PLAYS,
    SKILLS,
    STRATEGY,
    TRUE_COUNT,
    follow_table,
    next_skill,
)

SEEDS = [
    0,
    pytest.param(1, marks=pytest.mark.slow),
    *(pytest.param(seed, marks=pytest.mark.full) for seed in range(2, 10)),
]


def student(seed, table="strip"):
    """One who has finished the drills, so that only an exam can send them back."""
    handheld = play("3", seed=seed, **table_settings(table))
    for skill in SKILLS[:-1]:
        learners.learn(handheld.app, skill)
    return handheld


def sit(handheld, learner, rng, number=""):
    """The verdict on one exam, which the course chooses unless a number is given."""
    handheld.app.session.stir(rng.randrange(65536))
    handheld.press(f"9 {number} ENTER")
    while handheld.app.prompt != "exam_over":
        handheld.press(learner(handheld.app, rng))
    handheld.press("ENTER")
    verdict = handheld.words()[0]
    handheld.press("CLEAR")
    return verdict


@pytest.mark.parametrize("seed", SEEDS)
def test_a_perfect_learner_is_ready_within_five_shoes_and_only_at_that_table(seed):
    handheld, rng, verdicts = student(seed), random.Random(seed), []
    while "YOU ARE READY" not in verdicts and len(verdicts) < 5:
        verdicts.append(sit(handheld, learners.perfect, rng))
    assert verdicts[-1] == "YOU ARE READY" and set(verdicts[:-1]) == {"PASSED"}
    for decks, ready in ((8, False), (6, True)):
        handheld.app.saves.set("decks", decks)
        handheld.press("RESET 3")
        assert ("You are ready!" in handheld.words()) == ready


@pytest.mark.full
def test_a_perfect_learner_gets_ready_with_a_single_deck_too():
    handheld, rng = student(0, "reno"), random.Random(0)
    assert any(sit(handheld, learners.perfect, rng) == "YOU ARE READY" for _ in range(24))


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(
    ("learner", "skill"),
    [
        (learners.flat_bettor, TRUE_COUNT),
        (learners.knows_no_index, INDEX_PLAYS),
        (learners.cannot_count, COUNTING),
        (learners.careless, STRATEGY),
    ],
    ids=lambda each: getattr(each, "__name__", ""),
)
def test_every_other_learner_is_not_ready_and_is_sent_to_the_right_drill(
    learner, skill, seed, full
):
    handheld, rng, sent = student(seed), random.Random(seed), []
    for _ in range(5):
        assert sit(handheld, learner, rng) != "YOU ARE READY"
        sent.append(next_skill(handheld.app.saves.progress))
        if sent[-1] is not EXAM and len(sent) > 1 and not full:
            break
    assert skill in sent and skill.percent(handheld.app.saves.progress) < 100
    if learner is not learners.careless:  # whose errors fall on any part
        assert set(sent) <= {skill, EXAM}


def test_a_flat_bettor_passes_a_shoe_with_no_raised_bet_and_is_told_what_is_untested():
    handheld = student(0, "oreanda")
    assert sit(handheld, learners.flat_bettor, random.Random(0), "4 2") == "PASSED"
    handheld.press("9 NO")
    assert "Raised not tested" in " ".join(handheld.words())
    handheld.press("HELP HELP")
    assert "Raised bets not tested" in " ".join(handheld.words())


@pytest.mark.parametrize(
    ("departures", "ready"),
    [("++", False), ("+++", True), ("+-+", True), ("++--", False), ("+--+++", True)],
)
def test_a_second_missed_departure_starts_that_tally_again(departures, ready):
    progress, marking = Progress(), Marking(Exam(Rules(CASINO), [1, 0, 8]))
    follow_table(progress, {"drill_game": CASINO})
    marking.sitting.complete, marking.sitting.rounds = True, 80
    marking.asked = marking.right = [90, 20, 80, 10]
    marking.departures = [each == "+" for each in departures]
    record(marking, progress)
    assert (next_skill(progress) is None) == ready


@pytest.mark.slow
@pytest.mark.parametrize("settings", [{"others": 5}, {"ramp": "5:8"}], ids=str)
def test_the_chosen_shoes_bring_raised_bets_at_a_full_table_and_for_a_late_ramp(settings):
    handheld, rng = student(0), random.Random(0)
    handheld.app.saves.settings.update(settings)
    assert any(sit(handheld, learners.perfect, rng) == "YOU ARE READY" for _ in range(10))
