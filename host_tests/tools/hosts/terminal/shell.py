"""A real shell on a pseudo-terminal."""

import os
import re
import select
import subprocess
import sys
import time

PATIENCE_SECONDS = 60
# The shell needs the terminal as its controlling one, which only the child itself can arrange.
# Tests that were started in the background ignore Ctrl-C, and the shell must not inherit that.
SHELL = """
import os, signal
os.login_tty(0)
signal.signal(signal.SIGINT, signal.SIG_DFL)
os.execvp("bash", ["bash", "--norc", "--noediting", "-i"])
"""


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

    def prints_within(self, seconds):
        return bool(select.select([self.line], [], [], seconds)[0] and os.read(self.line, 65536))

    def in_line_mode(self):
        import termios

        return bool(termios.tcgetattr(self.line)[3] & termios.ICANON)


def open_shell():
    """The body of a fixture."""
    shell = Shell()
    yield shell
    os.close(shell.line)  # hangs up on whatever still runs
    shell.process.wait(PATIENCE_SECONDS)
