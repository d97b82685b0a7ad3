"""Writes the site into a folder, replacing only what an earlier export left there unchanged."""

import hashlib
import json
import tempfile
from pathlib import Path

from ...errors import UserError

MANIFEST = ".pocket21-site.json"  # file name -> SHA-256


def export(files: dict[str, bytes], folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise UserError(f"{folder} is a file. Give --out a folder.")
    folder.mkdir(parents=True, exist_ok=True)
    earlier = _read_manifest(folder)
    digests = {name: _digest(data) for name, data in files.items()}
    ours, foreign = [], []
    for name, path in _present(folder, {*files, *earlier}).items():
        known = {earlier.get(name), digests.get(name)} - {None}
        if known and path.is_file() and _digest(path.read_bytes()) in known:
            ours.append(name)
        elif name.lower() in files:  # Some file systems ignore case.
            foreign.append(name)
    if foreign:
        raise UserError(
            f"{folder} holds {', '.join(foreign)}, not as `pocket21 web` wrote it. "
            "Nothing was changed. Move that away, or choose another folder."
        )
    # Each file appears whole, so an export that is cut short can simply be run again.
    with tempfile.TemporaryDirectory(prefix=".partial-", dir=folder) as scratch:
        for name, data in {**files, MANIFEST: json.dumps(digests, indent=1).encode()}.items():
            (folder / name).parent.mkdir(exist_ok=True)
            Path(scratch, "file").write_bytes(data)
            Path(scratch, "file").replace(folder / name)
    for name in ours:
        if name not in files:
            path = folder / name
            path.unlink()
            if not any(path.parent.iterdir()):
                path.parent.rmdir()


def _present(folder: Path, names: set[str]) -> dict[str, Path]:
    """What is in the folder, and in those of its subfolders that `names` lead into."""
    subfolders = {name.partition("/")[0] for name in names if "/" in name}
    paths = list(folder.iterdir())
    for path in list(paths):
        if path.name in subfolders and path.is_dir():
            paths += path.iterdir()
    return {path.relative_to(folder).as_posix(): path for path in sorted(paths)}


def _read_manifest(folder: Path) -> dict[str, str]:
    try:
        listed = json.loads((folder / MANIFEST).read_bytes())
        return {name: str(digest) for name, digest in listed.items()}
    except (OSError, ValueError, AttributeError):
        return {}


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
