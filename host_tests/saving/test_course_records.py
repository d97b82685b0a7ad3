"""Progress lies in several records, and Clear all changes them all. A power cut splits neither."""

import itertools
import random
import shutil

import pytest

from host_tests.playing import play
from pocket21.blackjack.rules import CASINO
from pocket21.course import marks
from pocket21.saving import store
from pocket21.saving.clearing import clear_all
from pocket21.saving.saves import Saves

from .write_release import RELEASES


class PowerCutError(Exception):
    pass


def held(saves):
    progress = saves.progress
    return (
        [getattr(progress, name) for name, _ in progress.declared()],
        progress.missed,
        bytes(progress.marks).rstrip(b"\0"),
        [[getattr(run, name) for name, _ in run.declared()] for run in progress.runs],
        [(game.stats.rounds, game.stats.decisions) for game in (saves.vegas, saves.casino)],
        bool(saves.exam.last()),
    )


def after_each_cut(flash, action, monkeypatch):
    """What the next power-on finds, if the power goes before each write in turn, and if not."""
    save, found = store.Record.save, []
    for cut in itertools.count():
        copy, writes = shutil.copytree(flash, flash.with_name(f"cut{cut}")), itertools.count()

        def failing(record, payload, writes=writes, cut=cut):
            if next(writes) == cut:
                raise PowerCutError
            save(record, payload)

        saves = Saves(copy.as_posix())
        with monkeypatch.context() as patch:
            patch.setattr(store.Record, "save", failing)
            try:
                action(saves)
                while saves.catch_up():
                    pass
            except PowerCutError:
                saves = None
        found.append(held(Saves(copy.as_posix())))
        if saves:
            return found


@pytest.fixture
def flash(tmp_path):
    return shutil.copytree(RELEASES / "1.2.0/exam-near-its-end", tmp_path / "flash")


def test_a_change_to_scores_marks_and_runs_is_saved_whole_or_not_at_all(flash, monkeypatch):
    def change(saves):
        saves.progress.exams += 1
        marks.show(saves.progress, 1600, True)
        saves.progress.change_run(b"\2abc").passed_rounds += 40
        saves.save_progress()

    play(flash=flash).finish_work()
    before = held(Saves(flash.as_posix()))
    first, *others = after_each_cut(flash, change, monkeypatch)
    assert first == before != others[0] and others == others[-1:] * 2


def test_the_migration_can_be_cut_anywhere(tmp_path, monkeypatch):
    flash = shutil.copytree(RELEASES / "1.2.0/ready-at-strip", tmp_path / "flash")
    found = after_each_cut(flash, lambda saves: None, monkeypatch)
    assert found == found[:1] * 4


def test_clear_all_is_all_or_nothing(flash, monkeypatch):
    play(flash=flash).finish_work()
    before = held(Saves(flash.as_posix()))
    first, *others = after_each_cut(flash, clear_all, monkeypatch)
    assert first == before
    assert len(others) >= 6 and others == [held(Saves(""))] * len(others)


def test_the_record_of_each_answer_stays_under_512_bytes(tmp_path):
    saves, rng = Saves(tmp_path.as_posix()), random.Random(0)
    progress = saves.progress
    for name in ("asked", "right", "streak", "best_streak", "counts", "counts_right"):
        setattr(progress, name, 100_000)
    progress.strategy_points = progress.counting_points = progress.true_count_points = 20
    progress.exams = progress.last_exam = progress.tested = progress.countdown_best = 300
    progress.rounds_added = progress.goal = progress.failed_skill = progress.countdown_run = 3
    progress.best_shares, progress.review_turn, progress.reviews = [100] * 3, [700, 17], bytes(24)
    progress.plays_replaced, progress.plays_credit, progress.goal_table = 1, b"\2abcd", b"\2abc"
    sizes = []
    for number in range(300):
        progress.add_answer(bytes((CASINO, 1, 0, 1 + number % 10, 2 + number % 7, 10, 0, 0)), False)
        if number % 3:
            marks.show(progress, rng.randrange(3700), True)
        else:
            marks.mark_play(progress, bytes((number % 200, 1, 16, 35)), marks.TAUGHT)
        saves.save_progress()
        sizes.append(len(store.wrap(1, saves.course.records[0].payload)))
        saves.catch_up()
    assert 470 < max(sizes) < 512
    assert held(Saves(tmp_path.as_posix())) == held(saves)


def test_a_course_record_that_cannot_be_written_shows_and_loses_nothing(tmp_path, monkeypatch):
    def full(path, data, create=store._create):
        if "/course." in path:
            raise OSError(28, "full")
        create(path, data)

    monkeypatch.setattr(store, "_create", full)
    saves = Saves(tmp_path.as_posix())
    saves.progress.change_run(b"\2abc").passed_rounds = 40
    for _ in range(2):
        saves.save_progress()
        saves.catch_up()
    assert saves.fault() == "FLASH FULL"
    assert held(Saves(tmp_path.as_posix())) == held(saves)


@pytest.mark.parametrize("name", ["course", "charts"])
def test_damage_to_the_other_records_is_told(name, tmp_path):
    flash = shutil.copytree(RELEASES / "1.2.0/ready-at-strip", tmp_path / "flash")
    play(flash=flash).finish_work()
    (flash / "progress" / f"{name}.a").write_bytes(b"rubbish")
    assert "DAMAGED SAVE" in play(flash=flash).words()


class TestClearAll:
    def test_it_says_so(self):
        assert play("4 4 YES").words()[0] == "ALL CLEARED"

    def test_a_round_that_was_not_yet_counted_stays_away(self, tmp_path):
        handheld = play("2 1 5 ENTER", flash=tmp_path)
        while not handheld.app.table.round.settled:
            handheld.press("NO")
        for file in (tmp_path / "progress").glob("casino.*"):  # as if the power had gone first
            file.unlink()
        handheld.press("POWER 4 4 YES POWER ENTER")
        handheld.finish_work()
        stats = handheld.app.saves.casino.stats
        assert handheld.app.table.round.settled and (stats.rounds, stats.decisions) == (0, 0)

    @pytest.mark.parametrize("then", ["ENTER NO", "2 1 YES 5 ENTER"], ids=["played on", "dropped"])
    def test_a_decision_from_before_it_is_not_counted(self, then):
        handheld = play("2 1 5 ENTER YES RESET 4 4 YES RESET " + then, "2S 9H 3D 4C TC 9S 7D 8D 9D")
        handheld.finish_work()
        assert handheld.app.saves.casino.stats.decisions == (then == "ENTER NO")

    def test_where_nothing_can_be_saved_nothing_is_erased(self, tmp_path, monkeypatch):
        def full(*_):
            raise OSError(28, "full")

        handheld = play("3 1 NO RESET", flash=tmp_path)
        monkeypatch.setattr(store, "_create", full)
        handheld.press("4 4 YES")
        assert "NOT CLEARED" in handheld.words()
        monkeypatch.undo()
        handheld.press("CLEAR RESET")
        handheld.finish_work()
        assert Saves(tmp_path.as_posix()).progress.asked == handheld.app.saves.progress.asked == 1
