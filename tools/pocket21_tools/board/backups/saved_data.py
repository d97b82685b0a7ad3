"""A handheld's saves, held in memory by their paths, and opened with the firmware's own code."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pocket21.saving.saves import Saves
from pocket21.saving.store import FOLDER, Record

from . import checking
from .folders import LocalFiles

_SETTINGS = "settings"  # the record that holds the key map and the way up


@contextmanager
def _laid_out(files: dict[str, bytes]) -> Iterator[Path]:
    """In a scratch folder, since the firmware changes damaged and old saves as it opens them."""
    with tempfile.TemporaryDirectory() as root:
        folder = Path(root, FOLDER)
        folder.mkdir()
        for name, data in files.items():
            LocalFiles(Path(root)).write(name, data)
        yield folder


def problems(files: dict[str, bytes]) -> list[str]:
    with _laid_out(files) as folder:
        return checking.problems(folder.as_posix())


def describe(files: dict[str, bytes]) -> list[str]:
    with _laid_out(files) as folder:
        return checking.describe(folder.as_posix())


def mounting(files: dict[str, bytes]) -> tuple[bytes, bool]:
    """The two saved settings that belong to the hardware: the key map, and the flipped screen."""
    with _laid_out(files) as folder:
        saves = Saves(str(folder))
        return saves.key_map, saves.settings["flip_screen"]


def remount(files: dict[str, bytes], key_map: bytes, flipped: bool) -> dict[str, bytes]:
    """The files to write so that `mounting` gives these."""
    if mounting(files) == (key_map, flipped):
        return {}
    with _laid_out(files) as folder:
        checking.mount(Saves(str(folder)), key_map, flipped)
        after = LocalFiles(folder.parent).read_all(FOLDER)
    return {
        name: data for name, data in after.items() if is_settings(name) and files.get(name) != data
    }


def is_settings(name: str) -> bool:
    return name.startswith(f"{FOLDER}/{_SETTINGS}.")


def has_newer_settings(files: dict[str, bytes]) -> bool:
    with _laid_out(files) as folder:
        return Record(folder.as_posix(), _SETTINGS).newer
