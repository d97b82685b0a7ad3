"""Runs the real loop, with an application whose clock leaps over each wait."""

# mypy: ignore-errors
from utime import ticks_diff, ticks_us

from pocket21.probe import App, Loop, Parts, collect_in_lull, load_wiring


class LeapingApp(App):
    leapt_ms = due_ms = shown_us = 0

    def step(self, key: "int | None", _now_ms: int, _waited_ms: int = 0) -> None:
        super().step(key, self.leapt_ms)

    def wait_ms(self) -> int:
        self.leapt_ms = min(self.leapt_ms + max(super().wait_ms(), 1), self.due_ms)
        return 0

    def work(self) -> bool:
        self.leapt_ms = min(self.leapt_ms + 1, self.due_ms)  # or long work would stop the clock
        return super().work()

    def take_tune(self) -> tuple:
        self.shown_us = ticks_us()  # the loop asks for it just after the picture's last byte
        return super().take_tune()


def start(folder: str) -> bool:
    """False if the display does not answer."""
    global parts, app, loop
    parts, app = Parts(load_wiring()[0]), LeapingApp(folder, b"bench")
    loop = Loop(parts, app)
    loop.turn()
    return not parts.display.fault


def time_key(key: int, pause_ms: int) -> int:
    """Microseconds from the keypad's queue to the last byte."""
    app.due_ms += pause_ms
    while app.leapt_ms < app.due_ms:
        loop.turn()
    if not app.session.screen.animating():
        collect_in_lull()  # the loop sees no lull, as it never waits
    parts.keypad.put(list(app.key_map).index(key))
    loop.turn()
    return ticks_diff(app.shown_us, parts.keypad.pressed_us)
