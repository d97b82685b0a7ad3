"""Stock MicroPython on an emulated RP2040 (rp2040js), with a keypad, a display and a supply."""

from .pico import EmulatedPico
from .trace import Counts, FlashOperation, Transfer

__all__ = ["Counts", "EmulatedPico", "FlashOperation", "Transfer"]
