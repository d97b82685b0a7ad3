"""MicroPython: the unix build, and the build for the Pico, stock or with the game frozen in."""

import hashlib
import os
from pathlib import Path

from ...errors import UserError
from ...paths import cache_folder
from .cache import cached, program, run

UNIX_VERSION = "1.29.0"
PICO_VERSION = "1.25.0"
_PICO_SUITE = "trixie"
_LATER_SUITE = "testing"  # It has 1.26 or later, whose light sleep works in another way.
UNIX_VARIABLE = "POCKET21_MICROPYTHON"
UF2_VARIABLE = "POCKET21_UF2"
MANIFEST = Path(__file__).parents[4] / "firmware" / "manifest.py"


def unix_micropython() -> Path:
    """The program that POCKET21_MICROPYTHON names, or else conda-forge's build."""

    def fill(folder: Path, scratch: Path) -> None:
        advice = f"Install it, or set {UNIX_VARIABLE} to a unix build of MicroPython."
        run(
            *(program("micromamba", advice), "create", "--yes", "--prefix", scratch / "env"),
            *("--override-channels", "--channel", "conda-forge", f"micropython={UNIX_VERSION}"),
        )
        for part in ("bin", "lib"):  # the program finds its libraries by a relative path
            (scratch / "env" / part).rename(folder / part)

    return _named(UNIX_VARIABLE) or cached(f"micropython-{UNIX_VERSION}", fill) / "bin/micropython"


def pico_firmware(install_compiler: bool = False) -> Path:
    """The official UF2 that POCKET21_UF2 names, or else a flash image built from Debian's source.

    System packages are installed only when `install_compiler` says so.
    """

    def fill(folder: Path, _: Path) -> None:
        advice = f"Set {UF2_VARIABLE} to the official MicroPython UF2 for the Pico instead."
        _compile(PICO_VERSION, _PICO_SUITE, folder, advice, install_compiler)

    return _named(UF2_VARIABLE) or cached(f"micropython-pico-{PICO_VERSION}", fill) / "firmware.bin"


def ready_pico_firmware() -> Path | None:
    """What `pico_firmware` gives, unless it would have to build it first."""
    built = cache_folder() / f"micropython-pico-{PICO_VERSION}"
    return pico_firmware() if _named(UF2_VARIABLE) or built.exists() else None


def later_pico_firmware(install_compiler: bool = False) -> Path:
    """A flash image of whichever MicroPython Debian's testing suite has."""

    def fill(folder: Path, _: Path) -> None:
        _compile("", _LATER_SUITE, folder, "Leave out the tests that need it.", install_compiler)

    return cached(f"micropython-pico-{_LATER_SUITE}", fill) / "firmware.bin"


def frozen_firmware(install_compiler: bool = False) -> Path:
    """A UF2 of MicroPython with this checkout's game frozen in."""
    if not MANIFEST.exists():
        raise UserError("The frozen build needs a checkout of Pocket21.")
    digest = hashlib.sha256()
    for path in sorted(MANIFEST.parent.rglob("*.py")):
        digest.update(path.relative_to(MANIFEST.parent).as_posix().encode() + path.read_bytes())

    def fill(folder: Path, _: Path) -> None:
        advice = "docs/contributing/building.md has another way."
        _compile(PICO_VERSION, _PICO_SUITE, folder, advice, install_compiler, MANIFEST)

    return cached(f"frozen-{PICO_VERSION}-{digest.hexdigest()[:12]}", fill) / "firmware.uf2"


def _compile(
    version: str, suite: str, folder: Path, advice: str, install_compiler: bool, *manifest: Path
) -> None:
    """The tree and its objects stay in the cache, so that only the first build takes long.

    With no `version`, any that the suite has will do.
    """
    program("apt-get", f"Building MicroPython needs Debian. {advice}")
    script = Path(__file__).with_name("build_micropython.sh")
    if install_compiler:
        run("bash", script, "install-compiler")
    program("arm-none-eabi-gcc", f"Run `python -m pocket21_tools.building.toolchain`. Or: {advice}")
    tree = cached(
        f"micropython-source-{version or suite}",
        lambda tree, _: run("bash", script, "fetch", tree, version, suite),
    )
    run("bash", script, "compile", tree, folder, *manifest)


def _named(variable: str) -> Path | None:
    name = os.environ.get(variable)
    if name and not Path(name).is_file():
        raise UserError(f"{variable} names {name}, which is not a file.")
    return Path(name).resolve() if name else None
