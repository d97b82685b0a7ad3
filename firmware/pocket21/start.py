"""Loads the game at power-on. It is never linked, since it must run where the game does not fit."""

# mypy: disable-error-code="attr-defined"
import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# Collecting early packs the code tightly as it loads. memory.py then chooses a limit of its own.
gc.threshold(24_000)


def load() -> "Callable[[], None]":
    """What to run: the game, or else a message that the board has too little memory for it."""
    try:
        # A file for each module is not even tried on so little: it would leave the heap in pieces.
        if gc.mem_free() < 165_000 and not _is_linked_or_frozen():
            raise MemoryError
        from .runtime import run as game

        gc.collect()
        if gc.mem_free() >= 30_000:  # enough for the game itself to say what it lacks
            return game
        del game
    except MemoryError:
        pass
    sys.modules.clear()
    from .no_room import run

    return run


def _is_linked_or_frozen() -> bool:
    package = sys.modules["pocket21"]
    return hasattr(package, "LINKED") or package.__path__.startswith(".frozen")
