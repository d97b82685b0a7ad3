"""Put a backup on a board, whole or not at all. It is checked first, and can be undone.

What it replaces is kept as pocket21-replaced-DATE-TIME.zip: restore that to get it all back.

Examples:
  pocket21 restore mine.zip
  pocket21 restore mine                      the folder that it was unzipped to
  pocket21 restore mine.zip --keep-wiring    onto a board that is wired differently
  pocket21 restore mine.zip --play           go on with a board's games in `pocket21 play`
"""

import argparse
from contextlib import suppress
from pathlib import Path

from ..board.backups import archive, saved_data, transfer
from ..board.backups.archive import Backup
from ..errors import UserError
from ..paths import data_folder


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a backup, zipped or unzipped")
    transfer.add_handheld_options(parser)
    parser.add_argument(
        "--keep-wiring", action="store_true", help="leave the board's pins, key map and way up"
    )
    parser.add_argument("--force", action="store_true", help="even if parts of it are damaged")


def run(args: argparse.Namespace) -> int:
    backup = archive.read(args.file, args.force)
    to_board = not transfer.local_folder(args)
    undo = backup.added is not None and backup.from_board == to_board
    keep_wiring = args.keep_wiring or not (undo or (backup.from_board and to_board))
    if keep_wiring and not backup.saves:
        raise UserError(f"{args.file} holds no saves, and the wiring stays. Nothing was changed.")
    problems = saved_data.problems(backup.saves) if keep_wiring else transfer.problems(backup)
    if problems and not (args.force or undo):
        raise UserError(_refusal(args.file, backup, problems))
    left_out = backup.left_out
    with transfer.open_handheld(args) as handheld:
        before = transfer.take(handheld)
        if keep_wiring:
            backup = transfer.with_wiring_of(before, backup)
        copy = _keep(transfer.undoing(before, backup), args.file)
        print(f"Kept what was there as {copy}. Restore that to undo this.", flush=True)
        transfer.put(handheld, backup)
    print(f"Restored {args.file}.", *saved_data.describe(backup.saves), sep="\n  ")
    if changes := transfer.wiring_changes(before, backup):
        print("The wiring changed:", *changes, sep="\n  ")
        if not undo:
            print("If this board is not wired so, undo this, then restore with --keep-wiring.")
    if problems:
        print("Restored as found:", *problems, sep="\n  ")
    if left_out:
        print("Left out, as no part of a backup:", *left_out, sep="\n  ")
    return 0


def _refusal(path: Path, backup: Backup, problems: list[str]) -> str:
    listed = "".join(f"\n  {problem}" for problem in problems)
    advice = "--force restores it as it is."
    if backup.saves and not saved_data.problems(backup.saves):
        advice += " --keep-wiring restores only the saves, which are whole."
    return f"{path} does not pass the check, so nothing was changed:{listed}\n{advice}"


def _keep(before: Backup, source: Path) -> Path:
    """Beside the backup, unless that is a place that cannot be written, such as a locked card."""
    unzipped = archive.unzipped_at(source)
    for folder in (unzipped.resolve().parent if unzipped else source.parent, Path()):
        with suppress(UserError):
            return _keep_in(folder, before)
    data_folder().mkdir(parents=True, exist_ok=True)
    return _keep_in(data_folder(), before)


def _keep_in(folder: Path, before: Backup) -> Path:
    copy = archive.free_name(folder, "pocket21-replaced")
    archive.write(copy, before)
    return copy
