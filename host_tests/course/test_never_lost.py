"""Only a wrong answer, a failed exam or Clear all takes anything back."""

import random
import shutil

import pytest

from host_tests.course.learners import learn
from host_tests.course.test_index_plays import answer
from host_tests.playing import play
from host_tests.saving.write_release import RELEASES
from pocket21.blackjack.rules import CASINO, LIMITS, Rules
from pocket21.blackjack.tables import TABLES, table_settings
from pocket21.course import charts, marks
from pocket21.course.index_plays import Syllabus
from pocket21.course.problems import HARD, problem_of
from pocket21.course.progress import Progress
from pocket21.course.skills import EXAM, INDEX_PLAYS, SKILLS, STRATEGY, follow_table
from pocket21.saving.saves import Saves
from pocket21.strategy import book
from pocket21.ui.activities import ACTIVITIES
from pocket21.ui.table.choices import key_label
from pocket21_tools.analysis.slices import finish

VISITS = [each.keys for each in ACTIVITIES.values() if each.keys.startswith(("3", "4"))]


def percents(saves):
    follow_table(saves.progress, saves.settings)
    return [skill.percent(saves.progress) for skill in SKILLS]


def set_table(handheld, settings):
    handheld.press("RESET")
    handheld.app.saves.settings.update(settings)
    handheld.app.saves.save_settings()


def answer_rightly(handheld, digit):
    handheld.press(f"3 {digit}")
    for _ in range(6):
        if handheld.app.prompt == "drill":
            handheld.press(key_label(finish(book.choose(handheld.app.session.screen.decision))))
        elif handheld.app.prompt == "index_plays":
            screen = handheld.app.session.screen
            above = screen.count >= screen.play.index
            handheld.press(key_label(screen.play.above if above else screen.play.below))
        handheld.press("ENTER")


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2))])
def test_with_no_wrong_answer_no_skill_is_ever_lower_on_coming_back(seed, tmp_path, full):
    rng, best = random.Random(seed), {}
    flash = shutil.copytree(RELEASES / "1.2.0/ready-at-strip", tmp_path / "flash")
    handheld = play(flash=flash, seed=seed)
    tables = [table_settings(name) | {"drill_game": CASINO} for name, _, _ in TABLES]
    tables += [{"drill_game": 1}] + [tables[5] | {"double_on": "any"}] * bool(seed)
    for _ in range(300 if full else 40):
        at = rng.randrange(len(tables))
        beside = {"limits": rng.choice(LIMITS), "penetration": rng.choice((50, 65, 85))}
        beside |= {"others": rng.randrange(7), "minutes": rng.choice((0, 30))}
        set_table(handheld, tables[at] | beside)
        handheld.press("3 RESET")
        before = percents(handheld.app.saves)
        assert all(map(int.__ge__, before, best.get(at, before)))
        step = rng.random()
        if step < 0.25:
            answer_rightly(handheld, rng.choice("18"))
        elif step < 0.35:
            learn(handheld.app, rng.choice([STRATEGY, INDEX_PLAYS, EXAM][: 1 if at == 7 else 3]))
        else:
            handheld.press(rng.choice(VISITS) + " HELP CLEAR")
        best[at] = percents(handheld.app.saves)
        assert all(map(int.__ge__, best[at], before))
        handheld.press("POWER" * (rng.random() < 0.3))
    assert len(best) >= 8


@pytest.fixture
def at_the_strip(tmp_path):
    return play(flash=shutil.copytree(RELEASES / "1.2.0/ready-at-strip", tmp_path / "flash"))


def test_a_look_at_reno_takes_nothing_and_shows_what_counts_there_too(at_the_strip):
    handheld = at_the_strip
    strip = percents(handheld.app.saves)
    handheld.press("3 NO 6")
    strategy, _, _, plays, exam = percents(handheld.app.saves)
    assert 50 < strategy < 100 and 0 < plays < 100 and exam == 0
    handheld.press("POWER 3 NO 2")
    assert percents(handheld.app.saves) == strip == [100] * 5


def test_other_limits_are_the_same_table(at_the_strip):
    handheld = at_the_strip
    set_table(handheld, {"limits": (5, 500), "penetration": 50, "others": 3})
    handheld.press("3")
    assert {"You are ready!", "Vegas Strip"} <= set(handheld.words())
    handheld.press("8")
    assert "NEW PLAY" not in handheld.words()


def test_a_miss_at_one_table_leaves_another_tables_play_in_that_cell():
    handheld = play("3", **table_settings("strip"))
    learn(handheld.app, STRATEGY)
    handheld.press("NO 6 1")
    handheld.app.session.screen.lay_out(problem_of(Rules(CASINO), HARD, 6, [5, 4]))
    handheld.press("NO CLEAR NO 2")  # Reno hits this 9, and the Strip doubles it
    assert percents(handheld.app.saves)[0] == 100


def test_the_runs_of_nine_tables_are_kept_beside_the_most_marks(tmp_path):
    saves = Saves(tmp_path.as_posix())
    for number in range(200):
        marks.mark_play(saves.progress, bytes((number, 1, 16, 35)), marks.LEARNED)
    for table in range(12):
        run = saves.progress.change_run(bytes((CASINO, table, 0, 0)))
        run.passed_rounds, run.raised_bets, run.departures = 1000, 300, [50, 1]
        run.passed_exams, run.quick_exam = list(range(9000, 9024)), 1
        saves.save_progress()
        saves.catch_up()
    kept = Saves(tmp_path.as_posix()).progress
    assert [run.table[1] for run in kept.runs][:9] == list(range(11, 2, -1))
    assert marks.play_marks(kept, bytes((199, 1, 16, 35))) == marks.LEARNED


def test_tables_that_were_only_looked_at_push_out_no_chart_that_was_used():
    progress, card, plays = Progress(), bytes([33] * 80), bytes(129)
    for table in range(40):
        charts.keep_chart(progress, bytes((CASINO, table, 255, 255)), card, plays)
        if table < 8:
            charts.put_first(progress, bytes((CASINO, table, 255, 255)))
    for table in (*range(8), 39):
        assert bytes((CASINO, table, 255, 255)) in progress.charts
    assert len(progress.charts) <= 2034


def test_the_search_goes_on_from_where_it_was_left():
    rules, progress = Rules(CASINO, {"decks": 1}), Progress()
    whole = Syllabus(rules, Progress())
    finish(whole.search(14))
    for cells in (4, 7, 3):
        syllabus = Syllabus(rules, progress)
        finish(syllabus.search(cells))
        syllabus.keep()
    assert Syllabus(rules, progress).pack() == whole.pack()
    assert (whole.percent(), len(whole.settled)) == (4, 3)


def test_leaving_the_drill_saves_the_search_and_no_question_waits_for_it(tmp_path):
    handheld = play("3 8", flash=tmp_path, decks=1)
    screen = handheld.app.session.screen
    for _ in range(5):
        answer(handheld)
        handheld.press("ENTER")
        assert screen.decision
    while screen.syllabus.percent() < 2:
        handheld.app.work()
    handheld.press("RESET")
    saves = Saves(tmp_path.as_posix())
    assert 2 <= Syllabus(screen.rules, saves.progress).percent() < 100
