"""MicroPython's WebAssembly build and a ZIP library: through npm, or from the user's mirror."""

import base64
import hashlib
import http.client
import io
import os
import shutil
import tarfile
import urllib.request
from pathlib import Path
from typing import NamedTuple

from ...building.toolchain import npm_package
from ...building.toolchain.cache import cached
from ...errors import UserError

NAME = "micropython-webassembly-pyscript"
PACKAGE = f"@micropython/{NAME}"
VERSION = "1.27.0"
INTEGRITY = (
    "sha512-"
    "DnXx4EqxgkeaFESrS3uKrL7mLMk4mRTd0mMzaOd3HUSiZUOAE7t11uLnjf3ftF87N2xm4knHnWEKcVK4IYIUDA=="
)

# The site's name for each file of the package. Some hosts do not serve .mjs as JavaScript.
FILES = {"micropython.js": "micropython.mjs", "micropython.wasm": "micropython.wasm"}
ZIP_VERSION = "0.8.3"
ZIP_INTEGRITY = (
    "sha512-"
    "tbZNuJrLwGUp3zshBtdy4W+ORxZuIh8a5ilyIEQDC5rY1f3U20JMry0Ll3WBzU58EZKsEuJFXhb5gwv8CsPvgA=="
)
ZIP_FILES = {"fflate.js": "esm/browser.js", "fflate-licence.txt": "LICENSE"}
_LARGEST_ARCHIVE = 16 << 20


class _Package(NamedTuple):
    name: str
    version: str
    integrity: str
    files: dict[str, str]

    @property
    def stem(self) -> str:
        return f"{self.name.rpartition('/')[2]}-{self.version}"


def runtime_files() -> dict[str, bytes]:
    return _fetch("MicroPython", _Package(PACKAGE, VERSION, INTEGRITY, FILES))


def zip_library_files() -> dict[str, bytes]:
    return _fetch("fflate", _Package("fflate", ZIP_VERSION, ZIP_INTEGRITY, ZIP_FILES))


def _fetch(title: str, package: _Package) -> dict[str, bytes]:
    try:
        if shutil.which("npm"):
            folder = npm_package(package.name, package.version, package.integrity)
        else:
            folder = cached(package.stem, lambda result, _: _download_into(result, package))
    except UserError as error:
        raise UserError(
            f"cannot get {title} {package.version} for the browser: {error}\n"
            "It is downloaded once. Check the network, or name a mirror in npm_config_registry."
        ) from None
    try:
        return {name: (folder / source).read_bytes() for name, source in package.files.items()}
    except FileNotFoundError:
        raise UserError(f"{folder} is incomplete. Delete it, and it is fetched again.") from None


def _download_into(folder: Path, package: _Package) -> None:
    registry = os.environ.get("npm_config_registry") or os.environ.get("NPM_CONFIG_REGISTRY")  # noqa: SIM112
    if not registry:
        raise UserError("npm is not installed. It comes with Node.js.")
    url = f"{registry.rstrip('/')}/{package.name}/-/{package.stem}.tgz"
    try:
        with urllib.request.urlopen(url, timeout=30) as response:
            archive = response.read(_LARGEST_ARCHIVE)
    except (OSError, ValueError, http.client.HTTPException) as error:
        raise UserError(f"the download failed ({getattr(error, 'reason', error)}).") from None
    if "sha512-" + base64.b64encode(hashlib.sha512(archive).digest()).decode() != package.integrity:
        raise UserError("the download does not have the pinned hash, so it was thrown away.")
    with tarfile.open(fileobj=io.BytesIO(archive)) as packed:
        for name in package.files.values():
            member = packed.extractfile(f"package/{name}")
            assert member, "the pinned archive holds them as plain files"
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_bytes(member.read())
