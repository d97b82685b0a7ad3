"""Chooses between the frozen game and a copy that is installed as files.

The files run if they are a later version, or if `pocket21 flash` put them there to replace this
very version. So dropping a UF2 on the board updates it, whatever an earlier install left.
"""

import os
import sys

_FROZEN = [".frozen"]


def choose() -> bool:
    """Makes `import pocket21` find the chosen copy. True if that is the files."""
    flash = [place for place in sys.path if place not in _FROZEN]
    frozen, installed = _version_in(_FROZEN), _version_in(flash)
    later = _numbers(installed) > _numbers(frozen)
    files_run = "main.py" in os.listdir("/") and (later or _replaced() == frozen)
    sys.path[:] = flash + _FROZEN if files_run else _FROZEN + flash
    if files_run:
        print("Pocket21: the files on the flash run, and not the frozen", frozen)
    elif installed:
        print("Pocket21: the frozen", frozen, "runs, and not the", installed, "on the flash")
    return files_run


def _version_in(places: "list[str]") -> str:
    sys.path[:] = places
    sys.modules.pop("pocket21", None)
    try:
        return __import__("pocket21").VERSION
    except Exception:  # no copy, or a damaged one
        return ""
    finally:
        sys.modules.pop("pocket21", None)


def _numbers(version: str) -> "list[int]":
    return [int(part) for part in version.split(".") if part.isdigit()]


def _replaced() -> str:
    try:
        with open("/pocket21/replaces-frozen.txt") as file:
            return file.read()
    except OSError:
        return ""
