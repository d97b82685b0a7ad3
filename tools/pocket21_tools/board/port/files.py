"""The board's file system. A file is replaced whole or not at all."""

import hashlib
from collections.abc import Callable, Iterable
from typing import NamedTuple

from ...errors import UserError
from .connection import Connection

CHUNK = 2048  # bytes in one exchange; on the line, each may take four characters
PARTIAL = "pocket21.part"  # a file on its way; the next write reuses one that was left behind
SPARE_BLOCKS = 16  # for new folders, and so that the game can still save


class Entry(NamedTuple):
    size: int
    sha256: str

    @classmethod
    def of(cls, data: bytes) -> "Entry":
        return cls(len(data), hashlib.sha256(data).hexdigest())


class BoardFiles:
    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self._call = connection.call
        connection.load("files.py")

    def survey(self, *paths: str) -> dict[str, Entry]:
        """Every file at or under these paths."""
        found = (entry for path in paths for entry in self._call("survey", path))
        return {name: Entry(size, digest) for name, size, digest in found}

    def sizes(self, *paths: str) -> dict[str, int]:
        return {name: entry.size for name, entry in self.survey(*paths).items()}

    def read_all(self, *paths: str) -> dict[str, bytes]:
        files = {}
        for name, entry in self.survey(*paths).items():
            files[name] = bytes(self.connection.fs_readfile(name, CHUNK))
            if Entry.of(files[name]) != entry:
                raise UserError(f"{name} was garbled on its way from the board. Run this again.")
        return files

    def write(self, path: str, data: bytes, sent: Callable[[int], None] | None = None) -> None:
        self.connection.fs_writefile(PARTIAL, data, CHUNK)
        self.move(PARTIAL, path)
        if sent:
            sent(len(data))

    def verify(self, files: dict[str, bytes], *paths: str) -> None:
        """Reads back `files`, which lie at or under `paths`."""
        found = self.survey(*paths)
        for name, data in files.items():
            if found.get(name) != Entry.of(data):
                raise UserError(
                    f"{name} on the board is not what was sent. Run this again; "
                    "if that fails too, try another cable."
                )

    def exists(self, path: str) -> bool:
        return bool(self._call("kind_of", path))

    def move(self, path: str, target: str) -> None:
        self._call("move", path, target)

    def remove(self, path: str) -> None:
        """A file, or a folder with all that is in it. It need not exist."""
        self._call("remove", path, False)

    def remove_empty_folders(self, path: str) -> None:
        self._call("remove", path, True)

    def require_space(self, coming: Iterable[int], going: Iterable[int] = ()) -> None:
        """Refuses unless files of the sizes `coming` fit, once those `going` are gone."""
        block, _, _, free, *_ = self._call("os.statvfs", "/")
        free = max(free, 0)  # littlefs counts some blocks twice
        # A small file may share its folder's block, so one that goes is not sure to free any.
        needed = sum(size // block + 1 for size in coming) + SPARE_BLOCKS
        needed -= sum(size // block + 1 for size in going if size > block // 4)
        if needed > free:
            raise UserError(
                f"Not enough space on the board: this needs {needed * block // 1024} KB, and "
                f"{free * block // 1024} KB are free. Nothing was changed. See the board's files "
                "with `mpremote tree`, and remove some of yours with `mpremote rm`."
            )
