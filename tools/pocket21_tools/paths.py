"""Where things are, in a checkout and in an installed package alike."""

import os
from pathlib import Path

import platformdirs

import pocket21


def firmware_files() -> dict[str, Path]:
    """The firmware's source files, by their path on the board."""
    package = Path(pocket21.__file__).parent
    installed_main = Path(__file__).with_name("board_main.py")
    files = {"main.py": installed_main if installed_main.exists() else package.parent / "main.py"}
    for source in sorted(package.rglob("*.py")):
        name = source.relative_to(package.parent)
        # What cannot be imported is an editor's or the system's, such as `.#tunes.py`.
        if all(part.isidentifier() for part in name.with_suffix("").parts):
            files[name.as_posix()] = source
    return files


def cache_folder() -> Path:
    """Downloads and tool builds, all of which can be made again."""
    return Path(os.environ.get("POCKET21_CACHE") or platformdirs.user_cache_dir("pocket21", False))


def data_folder() -> Path:
    """The flash of the handheld that `pocket21 play` simulates."""
    return Path(os.environ.get("POCKET21_DATA") or platformdirs.user_data_dir("pocket21", False))
