"""The way in for `doctor`, `flash` and the bench. The game itself never loads this.

`flash` links the modules into a few files and renames what is in them, so a program on the board
cannot import them. The names here work in every form of install. Import `pocket21.start` first.

At the top, import only what is in memory at power-on.
"""

# ruff: noqa: F401
import gc

from .app import App
from .board.bus import HELD_LOW, SWAPPED, diagnose, find_address, open_bus, open_display
from .board.buzzer import Buzzer
from .board.display import Display
from .board.parts import Parts
from .board.power import Power
from .keys import RESET
from .loop import Loop
from .memory import collect_in_lull, shortage
from .runtime import Runtime
from .wiring import Wiring
from .wiring import load as load_wiring


def missing_and_free() -> "tuple[int, int]":
    """Bytes of heap, with the game set up as at power-on. It opens no saves, so it changes none."""
    runtime = Runtime()
    try:
        _kept = App("", b"")
        return shortage()[0], gc.mem_free()  # type: ignore[attr-defined]
    finally:
        runtime.stop()
