"""MicroPython's hardware modules, acting on `Chip.current`."""

import sys

from . import machine, uselect, utime


def install() -> None:
    """Must come before the first import of a driver."""
    sys.modules.update({"machine": machine, "uselect": uselect, "utime": utime})
    if not hasattr(sys, "print_exception"):  # This is CPython.
        import traceback

        from . import micropython

        sys.modules["micropython"] = micropython
        vars(sys)["print_exception"] = lambda error, to: traceback.print_exception(error, file=to)
