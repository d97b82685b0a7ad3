"""Turns the firmware into the files that go on the board."""

import functools
import gc
import importlib
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from ..errors import UserError
from ..paths import firmware_files
from .linking.game import link_game
from .linking.source import PACKAGE

__all__ = ["MAIN", "PACKAGE", "board_files", "firmware_sources", "linked_sources"]

MAIN = "main.py"  # MicroPython starts it only as source
# littlefs keeps a smaller file within its folder's entries, which every import must read through.
OWN_BLOCK_BYTES = 513
NO_COMPILER = (
    "The compiler, mpy-cross, is not installed, and PyPI has none for Windows on Arm. Use an x64 "
    "Python there, or install the source instead: `mpremote mip install package.json`."
)


def firmware_sources() -> dict[str, str]:
    """Each module's text by its dotted name."""
    return {
        name.removesuffix(".py").replace("/", "."): path.read_text(encoding="utf-8")
        for name, path in firmware_files().items()
        if name != MAIN
    }


def linked_sources() -> dict[str, str]:
    """The text of the few files that the game runs, by their path on the board."""
    return dict(_linked(*firmware_sources().items()))


@functools.lru_cache(1)
def _linked(*sources: tuple[str, str]) -> dict[str, str]:
    gc.disable()  # Looking for garbage among the syntax trees would take a third of the time.
    try:
        return link_game(dict(sources))
    finally:
        gc.enable()


def board_files(debug: bool = False) -> dict[str, bytes]:
    """Everything that is installed, by its path on the board.

    With `debug` each module stays a file, with line numbers: larger, and slower to start.
    """
    files = {name: path.read_text(encoding="utf-8") for name, path in firmware_files().items()}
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
    if not debug:
        mpy = {name: data.ljust(OWN_BLOCK_BYTES, b"\0") for name, data in mpy.items()}
    return {**mpy, MAIN: main.encode()}


@functools.cache
def _compile(name: str, text: str, line_numbers: bool) -> bytes:
    try:
        mpy_cross = importlib.import_module("mpy_cross")
    except ImportError:
        raise UserError(NO_COMPILER) from None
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
            raise UserError(
                f"{name} does not compile:\n{complaint.replace(str(source), name).strip()}"
            )
        return output.read_bytes()
