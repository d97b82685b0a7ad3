"""MicroPython's compiler as each release has it, since a mip install compiles on the board."""

import sys
from pathlib import Path

from .cache import cached, run

MPY_CROSS_VERSIONS = (
    "1.23.0.post2",
    "1.24.1.post3",
    "1.25.0.post2",
    "1.26.1.post2",
    "1.27.0.post2",
    "1.28.0.post2",
    "1.29.0.post2",
)


def mpy_cross_program(version: str) -> Path:
    def fill(folder: Path, _scratch: Path) -> None:
        pip = sys.executable, "-m", "pip", "install", "--no-deps", "--only-binary", ":all:"
        run(*pip, "--target", folder, f"mpy-cross=={version}")
        program(folder).chmod(0o755)

    def program(folder: Path) -> Path:
        return next((folder / "mpy_cross").glob("mpy-cross*"))

    return program(cached(f"mpy-cross-{version}", fill))
