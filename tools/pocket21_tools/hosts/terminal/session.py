"""Runs the virtual board in step with the wall clock, between keyboard and view."""

import io
import os
import signal
import sys
import time
from collections.abc import Callable
from contextlib import redirect_stdout

from blessed import Terminal

from pocket21.keys import LAYOUT

from ...errors import UserError
from ..oled import Oled
from ..virtual.board import VirtualBoard
from .job_control import JobControl
from .keyboard import QUIT, handheld_key, layout_hint
from .view import View

FRAME_SECONDS = 0.02
HOLD_MS, GAP_MS = 5, 25  # how long a key is held down, and the pause after it
LONGEST_STEP_MS = 500  # the handheld stands still while this process is suspended


def has_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def open_terminal() -> Terminal:
    if not has_terminal():
        raise UserError(
            "`play` needs a terminal, but its input or output is redirected. "
            "Try `pocket21 web` for a browser, or `pocket21 replay` for scripts."
        )
    # Under NO_COLOR blessed would not move the cursor either; the view leaves out the colours.
    no_color = os.environ.pop("NO_COLOR", "")
    terminal = Terminal()
    os.environ["NO_COLOR"] = no_color
    if not (terminal.does_styling and terminal.move_xy(1, 1)):
        raise UserError(
            "This terminal cannot move its cursor. Set TERM=xterm-256color, or try `pocket21 web`."
        )
    try:
        "▀⣿╭".encode(sys.stdout.encoding)
    except UnicodeError:
        raise UserError(
            f"This terminal's encoding, {sys.stdout.encoding}, cannot draw the display. "
            "Use a UTF-8 locale, such as LC_ALL=C.UTF-8."
        ) from None
    return terminal


def take_over(terminal: Terminal, run: Callable[[JobControl], None]) -> None:
    """Gives `run` the whole terminal, and again after Ctrl-Z and `fg`."""
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    with JobControl() as job:
        resumed = False
        while True:
            with terminal.cbreak(), terminal.fullscreen(), terminal.hidden_cursor():
                if resumed:
                    terminal.flushinp()  # what was typed with no table in view
                run(job)
            if not job.interrupted:
                return
            job.pause()
            resumed = True


def play(terminal: Terminal, board: VirtualBoard, oled: Oled | None) -> None:
    """Plays until Q is pressed. What the firmware prints on its serial port is shown then."""
    serial = io.StringIO()
    try:
        with redirect_stdout(serial):
            take_over(terminal, lambda job: _run(terminal, board, oled, job))
    finally:
        print(serial.getvalue(), end="", file=sys.stderr)


def _run(terminal: Terminal, board: VirtualBoard, oled: Oled | None, job: JobControl) -> None:
    view, hint = View(terminal), ""
    offset_ms = _wall_ms() - board.clock.now_us // 1000
    while not job.interrupted:
        behind_ms = _wall_ms() - offset_ms - board.clock.now_us // 1000
        offset_ms += max(behind_ms - LONGEST_STEP_MS, 0)
        board.run(min(behind_ms, LONGEST_STEP_MS))
        frame, contrast = board.panel.frame(), board.panel.contrast
        note = hint if board.panel.on else "asleep: any key wakes it"
        print(view.update(frame, contrast, note), end="", file=terminal.stream, flush=True)
        if oled:
            oled.draw(frame, contrast)
        if board.runtime.loop and board.app.hold_ms():
            # A question is seen from now, however long this computer took to draw it.
            offset_ms = _wall_ms() - board.clock.now_us // 1000
        typed = terminal.inkey(FRAME_SECONDS, esc_delay=0.05)
        if typed.lower() in QUIT:
            return
        key = handheld_key(typed, typed.name)
        if typed:
            hint = layout_hint(typed) if board.panel.on else ""
        if typed and not board.panel.on:
            key = 0  # Any key wakes the handheld, and does nothing else.
        if key is not None and not job.interrupted:
            _press(board, key)
            offset_ms = _wall_ms() - board.clock.now_us // 1000


def _press(board: VirtualBoard, key: int) -> None:
    """At this instant, as a finger would, whether or not the game is ready for it."""
    position = LAYOUT.index(key)
    board.matrix.press(position)
    board.matrix.release(position, HOLD_MS * 1000)
    board.run(HOLD_MS + GAP_MS)


def _wall_ms() -> int:
    return time.monotonic_ns() // 1_000_000
