"""Shows the emulated Pico, which keeps its own time, and passes the keyboard on to its keypad."""

from blessed import Terminal

from ..hosts.terminal.job_control import JobControl
from ..hosts.terminal.keyboard import QUIT, handheld_key, layout_hint
from ..hosts.terminal.session import FRAME_SECONDS, take_over
from ..hosts.terminal.view import View
from .live import LivePico

HOLD_MS, GAP_MS = 50, 30  # A shorter press could fall wholly within an erase of the flash.
MOST_BEHIND_MS = 2000  # A key that repeats faster than that must not pile up presses.
LAST_MOVE_MS = 300  # The last key gets this long to be saved.
START_MS = 2500  # The game has lit the display by then, if it is there.


def play(terminal: Terminal, pico: LivePico) -> None:
    """Until Q is pressed."""
    take_over(terminal, _Session(terminal, pico).run)


class _Session:
    def __init__(self, terminal: Terminal, pico: LivePico) -> None:
        self._terminal = terminal
        self._pico = pico
        self._started_ms = self._keypad_free_ms = pico.now_ms
        self._was_lit = False

    def run(self, job: JobControl) -> None:
        terminal, pico = self._terminal, self._pico
        repl = "" if pico.repl_port == pico.port else f" ─ for a REPL: {pico.repl_port}"
        view, hint = View(terminal, pico.port + repl), ""
        while not job.interrupted:
            pico.catch_up()
            panel = pico.panel
            self._was_lit |= panel.on
            words = () if panel.on else self._why_dark()
            output = view.update(panel.frame(), panel.contrast, hint, words)
            print(output, end="", file=terminal.stream, flush=True)
            typed = terminal.inkey(FRAME_SECONDS, esc_delay=0.05)
            if typed.lower() in QUIT:
                pico.run(max(self._keypad_free_ms + LAST_MOVE_MS - pico.now_ms, 0))
                return
            if typed:
                hint = layout_hint(typed) if panel.on else ""
                # Any key wakes the handheld, and does nothing else.
                self._press(handheld_key(typed, typed.name) if panel.on else 0)

    def _press(self, key: int | None) -> None:
        """After the keys before it, as one finger would."""
        pico = self._pico
        pico.catch_up()
        wait_ms = max(self._keypad_free_ms - pico.now_ms, 0)
        if key is not None and wait_ms < MOST_BEHIND_MS:
            press = pico.press(key, HOLD_MS, after_ms=wait_ms)
            self._keypad_free_ms = press.opened_ms + GAP_MS

    def _why_dark(self) -> tuple[str, ...]:
        if self._was_lit:
            return ("The game is asleep, and any key wakes it,", "or a program has stopped it.")
        if self._pico.now_ms - self._started_ms < START_MS:
            return ("Starting MicroPython.",)
        command = f"pocket21 flash --port {self._pico.port}"
        return ("No game is showing. To install it, run this", "in another terminal:", "", command)
