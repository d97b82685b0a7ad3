"""Copy a board's games, settings, statistics and wiring settings into one file.

Examples:
  pocket21 backup                    to pocket21-DATE-TIME.zip in this folder
  pocket21 backup mine.zip
  pocket21 backup old/               into that folder, which is made if need be
  pocket21 backup --play mine.zip    the saves of `pocket21 play`, to go on with them on a board
"""

import argparse
import os
from pathlib import Path

from pocket21.saving.store import FOLDER

from ..board.backups import archive, saved_data, transfer
from ..errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help="the backup to write")
    transfer.add_handheld_options(parser)
    parser.add_argument("--force", action="store_true", help="overwrite FILE if it exists")


def run(args: argparse.Namespace) -> int:
    path = Path(args.file or "")
    into_folder = path.is_dir() or str(args.file).endswith(("/", os.sep))
    if into_folder:
        path = archive.free_name(path, "pocket21")
    if path.exists() and not args.force:
        raise UserError(f"{path} exists. Choose another name, or overwrite it with --force.")
    source = transfer.local_folder(args)
    if source and not source.is_dir():
        why = "is a file" if source.exists() else "does not exist"
        raise UserError(f"Nothing is saved in {source}: it {why}. No backup was written.")
    if source and not any(source.glob(f"{FOLDER}*")):
        raise UserError(f"Nothing is saved in {source}: it has no {FOLDER}. No backup was written.")
    with transfer.open_handheld(args) as handheld:
        backup = transfer.take(handheld)
    if not backup.files:
        raise UserError("Nothing is saved there yet, so no backup was written.")
    problems = transfer.problems(backup)
    if problems and path.exists():
        path = archive.free_name(path.parent, path.stem)  # never a bad backup over a good one
    if into_folder:
        path.parent.mkdir(parents=True, exist_ok=True)
    archive.write(path, backup)
    print(f"Wrote {path}.", *saved_data.describe(backup.saves), sep="\n  ")
    if problems:
        print("Copied as found, so restoring it will take --force:", *problems, sep="\n  ")
    if backup.left_out:
        print("Your own files, not in the backup:", *backup.left_out, sep="\n  ")
    return 0
