"""The main loop: keys from the drivers to the app, pictures and sound back."""

from utime import ticks_diff, ticks_ms, ticks_us

from .compat import const
from .memory import collect_in_lull

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .app import App
    from .board.parts import Parts

_BATTERY_MS = const(2000)
_LULL_MS = const(1000)  # An app with nothing to do for longer is waiting for the player.
CUT_OFF_MS = const(600_000)  # After so long asleep, a board that can do so switches itself off.


class Loop:
    def __init__(self, parts: "Parts", app: "App") -> None:
        self.parts = parts
        self.app = app
        app.paced = True
        self.keys_begun = self.keys_done = self._unsent = False
        self._littered = False  # A key or work has made garbage since the last lull.
        self._awake_at = ticks_ms()
        self._measure_battery()

    def turn(self) -> None:
        """One key or one slice of work, else a wait. The picture goes out before all the rest."""
        app, keypad = self.app, self.parts.keypad
        position = keypad.take()
        if position is None:
            if not 0 <= ticks_diff(ticks_ms(), self._measured) < _BATTERY_MS:
                self._measure_battery()
            app.step(None, ticks_ms())
            self._show(True)
        else:
            self.keys_begun = True
            app.stir(keypad.pressed_us)
            waited_ms = max(ticks_diff(ticks_us(), keypad.pressed_us), 0) // 1000
            app.step(app.key_map[position], ticks_ms(), waited_ms)
            self._show()
            self.keys_done = self._littered = True
        self._sound()
        if keypad.waiting():
            return
        if app.work():
            self._littered = True
        elif app.asleep:
            self._sleep()
        elif self._wait():
            self._littered = False
            collect_in_lull()

    def _sound(self) -> None:
        buzzer, tune = self.parts.buzzer, self.app.take_tune()
        if tune or self.app.asleep:
            buzzer.play(tune)
        buzzer.update()

    def _sleep(self) -> None:
        """No save is under way here, as saving happens only within a step or a slice of work."""
        parts = self.parts
        parts.led.blink(0)
        if ticks_diff(ticks_ms(), self._awake_at) >= CUT_OFF_MS:
            self._awake_at = ticks_ms()  # If the power stays, the wait begins again.
            if not self.app.canvas.unsaved:
                parts.power.cut_off()
        parts.power.sleep(parts.keypad, parts.display.off())

    def _wait(self) -> bool:
        """True, and at once, in the first lull after a key or work."""
        parts = self.parts
        keypad, buzzer, display = parts.keypad, parts.buzzer, parts.display
        app_ms = self.app.wait_ms()
        ms = min(app_ms, display.watch(), parts.led.blink(display.fault), _BATTERY_MS)
        note_ms = buzzer.update()
        if buzzer.sounding and note_ms < ms:  # A turn just to end a click would double its cost.
            keypad.wait(note_ms)
            ms -= note_ms
            note_ms = buzzer.update()
        if buzzer.sounding or keypad.waiting():
            keypad.wait(max(min(ms, note_ms), 0))
        elif self._littered and min(app_ms, note_ms) > _LULL_MS:
            return True
        else:
            parts.power.sleep(keypad, min(ms, note_ms), True)
        return False

    def _show(self, give_way: bool = False) -> None:
        app = self.app
        if app.asleep:
            self.parts.display.off()
        else:
            self._awake_at = ticks_ms()
            changed = app.draw() or self._unsent
            # An animation's frame is not worth sending once a key waits to end it.
            self._unsent = changed and give_way and self.parts.keypad.waiting()
            if not self._unsent:
                self.parts.display.show(app.canvas.frame, changed, app.contrast, app.flipped)

    def _measure_battery(self) -> None:
        self._measured = ticks_ms()
        app, power = self.app, self.parts.power
        millivolts = power.millivolts()
        app.set_battery(millivolts)
        cuts_off = power.has_cut_off and millivolts > 0 and not app.canvas.unsaved
        app.session.drains_asleep = not (cuts_off or power.on_usb())
