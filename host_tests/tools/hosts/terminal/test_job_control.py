"""Ctrl-Z and `fg`, with a real shell on a pseudo-terminal."""

import shlex
import sys
import time

import pytest

from pocket21.saving.saves import Saves
from pocket21_tools.hosts.replay.handheld import Handheld

from .shell import open_shell

pytestmark = pytest.mark.slow

WHOLE_PICTURE = "POCKET21.*quit"


@pytest.fixture
def shell():
    yield from open_shell()


def test_the_shell_gets_the_terminal_back_and_then_the_game_does(shell, tmp_path):
    Handheld(tmp_path / "pocket21-data").press("2 1")
    command = shlex.join([sys.executable, "-m", "pocket21_tools", "play", "--data", str(tmp_path)])
    shell.type("stty rows 24 columns 80\n", until="shell> .*shell> ")
    shell.type(command + "\n", until=WHOLE_PICTURE)
    time.sleep(1)  # a key counts once its question has been seen
    shell.type("\r", until="│")  # back to the table, which asks for a bet
    for _ in range(2):
        seen = shell.type("\x1a", until="Stopped.*shell> ")
        assert b"\x1b[?25h" in seen and b"\x1b[?1049l" in seen  # the cursor, the shell's screen
        assert shell.in_line_mode()
        shell.type("fg\n5\n", until=WHOLE_PICTURE)  # a bet, typed blind
        assert not shell.in_line_mode()
    shell.type("q", until="Saved in.*shell> ")
    assert not Saves(str(tmp_path / "pocket21-data")).casino.table().round
