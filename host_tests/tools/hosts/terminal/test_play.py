import io
from contextlib import nullcontext

import pytest
from blessed.keyboard import Keystroke

from host_tests.read_only import make_read_only
from pocket21_tools import cli
from pocket21_tools.board.backups import flash_folder
from pocket21_tools.hosts.terminal import pixels, session
from pocket21_tools.hosts.terminal.view import View
from pocket21_tools.hosts.virtual.chip import Chip

from .test_view import Sized


@pytest.fixture
def play(monkeypatch):
    """Runs the command on scripted keys, where "." lets half a second pass."""

    def run(folder, script, *options, status=0):
        terminal = Sized("xterm-256color", io.StringIO(), force_styling=True)
        terminal.width, terminal.height = 80, 24
        typed, now = iter(script), [0]
        run.now = now

        def inkey(*_, **__):
            key = next(typed)
            if key == "\x03":
                raise KeyboardInterrupt
            now[0] += 500 if key == "." else 7
            return Keystroke(key.strip("."))

        terminal.inkey, terminal.cbreak = inkey, nullcontext
        monkeypatch.setattr(session, "open_terminal", lambda: terminal)
        monkeypatch.setattr(session, "_wall_ms", lambda: now[0])
        monkeypatch.setattr(session.signal, "signal", lambda *_: None)
        assert cli.main(["play", "--data", str(folder), *options]) == status
        return terminal

    return run


def picture():
    return Chip.current.panel.frame()


def test_a_seed_repeats_its_cards_and_the_hand_outlives_quitting(play, tmp_path):
    terminal = play(tmp_path / "a", ".2.1.50\r..........q", "--seed", "7")
    hand = picture()
    assert all(row in terminal.stream.getvalue() for row in pixels.braille(hand))
    play(tmp_path / "b", "..2..1.5.0.\r..........q", "--seed", "7")
    assert picture() == hand
    play(tmp_path / "c", ".2.1.50\r..........q", "--seed", "8")
    assert picture() != hand
    play(tmp_path / "a", ".\r..q")
    assert picture() == hand


def test_a_double_tap_answers_once(play, tmp_path):
    play(tmp_path / "once", ".2.1.50\r..........n..........q", "--seed", "7")
    once = picture()
    play(tmp_path / "twice", ".2.1.50\r\r..........nn..........q", "--seed", "7")
    assert picture() == once


def test_time_that_a_slow_computer_takes_to_draw_is_not_time_to_look(play, tmp_path, monkeypatch):
    update = View.update

    def slowly(view, *state):
        output = update(view, *state)
        play.now[0] += 400 * bool(output)
        return output

    monkeypatch.setattr(View, "update", slowly)
    play(tmp_path, ".22q")
    assert Chip.current.app.prompt == "players"


@pytest.mark.parametrize(("typed", "hinted"), [("н", True), ("é", True), ("2Y \r", False)])
def test_a_character_of_another_layout_gets_a_hint(play, tmp_path, typed, hinted):
    shown = play(tmp_path, f".{typed}.q").stream.getvalue()
    assert ("try a Latin layout" in shown) == hinted


def test_ctrl_c_restores_the_terminal(play, tmp_path):
    terminal = play(tmp_path, "\x03", status=130)
    assert terminal.stream.getvalue().endswith(terminal.normal_cursor + terminal.exit_fullscreen)


def test_a_second_copy_keeps_off_the_saves(play, tmp_path, capsys):
    with flash_folder.claim(tmp_path):
        play(tmp_path, "q", status=1)
    assert "Another `pocket21 play` is using the saves" in capsys.readouterr().err
    play(tmp_path, "q")


def test_a_file_is_no_folder_for_saves(play, tmp_path, capsys):
    (tmp_path / "file").touch()
    play(tmp_path / "file", "q", status=1)
    assert "it is a file" in capsys.readouterr().err


def test_without_a_terminal_it_says_so(tmp_path, capsys):
    assert cli.main(["play", "--data", str(tmp_path)]) == 1
    assert "needs a terminal" in capsys.readouterr().err


def test_it_says_saved_only_when_it_is(play, tmp_path, capsys, monkeypatch):
    play(tmp_path, ".2.1.q")
    assert f"Saved in {tmp_path}" in capsys.readouterr().out
    make_read_only(monkeypatch, tmp_path / "pocket21-data")
    play(tmp_path, "q", status=1)
    assert "pocket21-data is read-only" in capsys.readouterr().err
    monkeypatch.setattr(flash_folder, "obstacle", lambda _: "")  # it does not show beforehand
    for ending in ("q", "\x03"):
        play(tmp_path, ".\r.5\r." + ending, status=1)
        out, err = capsys.readouterr()
        assert not out and "The last moves were not saved: there is no permission" in err


def test_a_game_in_safe_mode_is_not_called_saved(play, tmp_path, capsys, monkeypatch):
    play(tmp_path, ".2.1.q")
    monkeypatch.setattr("pocket21.saving.formats.unpack_settings", None)
    play(tmp_path, ".\r.2.1.q", status=1)
    assert "not saved: the game crashed" in capsys.readouterr().err
