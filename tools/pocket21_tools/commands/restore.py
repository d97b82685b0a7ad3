"""Put a backup on a board, whole or not at all. It is checked first, and can be undone.

The board keeps its own pins, key map and way up. What the restore replaces is kept as
pocket21-replaced-DATE-TIME.zip: restore that to get exactly that back, wiring included.

Examples:
  pocket21 restore mine.zip
  pocket21 restore mine                         the folder that it was unzipped to
  pocket21 restore mine.zip --no-keep-wiring    with the backup's pins, key map and way up
  pocket21 restore mine.zip --play              go on with a board's games in `pocket21 play`
"""

import argparse
from contextlib import suppress
from pathlib import Path

from ..board.backups import archive, rewiring, saved_data, transfer
from ..board.backups.archive import Backup
from ..errors import UserError
from ..paths import data_folder

_WIRING_KEPT = "The wiring stays as it was. The backup's differs, so --no-keep-wiring would change:"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a backup, zipped or unzipped")
    transfer.add_handheld_options(parser)
    parser.add_argument(
        "--keep-wiring",
        action=argparse.BooleanOptionalAction,
        help="leave the board's pins, key map and way up (the default), or take the backup's",
    )
    parser.add_argument("--force", action="store_true", help="even if parts of it are damaged")


def run(args: argparse.Namespace) -> int:
    backup = archive.read(args.file, args.force)
    to_board = not transfer.local_folder(args)
    undo = backup.added is not None and backup.from_board == to_board
    keep_wiring = not undo if args.keep_wiring is None else args.keep_wiring
    takes_pins = not keep_wiring and backup.from_board and to_board
    if not (backup.saves or takes_pins or (undo and not keep_wiring)):
        hint = " --no-keep-wiring takes its wiring." * (backup.from_board and to_board)
        raise UserError(f"{args.file} holds no saves, so nothing was changed.{hint}")
    problems = transfer.problems(backup) if takes_pins else saved_data.problems(backup.saves)
    if problems and not (args.force or undo):
        raise UserError(_refusal(args.file, backup, problems))
    with transfer.open_handheld(args) as handheld:
        before = transfer.take(handheld)
        rewired = backup if undo else rewiring.with_own_wiring(before, backup)
        after = rewiring.with_wiring_of(before, backup) if keep_wiring else rewired
        copy = _keep(transfer.undoing(before, after), args.file)
        print(f"Kept what was there as {copy}. Restore that to undo this.", flush=True)
        transfer.put(handheld, after)
    print(f"Restored {args.file}.", *saved_data.describe(after.saves), sep="\n  ")
    if differences := rewiring.differences(before, rewired):
        heading = _WIRING_KEPT if keep_wiring else "The wiring changed:"
        print(heading, *differences, sep="\n  ")
    if problems:
        print("Restored as found:", *problems, sep="\n  ")
    if backup.left_out:
        print("Left out, as no part of a backup:", *backup.left_out, sep="\n  ")
    return 0


def _refusal(path: Path, backup: Backup, problems: list[str]) -> str:
    listed = "".join(f"\n  {problem}" for problem in problems)
    advice = "--force restores it as it is."
    if backup.saves and not saved_data.problems(backup.saves):
        advice += " The saves are whole: leave out --no-keep-wiring to restore only them."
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
