"""The file that keeps an emulated Pico's files: its littlefs volume, byte for byte."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from ..errors import UserError
from . import images


@contextmanager
def claim(path: Path) -> Iterator[None]:
    """Makes the file if it is new, and keeps a second emulator out of it.

    MicroPython formats whatever it cannot mount, so such a file is refused as it is.
    """
    if not path.parent.is_dir():
        raise UserError(f"Cannot keep the flash in {path}: {path.parent} is not a folder.")
    if path.exists() and not (path.is_file() and _is_empty_or_a_volume(path)):
        raise UserError(
            f"{path} is not the flash of an emulated Pico, or is damaged. It was left as it is. "
            "Give --flash the name of a new file."
        )
    with path.open("ab") as file:  # This also shows that it may be written.
        try:
            lock = FileLock(f"{path.resolve()}.lock", blocking=False).acquire()
        except Timeout:
            raise UserError(f"Another `pocket21 emulate` is using {path}. Quit it first.") from None
        with lock:
            if not path.stat().st_size:
                file.write(images.pack_files({}))
                file.flush()
            yield


def _is_empty_or_a_volume(path: Path) -> bool:
    size = path.stat().st_size
    return not size or (size == images.FILES_SIZE and images.mounts(path.read_bytes()))
