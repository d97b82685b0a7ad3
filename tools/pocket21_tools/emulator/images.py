"""The contents of the Pico's memories: boot ROM, MicroPython, and the file system."""

import struct
from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from typing import Any

from ..board.installing import uf2
from ..board.port.models import RP2040
from ..errors import UserError

FLASH_SIZE = 2048 * 1024
FILES_SIZE = 1408 * 1024
FILES_OFFSET = FLASH_SIZE - FILES_SIZE
PICO_W_FILES_OFFSET = FLASH_SIZE - 848 * 1024
BLOCK_SIZE = 4096
MISSING = "The emulator needs its extra packages: pip install '.[emulator]' in the checkout."


def bootrom() -> bytes:
    try:
        from rp2040py.device.bootrom import BOOTROM_B1
    except ImportError:
        raise UserError(MISSING) from None
    return struct.pack(f"<{len(BOOTROM_B1)}I", *BOOTROM_B1)


def firmware_image(path: Path) -> bytes:
    """What a .bin or a .uf2 file puts at the start of the flash."""
    data = path.read_bytes()
    if path.suffix == ".bin":
        return data
    file = uf2.parse(str(path), data)
    if file.chip != RP2040 or len(file.image) > FILES_OFFSET:
        raise UserError(f"{path} is not MicroPython for the plain Pico (RPI_PICO).")
    return file.image


def pack_files(files: Mapping[str, bytes], offset: int = FILES_OFFSET) -> bytes:
    """A littlefs volume that holds exactly these files."""
    volume = _volume(b"\xff" * (FLASH_SIZE - offset))
    volume.format()
    volume.mount()
    for name, data in files.items():
        volume.makedirs(str(PurePosixPath("/", name).parent), exist_ok=True)
        with volume.open(name, "wb") as file:
            file.write(data)
    return bytes(volume.context.buffer)


def unpack_files(flash: bytes, offset: int = FILES_OFFSET) -> dict[str, bytes]:
    volume = _volume(flash[offset:])
    volume.mount()
    files = {}
    for folder, _, names in volume.walk("/"):
        for name in names:
            path = f"{folder}/{name}".lstrip("/")
            with volume.open(path, "rb") as file:
                files[path] = file.read()
    return files


def mounts(contents: bytes) -> bool:
    volume = _volume(contents)
    from littlefs import LittleFSError  # _volume has named it, if it is missing.

    try:
        volume.mount()
    except LittleFSError:
        return False
    return True


def _volume(contents: bytes) -> Any:
    try:
        import littlefs
    except ImportError:
        raise UserError(MISSING) from None
    return littlefs.LittleFS(
        context=littlefs.UserContext(buffer=bytearray(contents)),
        mount=False,
        block_size=BLOCK_SIZE,
        block_count=len(contents) // BLOCK_SIZE,
        read_size=32,  # these three as MicroPython mounts it
        prog_size=256,
        cache_size=1024,
    )
