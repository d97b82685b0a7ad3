"""Backups in the page, by the rules of `pocket21 restore`. Runs on MicroPython, and speaks JSON."""

import json

from pocket21.saving.saves import Saves
from pocket21.saving.store import FOLDER
from pocket21_tools.board.backups import checking, contents

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def call(name: str, arguments: str) -> str:
    try:
        return json.dumps({"result": globals()[name](*json.loads(arguments))})
    except contents.UnusableError as error:
        return json.dumps({"unusable": error.args[0]})


def facts() -> "dict[str, Any]":
    return {
        "folder": FOLDER,
        "label": contents.LABEL,
        "largestArchive": 2 * contents.LARGEST,
        "tooLarge": contents.TOO_LARGE,
    }


def write_label(names: list[str]) -> str:
    return contents.write_label(names, False)


def content_among(names: list[str]) -> list[str]:
    return [name for name in names if contents.is_content(name)]


def select(sizes: dict[str, int]) -> dict[str, str]:
    return contents.select(sizes)[0]


def saves_among(names: list[str], label: str) -> list[str]:
    contents.read_label(label.encode(), names)
    saves = [name for name in names if name.startswith(FOLDER) and contents.is_the_games(name)]
    if not saves:
        raise contents.UnusableError("holds no saves.")
    return saves


def adopt(incoming: str, current: str) -> None:
    """Checks the saves in `incoming`, and gives them the page's way up."""
    problems = checking.problems(incoming)
    if problems:
        raise contents.UnusableError(f"does not pass the check: {'; '.join(problems)}.")
    here = Saves(current)
    checking.mount(Saves(incoming), here.key_map, here.settings["flip_screen"])


def describe(folder: str) -> list[str]:
    return checking.describe(folder)
