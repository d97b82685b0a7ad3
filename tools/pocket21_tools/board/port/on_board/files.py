# Runs on the board, sent by port/files.py. Every look-up of a path is slow on littlefs.
# mypy: ignore-errors
import binascii
import gc
import hashlib
import os

FOLDER = 0x4000
buffer = memoryview(bytearray(1024))
os.chdir("/")


def settle() -> None:
    """After a cut in a rename, littlefs hides the file listed next until something is written."""
    try:  # noqa: SIM105
        os.mkdir(".")
    except OSError:
        pass


def kind_of(path: str) -> int:
    try:
        return os.stat(path)[0] & 0xC000
    except OSError:
        return 0


def inside(path: str) -> list:
    return [(path + "/" + entry[0], entry[1]) for entry in os.ilistdir(path)]


def survey(path: str, kind: int = 0) -> list:
    kind = kind or kind_of(path)
    if kind == FOLDER:
        return [entry for child in inside(path) for entry in survey(*child)]
    if not kind:
        return []
    gc.collect()  # or the results would lie among the files' buffers, and leave only small gaps
    digest = hashlib.sha256()
    with open(path, "rb") as file:
        while count := file.readinto(buffer):
            digest.update(buffer[:count])
        return [(path, file.tell(), binascii.hexlify(digest.digest()).decode())]


def move(path: str, target: str) -> None:
    try:
        os.rename(path, target)
    except OSError:
        for end in range(len(target)):
            if target[end] == "/" and not kind_of(target[:end]):
                os.mkdir(target[:end])
        os.rename(path, target)


def remove(path: str, keep_files: bool, kind: int = 0) -> None:
    kind = kind or kind_of(path)
    if kind == FOLDER:
        for child, child_kind in inside(path):
            remove(child, keep_files, child_kind)
        if not os.listdir(path):
            os.rmdir(path)
    elif kind and not keep_files:
        os.remove(path)
