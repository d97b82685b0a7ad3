from types import SimpleNamespace

import pytest
from serial.urlhandler import protocol_socket

from host_tests.tools.board.fake_board import FakeBoard
from pocket21_tools import cli


@pytest.fixture
def board(tmp_path, monkeypatch):
    brisk = SimpleNamespace(sleep=lambda _: None)  # pyserial pauses after it closes a socket
    monkeypatch.setattr(protocol_socket, "time", brisk)
    (tmp_path / "flash").mkdir()
    fake = FakeBoard(tmp_path / "flash")
    yield fake
    fake.close()


@pytest.fixture
def pocket21(capsys, tmp_path, monkeypatch):
    """Runs the command in an empty folder, and gives its exit status and all that it printed."""
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")

    def run(*arguments):
        status = cli.main([str(argument) for argument in arguments])
        return status, "".join(capsys.readouterr())

    return run
