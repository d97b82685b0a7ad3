"""What the firmware uses of `micropython`, for CPython."""

from ..chip import Chip


def kbd_intr(key: int) -> None:
    Chip.current.clock.hears_ctrl_c = key == 3


def const(value: int) -> int:
    """Adafruit's driver takes this from a module of the same name, which ours hides."""
    return value
