"""All the drivers of one handheld."""

import os

from machine import soft_reset, unique_id
from utime import ticks_us

from .buzzer import Buzzer
from .ctrl_c import uninterrupted
from .keypad import Keypad
from .led import Led
from .power import Power
from .steady_display import SteadyDisplay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..wiring import Wiring


class Parts:
    def __init__(self, wiring: "Wiring") -> None:
        self.power = Power(wiring)
        self.led = Led()
        self.buzzer = Buzzer(wiring.piezo)
        self.display = SteadyDisplay(wiring)
        self.keypad = Keypad(wiring)
        self._restarting = False

    def seed(self) -> bytes:
        """`urandom` is weak before MicroPython 1.28, so the app adds key timings and its saves."""
        noise = "%d %d" % (ticks_us(), self.power.millivolts())
        return os.urandom(32) + unique_id() + noise.encode()

    def restart(self) -> None:
        """Runs main.py afresh, by way of SystemExit. The picture stays until the game is back."""
        self._restarting = True
        soft_reset()

    def stop(self) -> None:
        """Leaves the pins quiet for the REPL, and no still picture to burn in."""
        uninterrupted(self._quieten)

    def _quieten(self) -> None:
        if not self._restarting:
            self.display.off()
        self.keypad.stop()
        self.power.stop()
        self.buzzer.stop()
        self.led.blink(0)
