"""A handheld's saves, held in memory by their paths, and opened with the firmware's own code."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pocket21.saving.saves import Saves
from pocket21.saving.store import FOLDER

from . import checking
from .folders import LocalFiles
from .saved_folder import check_folder, describe_folder


@contextmanager
def _laid_out(files: dict[str, bytes]) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as root:
        folder = Path(root, FOLDER)
        folder.mkdir()
        for name, data in files.items():
            LocalFiles(Path(root)).write(name, data)
        yield folder


def problems(files: dict[str, bytes]) -> list[str]:
    with _laid_out(files) as folder:
        return check_folder(folder)


def describe(files: dict[str, bytes]) -> list[str]:
    with _laid_out(files) as folder:
        return describe_folder(folder)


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
    return {name: data for name, data in after.items() if files.get(name) != data}
