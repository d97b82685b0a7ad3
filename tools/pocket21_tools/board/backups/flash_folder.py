"""Claims and checks the folder in which `pocket21 play` keeps its saves."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import filelock

from pocket21.saving.store import FOLDER

from ...errors import UserError
from . import contents, swap
from .folders import LocalFiles


@contextmanager
def claim(folder: Path) -> Iterator[None]:
    """Keeps a second copy of the game out. The lock ends with the process, however that dies."""
    lock = filelock.FileLock(folder / "play.lock", blocking=False)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        held = lock.acquire()
    except filelock.Timeout:
        raise UserError(
            f"Another `pocket21 play` is using the saves in {folder}. "
            "Quit it, or give this one saves of its own with --data DIR."
        ) from None
    except OSError as error:
        raise _unusable(folder, error) from None
    with held:
        swap.finish(LocalFiles(folder))  # a restore that was cut short
        yield


def require_writable(folder: Path) -> None:
    if cause := obstacle(folder):
        raise _unusable(folder, cause)


def obstacle(folder: Path) -> str:
    """Why the game cannot save there, if that shows without trying."""
    saves = folder / FOLDER
    if os.path.lexists(saves) and not saves.is_dir():
        return f"{saves} is " + ("a file" if saves.exists() else "a link that leads nowhere")
    top = saves if saves.exists() else folder
    records = [folder / name for name in contents.RECORD_FILES if os.path.exists(folder / name)]
    for place in (top, *(record.parent for record in records), *records):
        if not os.access(place, os.W_OK):
            return f"{place} is read-only"
    return ""


def _unusable(folder: Path, error: Exception | str) -> UserError:
    cause = "it is a file" if folder.is_file() else getattr(error, "strerror", error)
    return UserError(f"Cannot keep saves in {folder}: {cause}. Choose a folder with --data DIR.")
