"""Packages from npm, pinned by version and hash."""

import base64
import hashlib
import tarfile
from pathlib import Path

from ...errors import UserError
from .cache import cached, program, run

RP2040JS_VERSION = "1.4.3"
RP2040JS_INTEGRITY = (
    "sha512-"
    "XCRBHPuwO45o+iJHsGToxqMucDgKVXKIJSjB4dGpeZHgz3oG5H5m+EFsWyq1AHyFjRSq/aREgQROZoM12dH9yA=="
)


def npm_package(name: str, version: str, integrity: str) -> Path:
    """The unpacked files of a package that has no dependencies. None of its scripts run."""

    def fill(folder: Path, scratch: Path) -> None:
        npm = program("npm", "Install Node.js 20 or later.")
        run(npm, "pack", f"{name}@{version}", "--ignore-scripts", "--pack-destination", scratch)
        (archive,) = scratch.glob("*.tgz")
        digest = base64.b64encode(hashlib.sha512(archive.read_bytes()).digest()).decode()
        if f"sha512-{digest}" != integrity:
            raise UserError(f"npm sent a {name} {version} that does not have the pinned hash.")
        with tarfile.open(archive) as packed:
            packed.extraction_filter = getattr(tarfile, "data_filter", None)  # from Python 3.11.4
            packed.extractall(scratch)
        for item in (scratch / "package").iterdir():
            item.rename(folder / item.name)

    return cached(f"{name.rpartition('/')[2]}-{version}", fill)


def rp2040js() -> Path:
    """The RP2040 emulator."""
    return npm_package("rp2040js", RP2040JS_VERSION, RP2040JS_INTEGRITY)
