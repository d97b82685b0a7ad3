"""MicroPython's WebAssembly build and a ZIP library: through npm, or from the user's mirror."""

from typing import NamedTuple

from ...building.toolchain import npm_package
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


class _Package(NamedTuple):
    name: str
    version: str
    integrity: str
    files: dict[str, str]


def runtime_files() -> dict[str, bytes]:
    return _fetch("MicroPython", _Package(PACKAGE, VERSION, INTEGRITY, FILES))


def zip_library_files() -> dict[str, bytes]:
    return _fetch("fflate", _Package("fflate", ZIP_VERSION, ZIP_INTEGRITY, ZIP_FILES))


def _fetch(title: str, package: _Package) -> dict[str, bytes]:
    try:
        folder = npm_package(package.name, package.version, package.integrity)
    except UserError as error:
        raise UserError(
            f"cannot get {title} {package.version} for the browser: {error}\n"
            "It is downloaded once. Check the network, or name a mirror in npm_config_registry."
        ) from None
    try:
        return {name: (folder / source).read_bytes() for name, source in package.files.items()}
    except FileNotFoundError:
        raise UserError(f"{folder} is incomplete. Delete it, and it is fetched again.") from None
