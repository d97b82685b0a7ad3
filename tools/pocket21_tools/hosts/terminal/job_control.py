"""Ctrl-Z and `fg`: the shell gets its terminal back as it was, and then the game does."""

import signal
import sys
from typing import Any, Self


class JobControl:
    """Only notes the signals. The game's loop acts on them, between two turns."""

    def __init__(self) -> None:
        self.interrupted = False
        self._stop_due = False
        self._handlers: dict[int, Any] = {}

    def __enter__(self) -> Self:
        if sys.platform != "win32":
            for number in (signal.SIGTSTP, signal.SIGCONT):
                self._handlers[number] = signal.signal(number, self._note)
            # Setting the terminal from the background waits for `fg`, and must then go on.
            signal.siginterrupt(signal.SIGCONT, False)
        return self

    def __exit__(self, *_: object) -> None:
        for number, handler in self._handlers.items():
            signal.signal(number, handler)

    def pause(self) -> None:
        """Returns at `fg`, or at once if the process has been stopped and continued already."""
        if sys.platform != "win32" and self._stop_due:
            signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            signal.raise_signal(signal.SIGTSTP)
            signal.signal(signal.SIGTSTP, self._note)
        self.interrupted = self._stop_due = False

    def _note(self, number: int, _: object) -> None:
        self.interrupted = True
        self._stop_due = sys.platform != "win32" and number == signal.SIGTSTP
