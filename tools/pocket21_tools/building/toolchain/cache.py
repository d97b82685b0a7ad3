"""Runs installers, and keeps only their finished results."""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from ...errors import UserError
from ...paths import cache_folder


def cached(name: str, fill: Callable[[Path, Path], None]) -> Path:
    """The cache's folder `name`. If it is absent, fill(folder, scratch) makes it.

    It appears by one rename, so an install that is cut short or run twice at once does no harm.
    """
    home = cache_folder().resolve() / name
    if not home.exists():
        home.parent.mkdir(parents=True, exist_ok=True)
        print(f"Installing {name} into {home.parent} (once)", file=sys.stderr)
        with tempfile.TemporaryDirectory(prefix="partial-", dir=home.parent) as scratch:
            result = Path(scratch, "result")
            result.mkdir()
            fill(result, Path(scratch))
            try:
                result.rename(home)
            except OSError:
                if not home.exists():
                    raise
    return home


def program(name: str, advice: str) -> str:
    found = shutil.which(name)
    if not found:
        raise UserError(f"{name} is not on the PATH. {advice}")
    return found


def run(*command: str | Path) -> None:
    """Runs a command quietly. A failure shows the end of its output."""
    done = subprocess.run(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    if done.returncode:
        ending = "\n".join(done.stdout.decode("utf-8", "replace").splitlines()[-20:])
        raise UserError(f"`{' '.join(map(str, command))}` failed:\n{ending}")
