"""Takes a backup from a handheld, and puts one on it."""

import argparse
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pocket21 import wiring
from pocket21.saving.store import FOLDER

from ...errors import UserError
from ...paths import data_folder
from ..config import wiring_file
from ..port.connection import connect
from ..port.files import BoardFiles
from ..port.ports import add_port_option
from . import contents, saved_data, swap
from .archive import Backup
from .flash_folder import claim
from .folders import LocalFiles
from .swap import Handheld

_LABEL_ROOM = 16 * 1024  # of a backup's size, for the label with its lists of names


def add_handheld_options(parser: argparse.ArgumentParser) -> None:
    which = parser.add_mutually_exclusive_group()
    add_port_option(which)
    which.add_argument("--play", action="store_true", help="the saves of `pocket21 play` instead")
    which.add_argument("--data", type=Path, metavar="DIR", help="those of `play --data DIR`")


def local_folder(args: argparse.Namespace) -> Path | None:
    """None if the handheld is a board."""
    return (args.data or data_folder()) if args.play or args.data else None


@contextmanager
def open_handheld(args: argparse.Namespace) -> Iterator[Handheld]:
    if not (folder := local_folder(args)):
        with connect(args.port) as connection:
            board = BoardFiles(connection)
            swap.finish(board)
            yield board
    elif folder.is_dir() and not (os.access(folder, os.W_OK) or (folder / swap.PLAN).exists()):
        yield LocalFiles(folder)  # no game can be saving there, and it can still be backed up
    else:
        with claim(folder):
            yield LocalFiles(folder)


def take(handheld: Handheld) -> Backup:
    """The game's files, and those of the player's own that an archive has room for."""
    sizes = handheld.sizes(FOLDER, wiring.FILE)
    names = [name for name in sizes if contents.is_the_games(name)]
    own = [name for name in sizes if contents.belongs(name) and name not in names]
    for name in sorted(own, key=sizes.__getitem__):
        if contents.fits([_LABEL_ROOM, *(sizes[each] for each in (*names, name))]):
            names.append(name)
    if not contents.fits([_LABEL_ROOM, *(sizes[name] for name in names)]):
        largest = max(names, key=sizes.__getitem__)
        raise UserError(
            f"What is in {FOLDER} {contents.TOO_LARGE} The largest file is {largest}. "
            "Nothing was changed."
        )
    left_out = [name for name in sizes if name not in names and not contents.is_stray(name)]
    return Backup(handheld.read_all(*names), isinstance(handheld, BoardFiles), left_out=left_out)


def problems(backup: Backup) -> list[str]:
    _, mistakes = wiring_file.parse(backup.files.get(wiring.FILE, b""))
    return saved_data.problems(backup.saves) + [f"{wiring.FILE} {text}" for text in mistakes]


def undoing(before: Backup, backup: Backup) -> Backup:
    """What brings `before` back, once `backup` has been put in its place."""
    for name in before.left_out:
        if name in backup.files or name in (backup.added or ()):
            raise UserError(
                f"This would replace your {name}, which is too large to keep a copy of. "
                "Move it away first. Nothing was changed."
            )
    added = [name for name in backup.files if name not in before.files]
    return Backup(before.files, before.from_board, added)


def put(handheld: Handheld, backup: Backup) -> None:
    """All of it or nothing. Of the player's own files, only those in the backup are touched."""
    swap.finish(handheld)
    found = handheld.sizes(FOLDER, *[wiring.FILE] * backup.from_board)
    going = [name for name in found if contents.is_the_games(name) or name in (backup.added or ())]
    swap.change(handheld, {**dict.fromkeys(going), **backup.files})
