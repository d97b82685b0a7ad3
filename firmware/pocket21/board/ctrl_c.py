"""Tidying up after Ctrl-C, when more of them may be on their way."""

from micropython import kbd_intr

from ..compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_CTRL_C = const(3)
_NO_KEY = const(-1)


def uninterrupted(tidy_up: "Callable[[], object]") -> None:
    """Call this first in a `finally`, as MicroPython raises a Ctrl-C at the very next branch."""
    kbd_intr(_NO_KEY)
    try:
        tidy_up()
    except KeyboardInterrupt:  # One had come already, and no other can follow it.
        tidy_up()
    finally:
        kbd_intr(_CTRL_C)
