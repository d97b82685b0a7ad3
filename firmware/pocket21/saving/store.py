"""Records on the flash. Each has two files, written in turn, so the last good one always stands."""

import os
import struct
from binascii import crc32

from ..compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import BinaryIO, TypeVar

    Value = TypeVar("Value")

FOLDER = "pocket21-data"
FORMAT = 2

_ABSENT = (2, 20)  # ENOENT, ENOTDIR
_CAUSES = {1: "NO ACCESS", 13: "NO ACCESS", 28: "FLASH FULL", 30: "READ ONLY"}  # by errno
_IS_FOLDER = const(0x4000)
_HEADER = const(10)
_LARGEST = const(2048)  # no release may write a larger file
_ONE_PAGE = const(220)  # a file up to this size costs one 256-byte flash page a write


class DamagedError(ValueError):
    """A save fails its checks."""


class NewerError(Exception):
    """The file is whole, but a later release wrote it."""


def wrap(sequence: int, payload: bytes) -> bytes:
    data = struct.pack("<3sBIH", b"P21", FORMAT, sequence, len(payload)) + payload
    return data + struct.pack("<I", crc32(data))


def unwrap(data: bytes) -> "tuple[int, bytes]":
    """A file's sequence number and payload. Bytes after the checksum do not count."""
    if len(data) < _HEADER:
        raise DamagedError
    magic, version, sequence, length = struct.unpack_from("<3sBIH", data)
    end = _HEADER + length
    if magic != b"P21" or data[end : end + 4] != struct.pack("<I", crc32(data[:end])):
        raise DamagedError
    if version > FORMAT:
        raise NewerError
    if not version or sequence >> 29:  # no flash lasts for so many saves
        raise DamagedError
    return sequence, data[_HEADER:end]


class Record:
    """With an empty `folder` the record lives in RAM alone."""

    def __init__(self, folder: str, name: str) -> None:
        self.name = name
        self.payload = b""  # the latest
        self.damaged = False
        self.newer = False
        self.fault = ""  # why the last save failed, or why a file could not be read
        self._files = ("%s/%s.a" % (folder, name), "%s/%s.b" % (folder, name)) if folder else ()
        self._sizes = [0, 0]  # of the two files, 0 unless whole
        self._found: list[tuple[int, int, bytes]] = []  # sequence, slot, payload; the latest last
        self._sequence = 0
        self._slot = 0  # the one to write next
        bad = [slot for slot in range(len(self._files)) if not self._read(slot)]
        if self.newer or self.fault:  # what we cannot read may be the latest, so touch nothing
            self._files = ()
            bad = []
        if self.newer:
            self._found = []
        self._found.sort()
        for slot in bad:
            self._set_aside(slot)
        self._take_latest()
        self._mend()

    def open(self, decode: "Callable[[bytes], Value]") -> "Value | None":
        """Decode the latest payload that makes sense. Call it before the first save.

        Only DamagedError sets a file aside. Other exceptions get through, and change nothing.
        """
        while self._found:
            try:
                value = decode(self.payload)
            except NewerError:
                self.newer = True
                self._files = ()
                self._found = []
                self.payload = b""
            except DamagedError:
                self._set_aside(self._found.pop()[1])
                self._take_latest()
            else:
                self._found = []
                self._mend()
                return value
        return None

    def save(self, payload: bytes) -> None:
        self.payload = payload
        if not self._files:
            return
        slot = self._slot
        data = wrap(self._sequence + 1, payload)
        size, self._sizes[slot] = self._sizes[slot], 0
        try:
            if 0 < size <= max(len(data), _ONE_PAGE):
                with self._open_next() as file:  # one littlefs commit
                    file.write(data)
            else:
                size = 0
                _create(self._files[slot], data)
        except OSError as error:
            self.fault = _CAUSES.get(error.errno or 0, "FLASH FAULT")
            return
        self._sizes[slot] = max(size, len(data))
        self._sequence += 1
        self._slot = 1 - slot
        self.fault = ""

    def _open_next(self) -> "BinaryIO":
        """Not with "wb": Ctrl-C before the write would leave an empty file."""
        path = self._files[self._slot]
        try:
            return open(path, "r+b")
        except KeyboardInterrupt:
            # The half-opened file would write rubbish when it is collected, unless it is replaced.
            try:
                _create(path, wrap(self._sequence + 1, self.payload))
            except OSError:
                pass
            raise

    def _read(self, slot: int) -> bool:
        """False if there is something that is not a save."""
        path = self._files[slot]
        try:
            with open(path, "rb") as file:
                data = file.read(_LARGEST)
            sequence, payload = unwrap(data)
        except NewerError:
            self.newer = True
        except DamagedError:
            return False
        except OSError as error:
            if error.errno in _ABSENT:
                return True
            if _is_folder(path):
                return False
            self.fault = _CAUSES.get(error.errno or 0, "READ FAULT")
        else:
            self._sizes[slot] = len(data)
            self._found.append((sequence, slot, payload))
        return True

    def _take_latest(self) -> None:
        self._sequence, slot, self.payload = self._found[-1] if self._found else (0, 1, b"")
        self._slot = 1 - slot
        if self._files:
            self.fault = ""

    def _mend(self) -> None:
        """Only a first save has no twin. A lost one is written again, and so told only once."""
        slot = self._slot
        if self._sequence > 1 and not (self._sizes[slot] or self.fault):
            self.damaged = True
            self.save(self.payload)
            if self._found and not self.fault:
                self._found.append((self._sequence, slot, self.payload))

    def _set_aside(self, slot: int) -> None:
        self.damaged = True
        self._sizes[slot] = 0
        try:
            if self._files:
                _replace(self._files[slot], self._files[slot] + ".bad")
        except OSError:
            pass


def _is_folder(path: str) -> bool:
    """Windows refuses to open one with the same error as a locked file."""
    try:
        return bool(os.stat(path)[0] & _IS_FOLDER)
    except OSError:
        return False


def _create(path: str, data: bytes) -> None:
    """Through a temporary file, as a power cut could leave a new file empty."""
    end = path.find("/", 1)
    while end > 0:
        try:
            os.mkdir(path[:end])
        except OSError:
            pass
        end = path.find("/", end + 1)
    with open(path + ".new", "wb") as file:
        file.write(data)
    _replace(path + ".new", path)


def _replace(source: str, target: str) -> None:
    # MicroPython's rename replaces; on Windows only os.replace does.
    getattr(os, "replace", os.rename)(source, target)
