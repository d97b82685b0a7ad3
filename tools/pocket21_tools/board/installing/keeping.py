"""Copies to this computer whatever an install would destroy and could not put back."""

import itertools
import time
from collections.abc import Mapping
from pathlib import Path

from pocket21 import wiring
from pocket21.saving.store import FOLDER

from ...errors import UserError
from ...paths import data_folder
from ..port.files import BoardFiles

_MOUNT = "pico-w"
# A Pico's MicroPython has 352 blocks for files, and a Pico W keeps its own from the 140th on.
_MOUNT_PICO_W_FILES = f"""
import os
try:
    import rp2, vfs
    if not os.listdir("/") and rp2.Flash().ioctl(4, 0) == 352:
        vfs.mount(vfs.VfsLfs2(rp2.Flash(start=140 * 4096), progsize=256), "/{_MOUNT}")
except (ImportError, OSError):
    pass
"""


def keep(files: Mapping[str, bytes]) -> Path:
    """Writes them into a new folder here, or with the tools' data if this place is read-only."""
    for parent in (Path.cwd(), data_folder()):
        stem = time.strftime("pocket21-kept-%Y-%m-%d")
        names = (f"{stem}-{number}" if number > 1 else stem for number in itertools.count(1))
        folder = next(parent / name for name in names if not (parent / name).exists())
        try:
            for name, data in files.items():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                with (folder / name).open("xb") as copy:
                    copy.write(data)
        except OSError as error:
            cause = f"{error.filename}: {error.strerror}"
        else:
            return folder
    raise UserError(f"Nothing was changed, because a copy could not be kept first ({cause}).")


def keep_and_say(files: Mapping[str, bytes]) -> None:
    if files:
        named = ", ".join(sorted(files)[:3]) + f" and {len(files) - 3} more" * (len(files) > 3)
        print(f"Copied what this would replace and cannot put back ({named}) to {keep(files)}.")


def keep_pico_w_files(board: BoardFiles) -> None:
    """A Pico W that got the plain Pico's MicroPython looks empty, but its files are still there."""
    board.connection.execute(_MOUNT_PICO_W_FILES)
    if not board.exists(_MOUNT):
        return
    files = {name.partition("/")[2]: data for name, data in board.read_all(_MOUNT).items()}
    board.connection.execute(f"vfs.umount('/{_MOUNT}')")
    if not files:
        return
    print(f"Copied a Pico W's files, which this MicroPython would overwrite, to {keep(files)}.")
    for name, data in files.items():
        if name == wiring.FILE or name.startswith(f"{FOLDER}/"):
            board.write(name, data)
    print("Its saved games and wiring settings, if it had any, are back on the board.")
