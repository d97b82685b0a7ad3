"""What a backup holds, however it was packed. The page runs this too, on MicroPython."""

import json
import re

from pocket21 import VERSION, wiring
from pocket21.saving.saves import Saves
from pocket21.saving.store import FOLDER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FORMAT = 1
LABEL = "pocket21-backup.json"
LARGEST = 256 * 1024  # all files together; real saves take a few KB
MOST_FILES = 200
TOO_LARGE = f"is too large: a backup holds at most {MOST_FILES} files and {LARGEST >> 10} KB."

_PART = "/[A-Za-z0-9_][A-Za-z0-9_.-]*"
SAVE_NAME = re.compile(f"^{FOLDER}{_PART}({_PART})?({_PART})?$")
_STRAYS = ("__macosx", "thumbs.db", "desktop.ini")  # and every hidden file


class UnusableError(Exception):
    """The message goes on from the backup's name."""


def _record_files() -> list[str]:
    saves = Saves("")
    saves.open_all()
    return [f"{FOLDER}/{record.name}.{twin}" for record in saves.records for twin in "ab"]


RECORD_FILES = _record_files()
_GAME_FILES = [name + end for name in RECORD_FILES for end in ("", ".new", ".bad")]
_GAME_FILES += [wiring.FILE, f"{FOLDER}/crash.log"]


def is_stray(name: str) -> bool:
    """Something that macOS or Windows leaves in folders."""
    parts = [part for part in name.lower().split("/") if part not in (".", "..")]
    return any(part.startswith(".") or part in _STRAYS for part in parts)


def is_content(entry: str) -> bool:
    """Of an archive's entries: neither a folder nor a stray."""
    path = entry.replace("\\", "/")
    return not (path.endswith("/") or is_stray(path))


def belongs(name: str) -> bool:
    return name == wiring.FILE or (bool(SAVE_NAME.match(name)) and not is_stray(name))


def is_the_games(name: str) -> bool:
    """Whatever else lies among the saves is the player's own."""
    return name in _GAME_FILES


def fits(sizes: list[int]) -> bool:
    return len(sizes) <= MOST_FILES and sum(sizes) <= LARGEST


def select(sizes: dict[str, int]) -> tuple[dict[str, str], list[str]]:
    """From an archive's listing: where each file of the backup is, and what is left out."""
    entries = {entry.replace("\\", "/"): entry for entry in sizes}
    top = _top_folder(list(entries))
    chosen, left_out = {}, []
    for path in sorted(entries):
        name = path[len(top) :] if path.startswith(top) else path
        if not (name and is_content(name)):
            continue
        # Whoever packed a program expects it on the board, and a restore would not put it there.
        if ".." in name.split("/") or ("/" not in name and name.endswith(".py")):
            raise UnusableError(f"holds '{name}', which is no part of a backup.")
        if path.startswith(top) and (name == LABEL or belongs(name)):
            chosen[name] = entries[path]
        else:
            left_out.append(name)
    if not fits([sizes[entry] for entry in chosen.values()]):
        raise UnusableError(TOO_LARGE)
    for name in chosen:
        if any(other.startswith(name + "/") for other in chosen):
            raise UnusableError(f"holds {name} both as a file and as a folder.")
    return chosen, left_out


def write_label(names: list[str], from_board: bool, added: "list[str] | None" = None) -> str:
    """The names are there since a damaged ZIP directory can hide some without an error."""
    label: dict[str, object] = {"format": FORMAT, "release": VERSION, "from_board": from_board}
    label["files"], label["names"] = len(names), names
    if added is not None:
        label["added"] = added
    return json.dumps(label)


def read_label(data: bytes, names: list[str], force: bool = False) -> "dict[str, Any]":
    """`names` are the files that came with it. With `force`, some may be missing."""
    try:
        label: dict[str, Any] = json.loads(data)
        if label["format"] > FORMAT:
            raise UnusableError("is too new. A later release of Pocket21 wrote it: use that one.")
        missing = ", ".join(name for name in label.get("names", ()) if name not in names)
        if not missing and label.get("files", 0) > len(names):
            missing = f"{label['files'] - len(names)} of its {label['files']} files"
        if "added" in label:
            label["added"] = [name for name in label["added"] if belongs(name)]
    except (ValueError, AttributeError, KeyError, TypeError, RuntimeError):
        raise UnusableError(f"is not a Pocket21 backup: its {LABEL} cannot be read.") from None
    if missing and not force:
        raise UnusableError(f"is incomplete: it lacks {missing}.")
    if not names and "added" not in label:
        raise UnusableError("holds no saves.")
    return label


def _top_folder(paths: list[str]) -> str:
    """What stands before the label's name: nothing, or folders that came with zipping again."""
    tops = sorted(
        path[: -len(LABEL)]
        for path in paths
        if path.split("/")[-1] == LABEL and "__MACOSX/" not in path
    )
    if not tops:
        raise UnusableError(f"is not a Pocket21 backup: it has no {LABEL}.")
    if len(tops) > 1 and tops[0]:
        raise UnusableError(f"holds several backups, in {' and '.join(tops)}. Choose one of them.")
    return tops[0]
