"""From power-on to Ctrl-C: starts the game on the board, and again after a crash."""

import os

from utime import sleep_ms, ticks_diff, ticks_ms

from . import crash_log, memory, wiring
from .app import App
from .board.parts import Parts
from .compat import const
from .loop import CUT_OFF_MS, Loop
from .saving.store import FOLDER
from .ui.activity import open_activity
from .ui.canvas import Canvas
from .ui.layout import draw_prose, draw_title

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# How the game starts. Each crash with no key in between goes one step further down.
_POWER_ON = const(0)
_RESUME = const(1)
_SELECT_GAME = const(2)
_NO_SAVES = const(3)
_HALTED = const(4)

_HALTED_BLINKS = const(5)
_MOST_LOGGED = const(8)  # Only so many crashes are logged, so that none wears out the flash.
_BREATHER_MS = const(1000)
_NOTICE_MS = const(2000)
_CONTRAST = const(90)
_SEE_LOG = "See crash.log."


class Runtime:
    def __init__(self, root: str = "", make_app: "Callable[[str, bytes], App]" = App) -> None:
        """`root` goes before the names of the wiring file and the saves' folder."""
        self._folder = root + FOLDER
        self._marking_due = root + "pocket21-marking"  # this empty folder outlives a restart
        self._make_app = make_app
        self.parts, self._problems = _wire(root + wiring.FILE)
        for problem in self._problems:
            print("Pocket21:", wiring.FILE, problem)
        self._stage = _POWER_ON
        self._logged = self._crashed_at = 0
        self._flipped = False
        self.loop: Loop | None = None
        self._resident = memory.loaded()

    def turn(self, until_crash: bool = False) -> None:
        """One turn of the loop, or all of them. Only Ctrl-C and a soft reset get out."""
        try:
            if self.loop:
                self._play(self.loop, until_crash)
            elif self._stage == _HALTED:
                self._wait_for_key()
            else:
                self.loop = Loop(self.parts, self._start())
        except Exception as error:
            # Only after a key, so that a game which never fits does not restart for ever.
            heap_full = isinstance(error, MemoryError) and bool(self.loop and self.loop.keys_begun)
            try:
                self._recover(error)
            except Exception:
                print("Pocket21 crashed, and could not log why.")
                sleep_ms(_BREATHER_MS)
            if heap_full:
                self._restart("OUT OF MEMORY", _NOTICE_MS)

    def stop(self) -> None:
        self.parts.stop()

    def _play(self, loop: Loop, until_crash: bool) -> None:
        session = loop.app.session
        loop.turn()
        while until_crash and not session.crowded:
            loop.turn()
        if session.crowded:
            self._flipped = loop.app.flipped
            if session.marking_due:
                os.mkdir(self._marking_due)
            self._restart("MAKING ROOM", 0)  # such a form starts slowly enough for it to be read

    def _restart(self, title: str, wait_ms: int) -> None:
        """Only a soft reset frees everything, even the names of code that has been forgotten."""
        try:
            canvas = Canvas()
            draw_title(canvas, title)
            draw_prose(canvas, "The game restarts to free its memory. The saves stay as they are.")
            self.parts.display.show(canvas.frame, True, _CONTRAST, self._flipped)
            sleep_ms(wait_ms)
        except MemoryError:  # the restart matters more than the notice
            pass
        self.parts.restart()

    def _recover(self, error: Exception) -> None:
        self._step_down()
        memory.forget(self._resident)  # The fault may be a full heap, and the log needs room.
        memory.collect()
        self.parts.buzzer.play(())
        self.parts.buzzer.update()
        self.parts.display.off()
        if self._logged < _MOST_LOGGED:
            self._logged += 1
            crash_log.record(self._folder, error)
        else:
            print("Pocket21 crashed again:", repr(error))
            if self._stage == _HALTED:
                sleep_ms(_BREATHER_MS)

    def _start(self) -> App:
        stage = self._stage
        app = self._make_app("" if stage == _NO_SAVES else self._folder, self.parts.seed())
        if stage == _POWER_ON:
            missing, way_out = memory.shortage()
            memory.set_limits()
            if missing:
                words = "This copy needs %d KB more than the board has free." % (
                    missing // 1024 + 1
                )
                print("Pocket21:", words, way_out)
                app.notify("TOO LITTLE MEMORY", words + " " + way_out)
            if _remove_folder(self._marking_due):
                open_activity(app.session, "marking", None, None)
            if self.parts.keypad.down:
                app.start_key_setup()
            if self._problems:
                app.notify("WIRING FILE", wiring.FILE, self._problems[0])
        elif stage == _NO_SAVES:
            for record in app.saves.records:
                record.fault = "SAFE MODE"  # This brings the NO SAVE sign.
            app.notify("SAFE MODE", "The saves crash the game. Nothing is saved now.", _SEE_LOG)
        else:
            if stage == _RESUME:
                app.resume()
            app.notify("ERROR", "The game restarted.", _SEE_LOG)
        return app

    def _step_down(self) -> None:
        loop, self.loop = self.loop, None
        self._crashed_at = ticks_ms()
        if loop:
            self._flipped = loop.app.flipped
        if loop and loop.keys_done:
            self._stage = _RESUME
        elif loop and loop.keys_begun:  # The very first key did it, so avoid that table.
            self._stage = min(self._stage + 1, _SELECT_GAME)
        else:
            self._stage = min(self._stage + 1, _HALTED)

    def _wait_for_key(self) -> None:
        keypad = self.parts.keypad
        keypad.wait(min(self.parts.led.blink(_HALTED_BLINKS), self.parts.display.off()))
        if keypad.take() is not None:
            self._stage = _SELECT_GAME
        elif ticks_diff(ticks_ms(), self._crashed_at) >= CUT_OFF_MS:
            self._crashed_at = ticks_ms()
            self.parts.power.cut_off()


def _remove_folder(path: str) -> bool:
    try:
        os.rmdir(path)
    except OSError:
        return False
    return True


def _wire(path: str) -> "tuple[Parts, list[str]]":
    """The drivers, and the file's mistakes. Whatever the file holds, the game starts."""
    try:
        resident = memory.loaded()
        pins, problems = wiring.load(path)
        memory.forget(resident)
        return Parts(pins), problems
    except Exception as error:
        memory.collect()
        return Parts(wiring.Wiring()), ["cannot be used: %r" % error]


def run(root: str = "") -> None:
    runtime = Runtime(root)
    try:
        while True:
            runtime.turn(until_crash=True)
    finally:
        runtime.stop()
