"""Runs on MicroPython in the page. Only numbers and strings cross over to JavaScript."""

import builtins
import errno
import json
from binascii import hexlify, unhexlify

from pocket21.app import App
from pocket21.saving.saves import Saves

_WASM_ENOENT = 44
_stock_open = open


def _open(path: str, mode: str = "r") -> object:
    """This build's `open` reports a missing file by WebAssembly's number, not by `errno`'s."""
    try:
        return _stock_open(path, mode)
    except OSError as error:
        number = error.errno
    raise OSError(errno.ENOENT if number == _WASM_ENOENT else number)


class Bridge:
    def __init__(self) -> None:
        builtins.open = _open  # type: ignore[assignment]

    def power_on(self, folder: str, seed_hex: str) -> None:
        app = self._app = App(folder, unhexlify(seed_hex))
        app.paced = True
        app.session.has_key_setup = False

    def set_storage_fault(self, fault: str) -> None:
        """The firmware's own writes go to memory and never fail, so the self-test must be told."""
        saves = self._app.saves
        saves.fault = lambda: fault or Saves.fault(saves)  # type: ignore[method-assign]

    def prompt(self) -> str:
        return self._app.prompt

    def press(self, key: int, now_ms: int, waited_ms: int, noise: int) -> None:
        self._app.stir(noise)
        self._app.step(key, now_ms, waited_ms)

    def tick(self, now_ms: int) -> None:
        self._app.step(None, now_ms)

    def work(self) -> bool:
        return self._app.work()

    def outputs(self) -> str:
        app = self._app
        app.draw()
        screen = app.session.screen
        return json.dumps(
            {
                "frame": hexlify(app.canvas.frame).decode(),
                "words": app.canvas.words(),
                "contrast": app.contrast,
                "flipped": app.flipped,
                "asleep": app.asleep,
                "tune": app.take_tune(),
                "watched": screen.watched() or screen.animating(),
                "waitMs": app.wait_ms(),
            }
        )
