"""The files of a release, by name."""

import hashlib
import io
import os
import sys
import tempfile
import time
import zipfile
from pathlib import Path
from string import Template

from pocket21 import VERSION

from ...board.installing import uf2
from ...building.mip import CHECKOUT
from ...building.toolchain import frozen_firmware
from ...building.toolchain.cache import run
from ...emulator.images import FILES_OFFSET
from ...errors import UserError
from ...hosts.web.site import site_files
from .licences import licences

CHECKSUMS = "SHA256SUMS"
_STEM = f"pocket21-{VERSION}"
_HARDWARE = CHECKOUT / "hardware"
_HARDWARE_FOLDERS = ("breadboard", "handheld", "board", "case")


def downloads() -> dict[str, bytes]:
    """The checksums come last, so a folder that has them is whole."""
    if not _HARDWARE.is_dir():
        raise UserError(
            "A release is made from a checkout of Pocket21: `python tools/run.py release`."
        )
    game, site = _checked_uf2(), site_files()
    notices = licences(site).encode()
    readme = Template(Path(__file__).with_name("readme.txt").read_text("utf-8"))
    files = {
        "README.txt": readme.substitute(version=VERSION).encode(),
        "LICENCES.txt": notices,
        f"{_STEM}-pico.uf2": game,
        **_wheel(),
        f"{_STEM}-site.zip": _zipped(site | {"LICENCES.txt": notices}),
        f"{_STEM}-hardware.zip": _zipped(_hardware()),
        f"{_STEM}-gerbers.zip": (_HARDWARE / "board" / "pocket21-gerbers.zip").read_bytes(),
        "in-the-box.html": (CHECKOUT / "docs" / "in-the-box.html").read_bytes(),
    }
    sums = "".join(f"{hashlib.sha256(data).hexdigest()}  {name}\n" for name, data in files.items())
    return files | {CHECKSUMS: sums.encode()}


def _checked_uf2() -> bytes:
    path = frozen_firmware()
    file = uf2.parse(path.name, path.read_bytes())
    if (excess := len(file.image) - FILES_OFFSET) > 0:
        raise UserError(f"The UF2 is {excess:,} bytes too large: it would overwrite the saves.")
    return file.data


def _wheel() -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as folder:
        run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder, CHECKOUT)
        return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def _hardware() -> dict[str, bytes]:
    found = (path for name in _HARDWARE_FOLDERS for path in (_HARDWARE / name).rglob("*"))
    paths = [*_HARDWARE.glob("*.md"), *filter(Path.is_file, found)]
    files = {path.relative_to(_HARDWARE).as_posix(): path.read_bytes() for path in paths}
    return files | {"LICENSE": (CHECKOUT / "LICENSE").read_bytes()}


def _zipped(files: dict[str, bytes]) -> bytes:
    """Entries have the release's date, by which a web server tells that a file has changed.

    With SOURCE_DATE_EPOCH set, the same files give the same checksum.
    """
    date = time.gmtime(int(os.environ.get("SOURCE_DATE_EPOCH") or time.time()))[:6]
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in sorted(files.items()):
            entry = zipfile.ZipInfo(name, date)
            entry.external_attr = 0o100644 << 16  # a web server must be able to read it
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return packed.getvalue()
