"""Runs the real game, and prints how full the heap gets, what is loaded, and the long slices.

A reading needs a collection, which changes the heap. So this measures, and soak.py is the test.
"""

# mypy: ignore-errors
import gc
import sys

from utime import ticks_ms

from pocket21.probe import CLEAR, RESET, App, Loading, Runtime

_TAKEN = len(globals().get("taken", b""))  # by the boot.py that makes the heap smaller
HEAP = gc.mem_alloc() + gc.mem_free() - _TAKEN
SLICES_A_READING = 40  # long work holds memory that is gone by its end
_LONG_SLICE_MS = 10


def _read_heap() -> None:
    gc.collect()
    used = gc.mem_alloc() - _TAKEN
    print("heap", ticks_ms(), used, HEAP - used)


class WatchedApp(App):
    unread = 0  # slices since the last key or reading
    modules = ()

    def step(self, key: "int | None", now_ms: int, waited_ms: int = 0) -> None:
        if key in (RESET, CLEAR):  # a screen is at its fullest just before it goes
            _read_heap()
        start = ticks_ms()
        super().step(key, now_ms, waited_ms)
        if key is not None:
            self.unread = 0
            self.note_loads(start)

    def work(self) -> bool:
        opening = isinstance(self.session.screen, Loading)
        start = ticks_ms()
        if not super().work():
            return False
        if not opening and ticks_ms() - start > _LONG_SLICE_MS:
            print("slice", start, ticks_ms())
        self.note_loads(start)
        self.unread = (self.unread + 1) % SLICES_A_READING
        if not self.unread:
            _read_heap()
        return True

    def note_loads(self, start: int) -> None:
        end, before = ticks_ms(), self.modules
        self.modules = tuple(sys.modules)
        if self.modules != before:
            new = [name for name in self.modules if name not in before]
            if new:
                print("load", start, end, *new)


def make_app(folder: str, seed: bytes) -> App:
    app = WatchedApp(folder, seed)
    app.modules = tuple(sys.modules)
    return app


runtime = Runtime("", make_app)
while True:
    runtime.turn(until_crash=True)
