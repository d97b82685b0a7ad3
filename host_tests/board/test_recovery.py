import pytest

from pocket21.app import App
from pocket21.keys import ENTER, RESET, YES
from pocket21.saving.store import FOLDER
from pocket21_tools.dev.examinee import play_until
from pocket21_tools.hosts.replay.handheld import Handheld
from pocket21_tools.hosts.virtual.board import VirtualBoard

from .helpers import Seeded, blink_code, built, deal, shows_the_game, words


def fail(*_):
    raise ZeroDivisionError("planted " * 40)


def out_of_memory(*_):
    raise MemoryError


def crash_once(board):
    board.app.draw = fail
    board.run(50)


def restarted(board, tmp_path, app_class):
    deal(board, Seeded)
    board = VirtualBoard(str(tmp_path))
    board.power_on(app_class)
    board.tap(ENTER)
    board.run(100)
    return board


def test_a_crash_is_logged_and_shown_and_the_table_comes_back(board, tmp_path, capsys):
    deal(board, Seeded)
    table = board.panel.frame()
    crash_once(board)
    assert "ERROR" in words(board)
    assert shows_the_game(board)
    assert "planted" in capsys.readouterr().out
    assert "planted" in (tmp_path / FOLDER / "crash.log").read_text()
    board.run(10_000)
    assert board.panel.frame() == table


def test_a_crash_while_recovering_does_not_end_the_game(board, monkeypatch, capsys):
    deal(board, Seeded)
    monkeypatch.setattr("pocket21.crash_log.record", out_of_memory)
    crash_once(board)
    board.run(2000)
    assert "could not log why" in capsys.readouterr().out
    assert "ERROR" in words(board)


@pytest.mark.parametrize("cause", ["a MemoryError", "a crowded heap"])
def test_a_full_heap_brings_a_notice_and_a_soft_reset_and_the_hand_stays(
    board, tmp_path, monkeypatch, cause
):
    deal(board, Seeded)
    table = board.panel.frame()
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        if cause == "a MemoryError":
            patch.setattr(board.app, "draw", out_of_memory)
        else:
            patch.setattr("pocket21.memory.crowded", lambda: True)
        board.tap(RESET)
    board.runtime.stop()
    assert board.panel.on and board.panel.frame() != table
    board = VirtualBoard(str(tmp_path))
    board.power_on(Seeded)
    board.tap(ENTER)
    board.run(100)
    assert board.panel.frame() == table


def test_an_exam_that_crowded_the_heap_is_marked_after_the_restart(tmp_path, monkeypatch):
    saves = tmp_path / FOLDER
    handheld = Handheld(saves, settings={"decks": 1})
    handheld.press("3 9 7 ENTER")
    play_until(handheld.app, "exam_over")
    board = VirtualBoard(str(tmp_path))
    board.power_on()
    board.tap(3, 9, ENTER)
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr("pocket21.memory.crowded", lambda: True)
        board.tap(ENTER)
    assert board.app.saves.progress.exams == 0
    for prompt in ("report", "select"):
        board = VirtualBoard(str(tmp_path))
        board.power_on()
        board.run(60_000)
        assert (board.app.prompt, board.app.saves.progress.exams) == (prompt, 1)


def test_a_game_that_never_fits_does_not_restart_for_ever(board):
    board.power_on(out_of_memory)
    assert blink_code(board) == 5


def test_a_wiring_file_that_crashes_leaves_the_reference_wiring(board, monkeypatch):
    monkeypatch.setattr("pocket21.wiring.load", fail)
    board.power_on()
    assert "WIRING FILE" in words(board)
    assert shows_the_game(board)


def test_the_log_stays_small_however_often_it_crashes(board, tmp_path):
    deal(board, Seeded)
    for _ in range(8):
        crash_once(board)
        board.tap(0)
    assert board.app.prompt == "hit"
    assert 1000 < (tmp_path / FOLDER / "crash.log").stat().st_size <= 2000


@pytest.mark.parametrize("keys", [False, True], ids=["even while halted", "at each phantom key"])
def test_a_fault_that_never_ends_stops_writing_the_flash(board, monkeypatch, keys):
    writes = []
    monkeypatch.setattr("pocket21.crash_log.record", lambda *_: writes.append(1))
    board.power_on()
    if keys:
        monkeypatch.setattr(App, "draw", fail)
        board.tap(*[0] * 40)
    else:
        board.runtime.parts.led.blink = fail
        board.run(60_000)
        assert board.turns < 200
    assert len(writes) == 8


def test_a_log_that_cannot_be_written_does_not_matter(board, tmp_path):
    deal(board, Seeded)
    (tmp_path / FOLDER / "crash.log").mkdir()
    crash_once(board)
    assert "ERROR" in words(board)


def test_a_table_that_crashes_leads_to_select_game_each_time(board, tmp_path):
    class Poisoned(App):
        def step(self, key, now_ms):
            super().step(key, now_ms)
            if self.table or (self.session.screen.back and self.session.screen.back.table):
                fail()

    board = restarted(board, tmp_path, Poisoned)
    for _ in range(3):
        board.run(10_000)
        assert "SELECT GAME" in words(board)
        board.tap(ENTER)


def test_saves_that_crash_on_loading_lead_to_safe_mode_and_stay_untouched(board, tmp_path):
    def saves():
        return {path: path.read_bytes() for path in tmp_path.rglob("*.[ab]")}

    deal(board, Seeded)
    before = saves()
    board = VirtualBoard(str(tmp_path))
    board.power_on(lambda folder, seed: fail() if folder else App(folder, seed))
    assert "NOTHING IS SAVED" in words(board)
    board.tap(0)
    assert "SAFE MODE: NOT SAVING" in words(board)
    board.tap(2, 1, 5, ENTER)
    assert board.app.table
    board.run(116_000)
    assert "GOING TO SLEEP" in words(board) and "IS SAVED" not in words(board)
    assert saves() == before != {}


def test_a_game_that_cannot_start_at_all_blinks_and_waits_for_a_key(board):
    attempts = []
    board.power_on(lambda *_: fail(attempts.append(1)))
    assert blink_code(board) == 5
    assert len(attempts) == 4
    assert board.turns < 400
    board.tap(0)
    assert len(attempts) == 6


@pytest.mark.parametrize("at_ms", [5, 20, 110, 111, 130, 500, 121_000])
@pytest.mark.parametrize("display", [True, False])
def test_ctrl_c_always_ends_the_game_and_leaves_all_quiet(board, tmp_path, at_ms, display):
    from pocket21.runtime import run  # importable only once the fakes are in place

    board.module.connected = display
    board.matrix.press(1, 110_000)
    board.clock.after(at_ms * 1000, board.clock.type_ctrl_c)
    with pytest.raises(KeyboardInterrupt):
        run(f"{tmp_path}/")
    assert board.clock.now_us < (at_ms + 60) * 1000
    board.clock.spend(100_000)
    assert (board.pins.handlers, board.tones, board.led()) == ({}, {}, False)
    assert not board.pins.outputs & board.pins.slow
    assert not board.panel.on


@pytest.mark.parametrize("gap_us", [1, 30, 100, 400])
def test_more_ctrl_c_do_not_keep_the_panel_lit(tmp_path, gap_us):
    from pocket21.runtime import run

    board = built(tmp_path, "reset 14")  # The pause for its pulse is a place to be interrupted.
    board.plug_usb()
    for count in range(20):
        board.clock.after(500_000 + count * gap_us, board.clock.type_ctrl_c)
    with pytest.raises(KeyboardInterrupt):
        run(f"{tmp_path}/")
    assert not board.panel.on and board.pins.handlers == {}
    assert board.clock.hears_ctrl_c


def test_of_two_hits_typed_ahead_only_the_one_that_was_asked_for_counts(board):
    deal(board)
    for step in range(2):
        board.matrix.press(3, 1 + 60_000 * step)
        board.matrix.release(3, 30_000 + 60_000 * step)
    board.clock.spend(150_000)  # one long piece of work
    board.run(100)
    assert board.app.key_map[3] == YES
    assert len(board.app.table.seats[0].hands[0].cards) == 3
