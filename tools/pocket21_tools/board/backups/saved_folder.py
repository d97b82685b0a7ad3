"""Checks a folder of saves with the firmware's own code, without changing it."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from . import checking
from .folders import LocalFiles


@contextmanager
def _copied(folder: Path) -> Iterator[str]:
    """The firmware sets damaged files aside as it opens them."""
    with tempfile.TemporaryDirectory(prefix="pocket21-") as copy:
        if folder.is_dir():
            for name, data in LocalFiles(folder).read_all("").items():
                LocalFiles(Path(copy)).write(name, data)
        yield Path(copy).as_posix()


def check_folder(folder: Path) -> list[str]:
    """What is wrong; empty if every record opens whole."""
    with _copied(folder) as copy:
        return checking.problems(copy)


def describe_folder(folder: Path) -> list[str]:
    with _copied(folder) as copy:
        return checking.describe(copy)
