"""A boot.py leaves a timer that prints. Every command works, or soon names that file."""

import itertools
from pathlib import Path

import pytest

from host_tests.tools.board.saved_games import only_saves
from host_tests.tools.board.test_backup import CASINO, VEGAS
from host_tests.tools.board.test_flash import FIRMWARE
from pocket21_tools.board.backups import archive
from pocket21_tools.board.port import connection
from pocket21_tools.commands import flash

CHATTER = {
    "words": [b"tick\r\n"],
    "what could be an answer": [b"42\r\n", b"", b"7", b"[]\r\n"],
    "prompts": [b">", b"OK", b"R", b">>> "],
    "a failing callback": [b"Traceback (most recent call last):\r\nNameError: x\r\n"],
    "broken text": [b"\xff\xc3", b"\x1b[2J", b""],
}


@pytest.mark.slow
@pytest.mark.parametrize("lines", CHATTER.values(), ids=CHATTER)
def test_the_commands_work(pocket21, board, monkeypatch, lines):
    monkeypatch.setattr(flash, "board_files", lambda debug: FIRMWARE)
    monkeypatch.setattr(flash, "check", lambda sources: None)
    board.chatter = itertools.cycle(lines).__next__
    board.put(CASINO)
    archive.write(Path("vegas.zip"), archive.Backup(VEGAS, True))
    for command in ("flash", "backup mine.zip", "restore vegas.zip", "config --rotation 180"):
        status, output = pocket21(*command.split(), "--port", board.port)
        assert status == 0, output
    assert archive.read(Path("mine.zip")).files == CASINO
    assert board.files().items() >= (FIRMWARE | only_saves(VEGAS)).items()


def test_the_boards_own_error_is_told_from_the_chatter(board):
    board.chatter = lambda: b"tick\r\n"
    with connection.connect(board.port) as line, pytest.raises(connection.BoardError) as caught:
        line.evaluate("1 // 0")
    assert caught.value.cause.startswith("ZeroDivisionError")


@pytest.mark.slow
def test_an_exchange_has_a_deadline_however_much_is_printed(pocket21, board, monkeypatch):
    monkeypatch.setattr(connection, "ANSWER_SECONDS", 1.0)
    board.chatter, board.stuck_on = lambda: b"tick\r\n", b"survey('"
    status, output = pocket21("backup", "--port", board.port)
    assert (status, board.restarts) == (1, 1)
    assert "gave no answer" in output and "boot.py" in output and "cable" not in output


def test_answers_that_never_come_whole(pocket21, board, monkeypatch):
    monkeypatch.setattr(connection, "_PIECE", 400)  # longer than the gaps in the chatter
    board.chatter = lambda: b"tick\r\n"
    board.put(CASINO)
    status, output = pocket21("backup", "--port", board.port)
    assert (status, list(Path().iterdir())) == (1, [])
    assert "cannot be read" in output and "boot.py" in output
