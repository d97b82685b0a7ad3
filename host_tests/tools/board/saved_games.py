"""Saves for tests, made by playing."""

import tempfile
from contextlib import contextmanager
from pathlib import Path

from pocket21.saving.store import FOLDER
from pocket21_tools.board.backups.folders import LocalFiles
from pocket21_tools.hosts.replay.handheld import Handheld


def saves_after(keys, seed=0, **settings):
    with tempfile.TemporaryDirectory() as root:
        handheld = Handheld(Path(root, FOLDER), seed, settings=settings)
        handheld.press(keys)
        handheld.finish_work()
        return LocalFiles(Path(root)).read_all(FOLDER)


def only_saves(files):
    return {name: data for name, data in files.items() if name.startswith(f"{FOLDER}/")}


@contextmanager
def continued(files):
    """The game on CPython, back at the table that these files hold."""
    with tempfile.TemporaryDirectory() as root:
        for name, data in only_saves(files).items():
            LocalFiles(Path(root)).write(name, data)
        handheld = Handheld(Path(root, FOLDER))
        handheld.press("ENTER")
        yield handheld
