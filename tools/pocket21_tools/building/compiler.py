"""Turns the firmware into the files that go on the board."""

import functools
import importlib
import re
import subprocess
import sys
import sysconfig
import tempfile
from concurrent.futures import ThreadPoolExecutor
from importlib.util import decode_source
from pathlib import Path

from ..errors import UserError
from ..paths import firmware_files
from .linking.game import link_game
from .linking.source import PACKAGE

__all__ = [
    "MAIN",
    "MARK",
    "PACKAGE",
    "board_files",
    "firmware_sources",
    "linked_sources",
    "source_files",
]

MAIN = "main.py"  # MicroPython starts it only as source
# littlefs keeps a smaller file within its folder's entries, which every import must read through.
OWN_BLOCK_BYTES = 513
COMPILER_VERSION = "1.29.0.post2"
# It ends each compiled file, where MicroPython ignores it. Such a file can be made again.
MARK = b"pocket21 flash"


def source_files() -> dict[str, str]:
    """The text of each file by its path on the board."""
    texts = {}
    for name, path in firmware_files().items():
        try:
            texts[name] = decode_source(path.read_bytes())
        except (SyntaxError, ValueError):
            raise UserError(f"{path} is not UTF-8 text. Save it as that.") from None
    return texts


def firmware_sources() -> dict[str, str]:
    """Each module's text by its dotted name."""
    modules = {name: text for name, text in source_files().items() if name != MAIN}
    return {name.removesuffix(".py").replace("/", "."): text for name, text in modules.items()}


def linked_sources() -> dict[str, str]:
    """The text of the few files that the game runs, by their path on the board."""
    return dict(_linked(*firmware_sources().items()))


@functools.lru_cache(1)
def _linked(*sources: tuple[str, str]) -> dict[str, str]:
    return link_game(dict(sources))


def board_files(debug: bool = False) -> dict[str, bytes]:
    """Everything that is installed, by its path on the board.

    With `debug` each module stays a file, with line numbers: larger, and slower to start.
    """
    files = source_files()
    main = files.pop(MAIN)
    sources = files if debug else linked_sources()
    try:
        with ThreadPoolExecutor() as pool:
            compiled = list(pool.map(lambda name: _compile(name, sources[name], debug), sources))
    except UserError:
        if not debug:
            board_files(debug=True)  # which names the file and the line in the source
        raise
    names = (name.removesuffix(".py") + ".mpy" for name in sources)
    mpy = dict(zip(names, compiled, strict=True))
    least = 0 if debug else OWN_BLOCK_BYTES - len(MARK)
    mpy = {name: data.ljust(least, b"\0") + MARK for name, data in mpy.items()}
    return {**mpy, MAIN: main.encode()}


@functools.cache
def _compile(name: str, text: str, line_numbers: bool) -> bytes:
    try:
        mpy_cross = importlib.import_module("mpy_cross")
    except ImportError:
        raise UserError(_no_compiler()) from None
    options = ["-O0" if line_numbers else "-O3", "-march=armv6m"]
    # A linked file goes by its module's name, which is on the heap anyway.
    shown = name if line_numbers else name.removesuffix(".py")
    options += ["-s", shown.removeprefix(f"{PACKAGE}/")]
    with tempfile.TemporaryDirectory() as scratch:
        source, output = Path(scratch, "module.py"), Path(scratch, "module.mpy")
        source.write_text(text, encoding="utf-8")
        process = mpy_cross.run(*options, "-o", str(output), str(source), stderr=subprocess.PIPE)
        complaint = process.communicate()[1].decode("utf-8", "replace")
        if process.returncode:
            line = re.search(r", line (\d+)", complaint)
            place = f"{name}:{line[1]}" if line else name
            cause = complaint.strip().rpartition("\n")[2]
            raise UserError(f"MicroPython cannot compile {place}: {cause}")
        return output.read_bytes()


def _no_compiler() -> str:
    missing = "The compiler, mpy-cross, is not installed."
    install = f'-m pip install "mpy-cross=={COMPILER_VERSION}"'
    if sysconfig.get_platform() == "win-amd64":  # on Arm, pip takes this Python for an Arm one
        return f"{missing} Run: {sys.executable} {install}"
    instead = "use the UF2, or install the source: `mpremote mip install package.json`."
    if sysconfig.get_platform() == "win-arm64":
        return (
            f"{missing} It needs an x64 Python. With that, delete .venv and use tools/run.py, or "
            f"install Pocket21 and run `python {install}`. Otherwise {instead}"
        )
    return f"{missing} It is not made for every computer. Without it, {instead}"
