"""Ctrl-Z and `fg`, with a real shell on a pseudo-terminal."""

import os
import re
import select
import shlex
import subprocess
import sys
import time

import pytest

from pocket21.saving.saves import Saves
from pocket21_tools.hosts.replay.handheld import Handheld

pytestmark = pytest.mark.slow

PATIENCE_SECONDS = 60
WHOLE_PICTURE = "POCKET21.*quit"
# The shell needs the terminal as its controlling one, which only the child itself can arrange.
SHELL = "import os; os.login_tty(0); os.execvp('bash', ['bash', '--norc', '--noediting', '-i'])"


class Shell:
    def __init__(self):
        self.line, far_end = os.openpty()
        settings = {"PS1": "shell> ", "TERM": "xterm-256color", "LC_ALL": "C.UTF-8", "HISTFILE": ""}
        environment = os.environ | settings
        self.process = subprocess.Popen(
            [sys.executable, "-c", SHELL], stdin=far_end, env=environment
        )
        os.close(far_end)

    def type(self, text, until):
        os.write(self.line, text.encode())
        seen, deadline = b"", time.monotonic() + PATIENCE_SECONDS
        while not re.search(until.encode(), seen, re.DOTALL):
            assert time.monotonic() < deadline, seen
            if select.select([self.line], [], [], 1)[0]:
                shown = os.read(self.line, 65536)
                os.write(self.line, b"\x1b[1;1R" * shown.count(b"\x1b[6n"))  # where the cursor is
                seen += shown
        return seen

    def in_line_mode(self):
        import termios

        return bool(termios.tcgetattr(self.line)[3] & termios.ICANON)


@pytest.fixture
def shell():
    shell = Shell()
    yield shell
    os.close(shell.line)  # hangs up on whatever still runs
    shell.process.wait(PATIENCE_SECONDS)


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
