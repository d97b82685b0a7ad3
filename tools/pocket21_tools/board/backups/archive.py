"""The backup file: a ZIP archive of the board's own files, and a label."""

import contextlib
import io
import lzma
import os
import time
import zipfile
import zlib
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from pocket21 import wiring
from pocket21.saving.store import FOLDER

from ...errors import UserError
from . import contents
from .contents import LABEL, LARGEST, UnusableError
from .folders import LocalFiles, write_durably

_UNREADABLE = (
    zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, RuntimeError, ValueError, OSError
)  # fmt: skip
_ENCRYPTED = 1  # a ZIP entry's flag


@dataclass
class Backup:
    files: dict[str, bytes]
    from_board: bool  # and not from `pocket21 play`, which says nothing about any wiring
    # Only in the copy that undoes a restore: the files which that restore added.
    added: list[str] | None = None
    left_out: list[str] = field(default_factory=list)  # what lay with it, and is no part of it

    @property
    def saves(self) -> dict[str, bytes]:
        return {name: data for name, data in self.files.items() if name != wiring.FILE}


def free_name(folder: Path, stem: str) -> Path:
    stamped = f"{stem}-{time.strftime('%Y%m%d-%H%M%S')}"
    path, number = folder / f"{stamped}.zip", 1
    while os.path.lexists(path):
        number += 1
        path = folder / f"{stamped}-{number}.zip"
    return path


def write(path: Path, backup: Backup) -> None:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        label = contents.write_label(list(backup.files), backup.from_board, backup.added)
        archive.writestr(LABEL, label)
        for name, data in backup.files.items():
            archive.writestr(name, data)
    place = Path(os.path.realpath(path))  # a symbolic link stays one
    partial = place.with_name(place.name + ".part")
    try:
        write_durably(partial, packed.getvalue())
        partial.replace(place)
    except OSError as error:
        with contextlib.suppress(OSError):
            partial.unlink()
        raise UserError(f"Cannot write {path}: {error.strerror}. Nothing was changed.") from None


def read(path: Path, force: bool = False) -> Backup:
    """An archive, or the folder that it was unzipped to. With `force`, even if files are gone."""
    try:
        if folder := unzipped_at(path):
            return _read_folder(folder, force)
        with path.open("rb") as file:
            return _read_zip(file.read(2 * LARGEST + 1), force)
    except UnusableError as error:
        raise UserError(f"{path} {error}") from None


def unzipped_at(path: Path) -> Path | None:
    """The folder with the label, if `path` is that folder, lies just in it, or holds just it."""
    if path.name in (LABEL, FOLDER) and path.exists() and (path.parent / LABEL).is_file():
        return path.parent
    if not path.is_dir():
        return None
    if (path / LABEL).is_file():
        return path
    inner = sorted(label.parent for label in path.glob(f"*/{LABEL}"))
    if not inner:
        raise UnusableError(f"is a folder, and not an unzipped backup: it has no {LABEL}.")
    if len(inner) > 1:
        names = " and ".join(folder.name for folder in inner)
        raise UnusableError(f"holds several backups, in {names}. Choose one of them.")
    return inner[0]


def _read_folder(folder: Path, force: bool) -> Backup:
    # Unzipping on Linux may turn an archive's backslashes into parts of the files' names.
    flattened = [name for name in os.listdir(folder) if name.startswith(FOLDER + "\\")]
    sizes = LocalFiles(folder).sizes(LABEL, wiring.FILE, FOLDER, *flattened)
    return _gather(sizes, lambda name: (folder / name).read_bytes(), force)


def _read_zip(packed: bytes, force: bool, nested: bool = False) -> Backup:
    if not packed:
        raise UnusableError("is empty.")
    if not packed.startswith(b"PK"):
        raise UnusableError("is not a Pocket21 backup: it is no ZIP archive.")
    if len(packed) > 2 * LARGEST:
        raise UnusableError(contents.TOO_LARGE)
    try:
        with zipfile.ZipFile(io.BytesIO(packed)) as archive:
            if any(item.flag_bits & _ENCRYPTED for item in archive.infolist()):
                raise UnusableError("has a password. Unzip it, and restore the folder.")

            def unpack(name: str) -> bytes:
                with archive.open(name) as member:
                    return member.read(2 * LARGEST + 1)

            sizes = {item.filename: item.file_size for item in archive.infolist()}
            first, *others = [name for name in sizes if contents.is_content(name)] or [""]
            if first.lower().endswith(".zip") and not (others or nested):
                return _read_zip(unpack(first), force, nested=True)
            return _gather(sizes, unpack, force)
    except NotImplementedError as error:
        raise UnusableError(
            f"is packed in a way that cannot be read here ({error}). "
            "Unzip it, and restore the folder."
        ) from None
    except _UNREADABLE as error:
        cause = error if zipfile.is_zipfile(io.BytesIO(packed)) else "its end is missing"
        raise UnusableError(f"is damaged: {cause}. Try another copy of it.") from None


def _gather(sizes: dict[str, int], load: Callable[[str], bytes], force: bool) -> Backup:
    chosen, left_out = contents.select(sizes)
    files = {name: load(entry) for name, entry in chosen.items()}
    label = contents.read_label(files.pop(LABEL), list(files), force)
    return Backup(files, bool(label.get("from_board")), label.get("added"), left_out)
