# Runs on the board after the start of main.py. It sets the game up as power-on does, but opens no
# saves, so that it changes nothing.
# mypy: ignore-errors
import gc

from pocket21.app import App
from pocket21.memory import shortage
from pocket21.runtime import Runtime


def missing_and_free() -> tuple:
    runtime = Runtime()
    try:
        app = App("", b"")  # noqa: F841
        return shortage()[0], gc.mem_free()
    finally:
        runtime.stop()
