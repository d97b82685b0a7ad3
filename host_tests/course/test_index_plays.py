import random

import pytest

from host_tests.course.learners import learn
from host_tests.playing import play
from pocket21.blackjack.generator import Generator
from pocket21.blackjack.rules import CASINO, Rules
from pocket21.blackjack.tables import table_settings
from pocket21.course.index_plays import Syllabus, problem_for
from pocket21.course.problems import deal_problem
from pocket21.course.progress import Progress, is_problem
from pocket21.course.skills import INDEX_PLAYS
from pocket21.strategy import book, indices
from pocket21.ui.table.choices import key_label
from pocket21_tools.analysis.slices import finish

NO_SURRENDER = table_settings("strip") | {"surrender": "off"}


@pytest.mark.parametrize(
    "table", ["strip", *(pytest.param(t, marks=pytest.mark.slow) for t in ("oreanda", "reno"))]
)
def test_every_question_has_the_answer_that_hi_lo_grading_expects(table):
    rules, generator = Rules(CASINO, table_settings(table)), Generator(bytes(32))
    syllabus = Syllabus(rules, Progress())
    lessons = syllabus.settled
    assert len(lessons) == 18
    for lesson, counts in lessons:
        problem = problem_for(generator, rules, lesson)
        decision = deal_problem(generator, rules, problem)[0]
        assert is_problem(problem)
        for count in (counts[0], lesson.index - 1, lesson.index, counts[-1]):
            expected = lesson.above if count >= lesson.index else lesson.below
            assert finish(indices.choose(decision, count)) == expected


def answer(handheld, right=True):
    screen = handheld.app.session.screen
    keys = key_label(finish(indices.choose(screen.decision, screen.count)))
    handheld.press(keys if right else "YES" if keys == "NO" else "NO")


def listed(handheld):
    """The words of every page of HELP's list."""
    words = []
    handheld.press("HELP")
    while handheld.words()[0] == "YOUR PLAYS":
        words += handheld.words()[4:-5]
        handheld.press("HELP")
    handheld.press("CLEAR")
    return words


def test_each_play_is_announced_once_before_it_is_asked_and_the_list_only_grows(tmp_path):
    handheld, rng, taught = play("3 8", flash=tmp_path, **NO_SURRENDER), random.Random(1), []
    while INDEX_PLAYS.percent(handheld.app.saves.progress) < 100:
        screen = handheld.app.session.screen
        asked = screen.play.row, screen.play.up, screen.play.index
        assert ("NEW PLAY" in handheld.words()) == (asked not in taught)
        taught += [asked] * (asked not in taught)
        answer(handheld, rng.random() > 0.1)
        handheld.press("POWER 3 8" if rng.random() < 0.1 else "ENTER")
    assert [each[:2] for each in taught[:2]] == [(indices.INSURANCE, 1), (book.HARD + 16, 10)]
    whole = Syllabus(Rules(CASINO, NO_SURRENDER), Progress())
    finish(whole.search(999))
    assert taught == [(each.row, each.up, each.index) for each, _ in whole.settled]
    assert len(taught) == 18


def test_the_list_says_what_to_do_on_both_sides_of_an_index(inspected):
    handheld = play("3 8", **table_settings("strip"))
    learn(handheld.app, INDEX_PLAYS)
    words = " ".join(listed(handheld))
    assert words.startswith("Insure? yes +3 no ")
    assert "16 v 10* stand 0 hit" in words and "* with three cards or more" in words


def test_a_missed_play_is_asked_again_and_the_list_makes_it_practice():
    handheld = play("3 8")
    screen = handheld.app.session.screen
    first = screen.play
    answer(handheld, False)
    assert "WRONG" in handheld.words()
    handheld.press("ENTER HELP CLEAR")
    assert screen.play is first
    answer(handheld)
    assert "PRACTICE" in handheld.words()
    assert INDEX_PLAYS.percent(handheld.app.saves.progress) == 0
