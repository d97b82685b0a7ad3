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
from pocket21.strategy import indices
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


@pytest.mark.parametrize(
    "settings", [table_settings("strip"), pytest.param(NO_SURRENDER, marks=pytest.mark.slow)]
)
def test_each_play_is_taught_once_and_learned_on_both_sides_without_its_rule(settings, tmp_path):
    """The standard, written out."""
    handheld, rng, sides = play("3 8", flash=tmp_path, **settings), random.Random(1), {}
    while (percent := INDEX_PLAYS.percent(handheld.app.saves.progress)) < 100:
        screen, new = handheld.app.session.screen, "NEW PLAY" in handheld.words()
        asked = screen.play.row, screen.play.up, screen.play.index, screen.play.fallback
        assert new == (asked not in sides)
        assert percent == 100 * sum(map(len, sides.values())) // 36
        above, right = screen.count >= screen.play.index, rng.random() > 0.1
        sides[asked] = sides[asked] | {above} if right and not new else set()
        keys = key_label(screen.play.above if above else screen.play.below)
        handheld.press(keys if right else "YES" if keys == "NO" else "NO")
        handheld.press("POWER 3 8" if rng.random() < 0.1 else "ENTER")
    plays = Syllabus(Rules(CASINO, settings), handheld.app.saves.progress).settled
    assert list(sides) == [(each.row, each.up, each.index, each.fallback) for each, _ in plays]
    assert list(sides.values()) == [{True, False}] * 18
    assert next(iter(sides))[:2] == (indices.INSURANCE, 1)


def test_the_list_is_ranked_for_one_depth_whatever_the_tables():
    found = []
    for penetration in (50, 85):
        syllabus = Syllabus(Rules(CASINO, {"decks": 1, "penetration": penetration}), Progress())
        finish(syllabus.search(4))
        found.append(syllabus.pack())
    assert found[0] == found[1]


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
