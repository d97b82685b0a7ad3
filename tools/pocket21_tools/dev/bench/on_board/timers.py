"""Probes that need the Pico's clock or its pins. Times are microseconds."""

import gc

import micropython
from utime import ticks_add, ticks_diff, ticks_ms, ticks_us

from pocket21.probe import (
    App,
    Decision,
    Generator,
    Loop,
    Parts,
    Shoe,
    coach,
    collect_in_lull,
    load_wiring,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

parts: Parts


def start_parts() -> None:
    global parts
    parts = Parts(load_wiring()[0])


def time_coach(decision: Decision) -> "tuple[int, int]":
    return time_slices(coach(decision))


def time_slices(thinking: "Iterator[None]") -> "tuple[int, int]":
    """The whole of a generator's work, and its longest slice."""
    gc.collect()
    total = longest = 0
    more = True
    while more:
        start = ticks_us()
        more = False
        for _ in thinking:
            more = True
            break
        took = ticks_diff(ticks_us(), start)
        total, longest = total + took, max(longest, took)
    return total, longest


def time_shuffle() -> int:
    """Up to the first card, which is when a shoe that shuffles lazily has done its work."""
    shoe = Shoe(8, Generator(bytes(32)))
    gc.collect()
    start = ticks_us()
    shoe.shuffle()
    shoe.draw()
    return ticks_diff(ticks_us(), start)


def show(app: App) -> None:
    changed = app.draw()
    parts.display.show(app.canvas.frame, changed, app.contrast, app.flipped)


def time_opening(app: App) -> int:
    """From an activity's title to its first picture."""
    start = ticks_us()
    app.session.screen.work()
    show(app)
    return ticks_diff(ticks_us(), start)


class Stopwatch:
    """The real loop, with an app whose clock leaps over each wait, and a time on each picture."""

    def __init__(self, app: App, now_ms: int) -> None:
        self.app = app
        self.loop = Loop(parts, app)
        self.now_ms = self._until_ms = now_ms
        self._shown_us: list[int] = []

    def time_key(self, key: int, pause_ms: int) -> int:
        app, display = self.app, parts.display
        hooks = ((app, "step"), (app, "wait_ms"), (display, "show"))
        for owner, name in hooks:
            setattr(owner, name, getattr(self, "_" + name))
        try:
            self._until_ms += pause_ms
            while self.now_ms < self._until_ms:
                self.loop.turn()
            if not app.session.screen.animating():
                collect_in_lull()  # the loop sees no lull, as it never waits
            self._shown_us.clear()
            parts.keypad.put(list(app.key_map).index(key))
            self.loop.turn()
        finally:
            for owner, name in hooks:
                delattr(owner, name)
        return ticks_diff(self._shown_us[0], parts.keypad.pressed_us)

    def _step(self, key: "int | None", _now_ms: int, _waited_ms: int = 0) -> None:
        App.step(self.app, key, self.now_ms)

    def _wait_ms(self) -> int:
        self.now_ms = min(self.now_ms + max(App.wait_ms(self.app), 1), self._until_ms)
        return 0

    def _show(self, frame: bytearray, changed: bool, contrast: int, flipped: bool) -> None:
        type(parts.display).show(parts.display, frame, changed, contrast, flipped)
        self._shown_us.append(ticks_us())


stopwatch: "Stopwatch | None" = None


def time_keys(app: App, strokes: "list[tuple[int, int]]", now_ms: int) -> "list[int]":
    """Each key, after its pause, from the keypad's queue to its last byte."""
    global stopwatch
    if not (stopwatch and stopwatch.app is app and stopwatch.now_ms == now_ms):
        stopwatch = Stopwatch(app, now_ms)
    return [stopwatch.time_key(key, pause_ms) for key, pause_ms in strokes]


def wait_locked(app: App, ms: int) -> int:
    """Waits in the real loop. Returns the bytes allocated, or -1 if only heap_lock saw any."""
    loop = Loop(parts, app)
    _turn_for(loop, 100)
    app.draw = lambda: app.session.stale and _draw_unlocked(app)  # type: ignore[method-assign]
    micropython.heap_lock()  # type: ignore[attr-defined]
    try:
        _turn_for(loop, ms)
        return 0
    except MemoryError:
        pass
    finally:
        micropython.heap_unlock()  # type: ignore[attr-defined]
        del app.draw
    gc.collect()
    before = gc.mem_alloc()  # type: ignore[attr-defined]
    _turn_for(loop, min(ms, 5000))
    return gc.mem_alloc() - before or -1  # type: ignore[attr-defined]


def _draw_unlocked(app: App) -> bool:
    """The notice before sleep is no part of the wait. Any other new picture counts against it."""
    micropython.heap_unlock()  # type: ignore[attr-defined]
    try:
        App.draw(app)
        if "GOING TO SLEEP" not in app.canvas.words():
            raise MemoryError
        parts.display.show(app.canvas.frame, True, app.contrast, app.flipped)
        return False
    finally:
        micropython.heap_lock()  # type: ignore[attr-defined]


def _turn_for(loop: Loop, ms: int) -> None:
    end = ticks_add(ticks_ms(), ms)
    while ticks_diff(end, ticks_ms()) > 0:
        loop.turn()
