"""Runs the flash's own boot.py, and sets it aside if it never ends.

Such a file keeps USB from starting, so the only other cure is to erase the flash, saves and all.
"""

# ruff: noqa: F821


def _run_own_boot() -> None:
    import os

    from machine import Timer, reset

    def set_aside(_: Timer) -> None:
        name = "boot.off"
        while name in os.listdir("/"):
            name += "_"
        os.rename("/boot.py", "/" + name)
        reset()

    if "boot.py" in os.listdir("/"):
        patience = Timer(mode=Timer.ONE_SHOT, period=30_000, callback=set_aside)
        try:
            execfile("boot.py", globals())
        finally:
            patience.deinit()


_run_own_boot()
