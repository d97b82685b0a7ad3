"""Changes several files as one, whenever the power goes.

The new files and a plan wait in INCOMING. One rename then decides it: before, nothing has changed,
and after, the plan is carried out before any game starts. On a board that rename brings in a
boot.py which does so, under any firmware. On this computer it names the plan, and whoever next
claims the folder does so.
"""

import itertools
import json
import os
import shutil
from pathlib import Path, PurePosixPath

from pocket21.saving.store import FOLDER

from ...errors import UserError
from ..port.files import CHUNK, BoardFiles
from .folders import LocalFiles, write_durably

Handheld = BoardFiles | LocalFiles
Changes = dict[str, bytes | None]  # None removes the file
Steps = list[tuple[str, str | None]]  # a file, and where it goes

INCOMING = f"{FOLDER}.new"
OUTGOING = f"{FOLDER}.old"
PLAN = f"{INCOMING}/plan.json"
BOOT = "boot.py"
_SIGN = "# Pocket21 is finishing a restore. This file removes itself at the next power-on.\n"
_AT_POWER_ON = f"""
finish_restore({INCOMING!r})
if kind_of({BOOT!r}):
    exec(open({BOOT!r}, "rb").read())
"""


def change(handheld: Handheld, changes: Changes) -> None:
    finish(handheld)
    if not changes:
        return
    _refuse_obstacles(handheld, changes)
    staged: dict[str, bytes] = {}
    steps: Steps = []
    for number, (name, data) in enumerate(changes.items()):
        if data is None:
            steps.append((name, None))
        else:
            staged[f"{INCOMING}/{number}"] = data
            steps.append((f"{INCOMING}/{number}", name))
    if isinstance(handheld, BoardFiles):
        deciding = _stage_on_board(handheld, staged, steps), BOOT
    else:
        deciding = _stage_in_folder(handheld, staged, steps), PLAN
    try:
        handheld.move(*deciding)
        finish(handheld)
    except (UserError, OSError) as error:
        raise UserError(
            f"{error}\nThe restore was cut short. The game will start with the old saves or the "
            "new, whole. Run this again to be sure of the new."
        ) from None


def finish(handheld: Handheld) -> None:
    """Completes a change that was decided, and clears away one that was not."""
    if not handheld.exists(INCOMING):
        return
    if isinstance(handheld, BoardFiles):
        handheld.connection.call("settle")
        if handheld.read_all(BOOT).get(BOOT, b"").startswith(_SIGN.encode()):
            handheld.connection.load("finish_restore.py")
            handheld.connection.call("finish_restore", INCOMING)
    elif handheld.exists(PLAN):
        _carry_out(handheld.root, json.loads((handheld.root / PLAN).read_bytes()))
    if handheld.exists(OUTGOING) and not handheld.exists(FOLDER):
        handheld.move(OUTGOING, FOLDER)  # the first release's restore, cut between its two renames
    handheld.remove(INCOMING)


def _refuse_obstacles(handheld: Handheld, changes: Changes) -> None:
    """A step that could never be taken would hold up every later start."""
    found = handheld.sizes(*{name.partition("/")[0] for name in changes})
    for name in changes:
        folders = [str(folder) for folder in PurePosixPath(name).parents]
        for other in found:
            if other in folders or other.startswith(name + "/"):
                raise UserError(f"{other} is in the way of {name}. Nothing was changed.")
        if name not in found and handheld.exists(name) and not _awaits_file(handheld, name):
            raise UserError(
                f"A folder or a dead link is in the way of {name}. Nothing was changed."
            )
        if isinstance(handheld, LocalFiles):
            place = next(path for path in (handheld.root / name).parents if os.path.lexists(path))
            if not place.is_dir():
                raise UserError(f"{place} is a link that leads nowhere. Nothing was changed.")
            for folder in (place, (handheld.root / name).resolve().parent):
                if folder.exists() and not os.access(folder, os.W_OK):
                    raise UserError(f"{folder} is read-only. Nothing was changed.")


def _awaits_file(handheld: Handheld, name: str) -> bool:
    """True of a link whose file is gone from a folder that is still there."""
    if isinstance(handheld, BoardFiles):
        return False
    place = Path(os.path.realpath(handheld.root / name))
    return place.parent.is_dir() and not os.path.lexists(place)


def _stage_on_board(board: BoardFiles, staged: dict[str, bytes], steps: Steps) -> str:
    """Returns the file that is to become boot.py. The board's own waits with the rest."""
    names = (f"{OUTGOING}{number or ''}" for number in itertools.count())
    aside = next(name for name in names if not board.exists(name))

    def meanwhile(name: str | None) -> str | None:
        return name and (aside + name[len(FOLDER) :] if name.startswith(f"{FOLDER}/") else name)

    plan = {"saves": FOLDER, "aside": aside, "steps": [list(map(meanwhile, s)) for s in steps]}
    scripts = Path(__file__).parents[1] / "port" / "on_board"
    texts = [(scripts / name).read_text("utf-8") for name in ("files.py", "finish_restore.py")]
    finisher = f"{INCOMING}/finisher"
    staged = staged | {
        PLAN: json.dumps(plan).encode(),
        finisher: (_SIGN + "".join(texts) + _AT_POWER_ON).encode(),
        **{f"{INCOMING}/{BOOT}": own for own in board.read_all(BOOT).values()},
    }
    board.require_space(map(len, staged.values()))
    board.connection.fs_mkdir(INCOMING)
    for name, data in staged.items():
        # Written in place, since a cut rename out of the root could hide the firmware.
        board.connection.fs_writefile(name, data, CHUNK)
    _read_back(board, staged)
    return finisher


def _stage_in_folder(folder: LocalFiles, staged: dict[str, bytes], steps: Steps) -> str:
    """Returns the file that is to become the plan."""
    draft = f"{INCOMING}/draft"
    staged = staged | {draft: json.dumps(steps).encode()}
    try:
        (folder.root / INCOMING).mkdir(parents=True)
        for name, data in staged.items():
            write_durably(folder.root / name, data)
    except OSError as error:
        folder.remove(INCOMING)
        raise UserError(
            f"Cannot write in {folder.root}: {error.strerror}. Nothing was changed."
        ) from None
    _read_back(folder, staged)
    return draft


def _read_back(handheld: Handheld, staged: dict[str, bytes]) -> None:
    if handheld.read_all(INCOMING) != staged:
        handheld.remove(INCOMING)
        raise UserError("The copy does not read back as it was sent. The old saves still stand.")


def _carry_out(root: Path, steps: Steps) -> None:
    """A symbolic link stays as it is. The file that it leads to is what changes or goes."""
    for source, target in steps:
        if target is None:
            (root / source).resolve().unlink(missing_ok=True)
        elif (root / source).exists():
            place = (root / target).resolve()
            place.parent.mkdir(parents=True, exist_ok=True)
            shutil.move(root / source, place)  # the link may lead to another disk
