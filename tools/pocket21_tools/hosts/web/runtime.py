"""What the page takes from npm: MicroPython's WebAssembly build, and a ZIP library."""

from typing import NamedTuple

from ...building.toolchain import npm_package
from ...errors import UserError


class Package(NamedTuple):
    name: str
    version: str
    integrity: str
    files: dict[str, str]  # the site's name for each file, and the package's


MICROPYTHON = Package(
    "@micropython/micropython-webassembly-pyscript",
    "1.27.0",
    "sha512-"
    "DnXx4EqxgkeaFESrS3uKrL7mLMk4mRTd0mMzaOd3HUSiZUOAE7t11uLnjf3ftF87N2xm4knHnWEKcVK4IYIUDA==",
    # Some hosts do not serve .mjs as JavaScript.
    {"micropython.js": "micropython.mjs", "micropython.wasm": "micropython.wasm"},
)
FFLATE = Package(
    "fflate",
    "0.8.3",
    "sha512-"
    "tbZNuJrLwGUp3zshBtdy4W+ORxZuIh8a5ilyIEQDC5rY1f3U20JMry0Ll3WBzU58EZKsEuJFXhb5gwv8CsPvgA==",
    {"fflate.js": "esm/browser.js", "fflate-licence.txt": "LICENSE"},
)


def runtime_files() -> dict[str, bytes]:
    return files_of(MICROPYTHON) | files_of(FFLATE)


def files_of(package: Package) -> dict[str, bytes]:
    try:
        folder = npm_package(package.name, package.version, package.integrity)
    except UserError as error:
        raise UserError(
            f"cannot get {package.name} {package.version} for the browser: {error}\n"
            "It is downloaded once. Check the network, or name a mirror in npm_config_registry."
        ) from None
    try:
        return {name: (folder / source).read_bytes() for name, source in package.files.items()}
    except FileNotFoundError:
        raise UserError(f"{folder} is incomplete. Delete it, and it is fetched again.") from None
