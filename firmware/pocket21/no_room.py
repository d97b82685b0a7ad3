"""What runs in place of a game that is too large even to start."""

from utime import sleep_ms

from .board.ctrl_c import uninterrupted
from .board.steady_display import SteadyDisplay
from .ui.canvas import Canvas
from .ui.layout import draw_prose, draw_title
from .wiring import load
from .wiring_text import read  # noqa: F401  (so that the linker puts it in this same file)

_WORDS = "This copy does not fit. Load less in boot.py, or use plain pocket21 flash or the UF2."


def run() -> None:
    """Shows the message for two minutes, as long as the game would keep the display on."""
    print("Pocket21: too little memory.", _WORDS)
    display, canvas = SteadyDisplay(load()[0]), Canvas()
    draw_title(canvas, "TOO LITTLE MEMORY")
    draw_prose(canvas, _WORDS)
    try:
        display.show(canvas.frame, True, 90, False)
        for _ in range(120):
            sleep_ms(1000)
            display.watch()
    finally:
        uninterrupted(display.off)
