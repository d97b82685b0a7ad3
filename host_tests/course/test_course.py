import random
import shutil

import pytest

from host_tests.course.learners import learn
from host_tests.playing import play
from host_tests.saving.write_release import RELEASES
from pocket21 import keys
from pocket21.blackjack.stats import STANDARDS
from pocket21.blackjack.tables import table_label, table_settings
from pocket21.course.progress import Progress
from pocket21.course.skills import SKILLS, STRATEGY, TRUE_COUNT, follow_table
from pocket21.saving.saves import Saves
from pocket21.ui.drills.index_plays import IndexDrill
from pocket21.ui.drills.strategy import StrategyDrill
from pocket21.ui.text import wrap
from pocket21.ui.trainer import explanations
from pocket21.ui.trainer.reviews import Reviews
from pocket21_tools.dev.examinee import play_until, right_keys
from pocket21_tools.dev.scenes.course import TRAINER_SCENES
from pocket21_tools.dev.scenes.exam import EXAM_SCENES
from pocket21_tools.hosts.replay.report import state_of


def test_yes_leads_a_beginner_through_each_explanation_to_each_drill(tmp_path):
    handheld, prompts = play("3", flash=tmp_path), []
    for skill in SKILLS:
        assert "next: " + skill.name.lower() in handheld.words()
        handheld.press("YES ENTER" if skill is STRATEGY else "YES")
        while handheld.app.prompt == "help":
            handheld.press("ENTER")
        prompts.append(handheld.app.prompt)
        learn(handheld.app, skill)
        handheld.press("POWER 3")
    assert prompts == ["drill", "counting", "true_count", "index_plays", "exam"]
    assert handheld.words().count("100%") == 5


def test_one_slip_does_not_undo_a_skill_but_two_do():
    progress = Progress()
    for right in [True] * 99 + [False]:
        TRUE_COUNT.score(progress, right)
    assert TRUE_COUNT.percent(progress) == 100
    TRUE_COUNT.score(progress, False)
    assert TRUE_COUNT.percent(progress) < 100


def test_every_explanation_fits_its_page():
    pages = [page for pages in explanations._PAGES.values() for page in pages]
    for _, prose in (
        *pages,
        *explanations.STANDARD,
        *StrategyDrill.pages[:2],
        *IndexDrill.pages,
        *Reviews.pages,
    ):
        assert len(prose.split("\n") if "\t" in prose else wrap(prose)) <= 5, prose


def test_a_skill_is_not_tested_until_it_has_been_asked():
    handheld = play("3")
    assert handheld.words().count("not tested") == 5
    handheld.press("7 9 9 ENTER CLEAR")
    assert (handheld.words().count("not tested"), handheld.words().count("0%")) == (4, 1)


def test_the_first_yes_asks_for_the_table_and_no_later_one_does(tmp_path):
    handheld = play("3 YES CLEAR YES", flash=tmp_path)
    assert handheld.app.prompt == "which_table"
    handheld.press("6 POWER 3 YES")
    assert table_label(handheld.app.saves.settings) == "Reno"
    assert handheld.words()[0] == "BASIC STRATEGY"
    assert play("3 YES ENTER", decks=4).app.saves.settings["decks"] == 4
    assert play("3 1 NO CLEAR YES").app.prompt != "which_table"


@pytest.mark.parametrize(
    ("keys", "shown"),
    [("1", "YES hits"), ("2 WAIT=3", "2-6: +1"), ("7", "Divide"), ("8", "from +3"), ("9", "shoe")],
)
def test_a_drill_opened_by_its_digit_tells_a_first_timer_what_to_do(keys, shown):
    assert shown in " ".join(play("3 " + keys).words())


@pytest.mark.parametrize("keys", ["1 NO", "2 WAIT=25 1 ENTER", "7 1 ENTER", "8 NO"])
def test_a_verdict_is_saved_before_it_can_be_seen(keys, tmp_path):
    handheld = play(flash=tmp_path, key_ms=1000)
    handheld.press("3 " + keys)
    assert handheld.app.session.screen.right is not None
    progress = Saves(tmp_path.as_posix()).progress
    follow_table(progress, handheld.app.saves.settings)
    assert [skill.digit for skill in SKILLS if skill.begun(progress)] == [int(keys[0])]


@pytest.mark.parametrize("keys", ["", "1", "1" + " NO ENTER" * 5, "8", "6", "7" + " HELP" * 3])
def test_the_menu_and_the_drills_name_the_table_that_no_chose(keys):
    handheld = play("3 NO 6")
    assert table_label(handheld.app.saves.settings) == "Reno"
    handheld.press(keys)
    assert "Reno" in handheld.words()


def test_no_leads_back_from_the_1978_game_and_leaves_a_tables_own_limits():
    handheld = play("3", **table_settings("strip") | {"limits": (1, 100), "drill_game": 1})
    assert "1978 game" in handheld.words()
    handheld.press("NO 2")
    assert "Vegas Strip" in handheld.words() and handheld.app.saves.settings["limits"] == (1, 100)


def test_select_game_names_no_goal_of_another_table():
    handheld, notes = play("3 1 NO RESET"), []
    for decks in (4, 6):
        handheld.app.saves.set("decks", decks)
        notes.append(handheld.app.saves.course_note())
    assert notes == ["NEXT: THE COURSE", "NEXT: STRATEGY"]


def test_select_game_is_told_of_the_next_goal_and_of_a_waiting_exam(tmp_path):
    handheld, notes = play(flash=tmp_path), []
    for steps in ("", "3 1 NO", "3 9 7 ENTER", "4 4 YES"):
        handheld.press(steps + " POWER")
        notes.append(handheld.app.saves.course_note())
    assert notes == ["", "NEXT: STRATEGY", "EXAM WAITING", ""]


def test_what_the_second_release_saved_opens_whole(tmp_path):
    """Its player had every skill at 100%, was called ready, and was in the middle of exam 7."""
    handheld = play("3", flash=shutil.copytree(RELEASES / "1.1.0/learner", tmp_path / "f"))
    progress = handheld.app.saves.progress
    assert progress.best_shares == [100, 100, 100]
    notes = ["not tested", "100%", "100%", "100%", "31%"]
    assert [skill.spell(progress) for skill in SKILLS] == notes
    handheld.press("9 ENTER")
    state = state_of(handheld.app)
    assert (state["bankrolls"], state["hands"], state["cards_left"]) == ([88750], [["9H 3C"]], 242)
    play_until(handheld.app, "exam_over")
    handheld.press("ENTER")
    assert handheld.words()[0] == "PASSED"
    assert progress.runs[0].passed_rounds == 43 + progress.rounds_added > 80


@pytest.mark.parametrize(
    ("drill", "answers"),
    [
        ("1", "NO, YES, NO, ENTER, YES, ENTER"),
        ("2", "WAIT=25 3 ENTER, ENTER, WAIT=25 NO 1 ENTER"),
        ("7", "2 ENTER, ENTER, NO 1 ENTER"),
        ("8", "NO, NO"),
    ],
)
def test_a_double_tap_neither_skips_a_grade_nor_answers_a_hand_unseen(drill, answers):
    once, twice = play("3"), play("WAIT=1 3", key_ms=120)
    for answer in [drill, *answers.split(", ")]:
        once.press(answer)
        twice.press(f"WAIT=1 {answer} {answer.split()[-1]} WAIT=0.6")
        assert twice.words() == once.words()


def test_a_double_tap_plays_the_same_exam():
    settings = table_settings("reno")
    once, twice = play("3 9", **settings), play("WAIT=1 3 WAIT=1 9", key_ms=120, **settings)
    while once.app.prompt != "report":
        answer = {"exam": "7 ENTER", "exam_over": "ENTER"}.get(once.app.prompt)
        answer = answer or right_keys(once.app)
        once.press(answer)
        twice.press(f"WAIT=15 {answer} {answer.split()[-1]}")
        assert state_of(twice.app) == state_of(once.app)
    assert twice.words() == once.words()


@pytest.mark.parametrize("name", TRAINER_SCENES | EXAM_SCENES)
def test_every_screen_makes_room_for_the_signs(name, inspected):
    handheld = (TRAINER_SCENES | EXAM_SCENES)[name].stage()
    canvas = handheld.app.canvas
    canvas.battery_low = canvas.unsaved = handheld.app.session.stale = True
    canvas.forget()
    handheld.frame()
    assert {"LOW BATTERY", "NO SAVE"} <= set(canvas.words())


@pytest.mark.slow
@pytest.mark.parametrize("digit", [*"1267890", *(f"0 WAIT=1 {more}" for more in "780")])
def test_any_keys_at_any_pace_draw_cleanly(digit, inspected):
    rng = random.Random(digit)
    handheld = play(key_ms=150, drill_ms=300, **table_settings("downtown"))
    learn(handheld.app, STRATEGY)
    for _ in range(60):
        if handheld.app.prompt == "select":
            handheld.press(f"WAIT=1 3 WAIT=1 {digit}")
        handheld.press(rng.choice([*keys.NAMES, *["ENTER", "NO", "YES", "WAIT=4"] * 3]))
        handheld.frame()
        assert handheld.app.canvas.words()


@pytest.mark.parametrize(
    ("standards", "label"),
    [
        ([], "-"),
        (["book"], "BOOK"),
        (["book", "hi_lo"], "MIXED"),
        (["before it was kept", "book"], "not recorded"),
    ],
)
def test_the_statistics_name_what_the_decisions_were_really_graded_by(standards, label):
    handheld = play(cards="TS 6H 9D TC 9C " * len(standards))
    for standard in standards:
        if standard in STANDARDS:
            handheld.app.saves.set("grade_by", standard)
            handheld.press("2 1 5 ENTER NO WAIT=1 RESET")
        else:
            handheld.app.saves.casino.stats.decisions = 7
    handheld.app.saves.set("grade_by", "exact")
    handheld.press("4 2 HELP")
    assert handheld.words()[handheld.words().index("Graded by") + 1] == label
