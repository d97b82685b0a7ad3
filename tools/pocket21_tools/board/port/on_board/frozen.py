# Runs on the board, before anything of the game is imported.
import sys


def frozen_version() -> "str | None":
    path = getattr(sys, "path", [])
    if ".frozen" not in path:
        return None
    usual = path[:]
    path[:] = [".frozen"]
    try:
        return str(__import__("pocket21").VERSION)
    except ImportError:
        return None
    finally:
        path[:] = usual
        sys.modules.pop("pocket21", None)
