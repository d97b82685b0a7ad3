"""Packages from npm, pinned by version and hash."""

import io
import os
import shutil
import tarfile
from pathlib import Path

from ...download import download, require_hash
from ...errors import UserError
from .cache import cached, run

RP2040JS_VERSION = "1.4.3"
RP2040JS_INTEGRITY = (
    "sha512-"
    "XCRBHPuwO45o+iJHsGToxqMucDgKVXKIJSjB4dGpeZHgz3oG5H5m+EFsWyq1AHyFjRSq/aREgQROZoM12dH9yA=="
)


def npm_package(name: str, version: str, integrity: str) -> Path:
    """The unpacked files of a package that has no dependencies. None of its scripts run."""
    stem = f"{name.rpartition('/')[2]}-{version}"

    def fill(folder: Path, scratch: Path) -> None:
        mirror = os.environ.get("npm_config_registry") or os.environ.get("NPM_CONFIG_REGISTRY")  # noqa: SIM112
        if npm := shutil.which("npm"):
            run(npm, "pack", f"{name}@{version}", "--ignore-scripts", "--pack-destination", scratch)
            archive = next(scratch.glob("*.tgz")).read_bytes()
        elif mirror:
            archive = download(f"{mirror.rstrip('/')}/{name}/-/{stem}.tgz")
        else:
            raise UserError("npm is not installed. It comes with Node.js 20 or later.")
        require_hash(archive, integrity)
        with tarfile.open(fileobj=io.BytesIO(archive)) as packed:
            packed.extraction_filter = getattr(tarfile, "data_filter", None)  # from Python 3.11.4
            packed.extractall(scratch)
        for item in (scratch / "package").iterdir():
            item.rename(folder / item.name)

    return cached(stem, fill)


def rp2040js() -> Path:
    """The RP2040 emulator."""
    return npm_package("rp2040js", RP2040JS_VERSION, RP2040JS_INTEGRITY)
