"""What learners saved with earlier versions, when progress was for one table."""

import shutil

import pytest

from host_tests.course.test_never_lost import percents
from host_tests.playing import play
from host_tests.saving.test_growing import change_rows
from host_tests.saving.write_release import RELEASES
from pocket21.course.skills import INDEX_PLAYS, STRATEGY
from pocket21.saving.packing import unpack_rows
from pocket21.saving.saves import Saves
from pocket21.saving.store import Record
from pocket21_tools.dev.examinee import play_until

INDEX_POINTS, EXAMS, DEPARTURES, CELLS, PLAYS = 11, 17, 19, 23, 25


def stored(name, tmp_path, change=None):
    """A copy of the saves, and the fields of their trainer's record."""
    flash = shutil.copytree(RELEASES / name, tmp_path / "flash")
    if change:
        change_rows(flash, "progress/trainer", lambda rows: rows.update(change))
    return flash, unpack_rows(Record(flash.as_posix(), "progress/trainer").payload)


def test_the_learner_at_the_strip_keeps_every_percent_and_the_very_list(tmp_path):
    flash, rows = stored("1.2.0/ready-at-strip", tmp_path)
    handheld = play(flash=flash)
    for _ in range(2):  # before the first save, and after it
        saves = handheld.app.saves
        assert percents(saves) == [100] * 5
        assert saves.progress.plays == rows[PLAYS][6:]
        run = saves.progress.run_at(saves.progress.table)
        assert [run.passed_exams, run.departures] == [list(rows[EXAMS]), list(rows[DEPARTURES])]
        handheld.finish_work()
        handheld.press("POWER")
    assert CELLS not in unpack_rows(Record(flash.as_posix(), "progress/trainer").payload)


def test_a_learner_who_was_ready_still_is(tmp_path):
    flash, _ = stored("1.2.0/ready-at-strip", tmp_path)
    assert "You are ready!" in play("3", flash=flash).words()


def test_the_goal_of_a_learner_who_was_ready_is_not_claimed_for_another_table(tmp_path):
    handheld = play(flash=stored("1.2.0/ready-at-strip", tmp_path)[0])
    assert "NEXT: CASINO SPEED" in handheld.words()
    handheld.press("5 5 6 RESET")
    assert "NEXT: THE COURSE" in handheld.words()


def test_a_stored_list_stays_though_the_coach_would_now_choose_another(tmp_path):
    plays = stored("1.2.0/ready-at-strip", tmp_path / "first")[1][PLAYS]
    other = plays[:-5] + bytes((13, 2, 15, 0x23, 0x33))
    flash, _ = stored("1.2.0/ready-at-strip", tmp_path, {PLAYS: other})
    saves = play("3 8 CLEAR POWER", flash=flash).app.saves
    assert percents(saves)[3] == 100 and saves.progress.plays == other[6:]


@pytest.mark.parametrize("points", [1, 20, 53])
@pytest.mark.parametrize("listed", [96, 6], ids=["with the list", "before it was found"])
def test_index_plays_under_way_are_no_lower_and_not_learned(points, listed, tmp_path):
    plays = stored("1.2.0/ready-at-strip", tmp_path / "first")[1][PLAYS][:listed]
    flash, _ = stored("1.2.0/ready-at-strip", tmp_path, {INDEX_POINTS: [points], PLAYS: plays})
    handheld = play(flash=flash)
    for keys in ("3", "8 CLEAR POWER 3"):
        handheld.press(keys)
        percent = INDEX_PLAYS.percent(handheld.app.saves.progress)
        assert min(100 * points // 54, 97) <= percent <= min(100 * points // 54 + 3, 99)


@pytest.mark.slow
def test_the_exam_near_its_end_is_finished_and_counted_once(tmp_path):
    flash, rows = stored("1.2.0/exam-near-its-end", tmp_path)
    handheld = play("3", flash=flash)
    handheld.finish_work()
    progress = handheld.app.saves.progress
    assert STRATEGY.percent(progress) == rows[CELLS][4] == 3
    assert (progress.numbers()[:2], len(progress.missed)) == ((70, 11), 24)
    handheld.press("9 ENTER")
    play_until(handheld.app, "exam_over")
    handheld.press("ENTER")
    handheld.finish_work()
    assert handheld.app.prompt == "report"
    handheld.press("POWER 3 9 ENTER")
    handheld.finish_work()
    assert Saves(flash.as_posix()).progress.exams == 1
