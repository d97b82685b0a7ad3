"""Only a learner who is quick and counts every card reaches casino speed. The rest hear why."""

import random

import pytest

from host_tests.course import learners
from host_tests.playing import play
from pocket21.blackjack.question import DECLINE, STAND, Decision
from pocket21.blackjack.rules import CASINO, Rules
from pocket21.blackjack.tables import table_settings
from pocket21.course.exam.marking import PLAYS, Marking
from pocket21.course.exam.sitting import GRADE_BY, Exam, Sitting
from pocket21.course.skills import SKILLS, follow_table, note_goal
from pocket21.strategy import book
from pocket21.strategy.coach import advise
from pocket21_tools.analysis.slices import finish
from pocket21_tools.dev.examinee import Ignorer, right_keys

SEEDS = [0, 1, 2, *(pytest.param(seed, marks=pytest.mark.full) for seed in range(3, 12))]
EXAM = "3 9 4 2 ENTER "


def ready_learner(seed, others=4, **more):
    handheld = play("3", seed=seed, others=others, **table_settings("strip"), **more)
    for skill in SKILLS:
        learners.learn(handheld.app, skill)
    note_goal(handheld.app.saves.progress)
    handheld.press("0 8")
    for _ in range(3):
        learners.count_down(handheld, 28)
    handheld.press("RESET")
    assert "NEXT: CASINO SPEED" in handheld.words()
    return handheld


def percents(handheld):
    progress = handheld.app.saves.progress
    follow_table(progress, handheld.app.saves.settings)
    return [skill.percent(progress) for skill in SKILLS]


def perfect(app):
    return right_keys(app, knows_indices=True)


def sit(handheld, keys, seconds):
    """Watches every card, and thinks for `seconds()` at each question. Tells the report's start."""
    app = handheld.app
    handheld.press("3 9 ENTER")
    while app.prompt != "exam_over":
        while app.session.screen.animating():
            handheld.press(f"WAIT={app.wait_ms() / 1000}")
        handheld.press(f"WAIT={seconds():.2f} {keys(app)}")
    handheld.press("ENTER")
    heading = handheld.words()[0]
    handheld.press("HELP")
    reason = " ".join(handheld.words())
    handheld.press("RESET")
    return heading, reason


@pytest.mark.parametrize("seed", SEEDS)
def test_a_quick_and_accurate_learner_reaches_casino_speed(seed):
    handheld, rng = ready_learner(seed, 4 + seed % 3), random.Random(seed)
    heading, reason = sit(handheld, perfect, lambda: rng.uniform(0.5, 2.9))
    assert heading == "CASINO SPEED!" and "That is a quick exam." in reason
    assert "CASINO SPEED!" in handheld.words()


@pytest.mark.parametrize("seed", SEEDS)
def test_an_accurate_but_slow_learner_is_told_so_and_stays_ready(seed):
    handheld, rng = ready_learner(seed, 4 + seed % 3), random.Random(seed)
    heading, reason = sit(handheld, perfect, lambda: rng.uniform(2, 6))
    assert heading == "PASSED, BUT SLOW" and "Too slow for casino speed" in reason
    assert "NEXT: CASINO SPEED" in handheld.words() and percents(handheld) == [100] * 5


@pytest.mark.parametrize("seed", SEEDS)
def test_a_learner_who_ignores_the_others_cards_is_told_so_and_stays_ready(seed):
    handheld = ready_learner(seed, 4 + seed % 3)
    heading, reason = sit(handheld, Ignorer().keys, lambda: 1)
    assert heading == "FAILED" and "without the other players' cards" in reason
    assert "NEXT: CASINO SPEED" in handheld.words() and percents(handheld) == [100] * 5


def test_a_failure_beside_others_costs_casino_speed_alone_and_blames_no_cards_wrongly(inspected):
    handheld = ready_learner(0)
    sit(handheld, perfect, lambda: 1)
    sit(handheld, perfect, lambda: 4)
    assert "CASINO SPEED!" in handheld.words()
    habits = {"hit": "YES", "count": "5 0 ENTER"}
    heading, reason = sit(handheld, lambda app: habits.get(app.prompt) or perfect(app), lambda: 1)
    assert heading == "FAILED" and reason.startswith("DRILL NEXT")
    assert "NEXT: CASINO SPEED" in handheld.words() and percents(handheld) == [100] * 5
    assert handheld.app.saves.progress.missed


def test_three_others_are_too_few():
    handheld = ready_learner(0, 3)
    assert sit(handheld, perfect, lambda: 1)[0] == "YOU ARE READY"
    handheld.press("3 0 9")
    assert "A quick exam not yet Countdowns 3 of 3" in " ".join(handheld.words())


@pytest.mark.parametrize(
    ("wait", "quick"),
    [
        ("WAIT=3", 1),
        ("WAIT=3.01", 0),
        ("HELP WAIT=4 CLEAR", 0),
        ("WAIT=2 RESET 3 9 ENTER WAIT=2", 0),
        ("WAIT=1 RESET WAIT=60 POWER 3 9 ENTER WAIT=1", 1),
    ],
)
def test_an_answer_is_timed_from_its_question_and_saved_with_it(tmp_path, wait, quick):
    handheld = play(EXAM + "WAIT=20 5 ENTER", flash=tmp_path)
    handheld.final_frame()
    handheld.press(f"{wait} NO POWER")
    exam = Exam(*handheld.app.saves.exam.load())
    assert (exam.timed, exam.quick) == (1, quick)


def test_a_power_cut_changes_nothing_at_a_full_table(tmp_path):
    settings = table_settings("downtown") | {"others": 6}
    steady, cut = play(EXAM, **settings), play(EXAM, flash=tmp_path, **settings)
    while steady.app.prompt != "exam_over":
        keys = perfect(steady.app)
        steady.press(keys)
        cut.press(keys + " POWER 3 9 ENTER")
    for handheld in (steady, cut):
        handheld.press("ENTER")
    assert cut.words() == steady.words() and cut.words()[0] == "PASSED"


@pytest.mark.parametrize(("left_after", "shown_again"), [("WAIT=2", 4), ("WAIT=20", 0)])
def test_hands_that_reset_cut_short_are_shown_when_the_exam_goes_on(left_after, shown_again):
    handheld, seen = (
        play(f"{EXAM} 5 ENTER {left_after} RESET 3 9 ENTER", others=4, key_ms=300),
        set(),
    )
    for _ in range(60):
        handheld.press("WAIT=0.25")
        handheld.frame()
        seen |= {word for word in handheld.app.canvas.words() if word.startswith("OTHER PLAYER")}
    assert (len(seen), handheld.app.prompt) == (shown_again, "hit")


def test_a_full_table_that_empties_a_single_deck_ends_the_exam_with_no_count():
    ran_out = 0
    for number in range(60):
        rules = Rules(CASINO, {"decks": 1, "penetration": 85, "others": 6})
        sitting, dealt = Sitting(Exam(rules, [number, 0, 8])), 0
        while not sitting.over():
            assert not (sitting.count_due and dealt > 52)
            rounds = sitting.rounds
            sitting.answer({"bet": 10, "hit": STAND}.get(sitting.table.question.prompt, DECLINE))
            dealt += len(sitting.table.shoe.out) * (sitting.rounds > rounds)
        assert sitting.complete and sitting.rounds <= 3
        ran_out += dealt > 52
    assert ran_out > 10


def test_plays_are_graded_by_the_card_once_the_count_is_lost():
    rules, lost = Rules(CASINO, {"decks": 1, "penetration": 85, "others": 6}), 0
    for number in range(40):
        exam = Exam(rules, [number, GRADE_BY.index("exact"), 8])
        sitting = Sitting(exam)
        while not sitting.over():
            question, answer = sitting.table.question, 10
            if isinstance(question, Decision) and sitting.ran_out():
                answer, lost = finish(book.choose(question)), lost + 1
            elif isinstance(question, Decision):
                answer = advise(question).best * (question.limit or 1)
            exam.numbers.append(answer)
            sitting.answer(answer)
        marking = Marking(exam)
        finish(marking.mark_answers())
        assert marking.right[PLAYS] == marking.asked[PLAYS]
    assert lost > 10
