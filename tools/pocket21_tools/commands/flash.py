"""Compile the game, install it on a Pico, verify it, and start it.

A blank Pico, or one plugged in with BOOTSEL held, gets MicroPython first.

It checks the code for typos first, and sends only the files that changed. Saved games and the
wiring settings stay as they are. What it replaces and cannot put back, such as code that was edited
on the board, is copied to this computer first. If it is cut short, run it again.

Examples:
  pocket21 flash                  find the board
  pocket21 flash --port COM3      name it
  pocket21 flash --uf2 FILE       in BOOTSEL mode: this MicroPython, in place of a download
  pocket21 flash --debug          a file for each module, and line numbers in the crash log
  pocket21 flash --out build      only compile, to copy the files with mpremote yourself
"""

import argparse
import gc
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, DownloadColumn, Progress

from pocket21 import VERSION

from ..board.installing import bootsel
from ..board.installing.frozen import REPLACES, frozen_version, wins_over_frozen
from ..board.installing.heap import WAY_OUT, measure_heap
from ..board.installing.install import Plan, carry_out, make_plan, starters
from ..board.installing.keeping import keep_and_say, keep_pico_w_files
from ..board.port import ports
from ..board.port.connection import BoardError, connect
from ..board.port.files import BoardFiles, Entry
from ..board.port.models import MODELS
from ..board.port.ports import add_port_option
from ..building.checking import check
from ..building.compiler import MAIN, MARK, PACKAGE, board_files, source_files
from ..errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    target = parser.add_mutually_exclusive_group()
    add_port_option(target)
    target.add_argument("--out", type=Path, metavar="DIR", help="write the files to DIR instead")
    parser.add_argument(
        "--debug", action="store_true", help="with line numbers; larger, and slower to start"
    )
    blank = parser.add_argument_group("a board in BOOTSEL mode")
    blank.add_argument(
        "--uf2", type=Path, metavar="FILE", help="MicroPython (default: offer to download it)"
    )
    blank.add_argument("--board", choices=MODELS, help="which Pico it is (default: ask)")
    blank.add_argument(
        "--drive", type=Path, metavar="DIR", help="its drive, such as E: (default: find it)"
    )
    blank.add_argument("--yes", action="store_true", help="download and overwrite without asking")


def run(args: argparse.Namespace) -> int:
    firmware = _checked_and_compiled(args.debug)
    size = sum(map(len, firmware.values()))
    print(f"Compiled Pocket21 {VERSION}: {len(firmware)} files, {size:,} bytes.", flush=True)
    if args.out:
        _write_out(firmware, args.out)
        print(f"Wrote them to {args.out}.")
        return 0
    with connect(_port_with_micropython(args)) as connection:
        print(f"Found MicroPython {connection.version} on {connection.port}.", flush=True)
        if frozen := frozen_version(connection):
            print(wins_over_frozen(frozen))
            firmware = firmware | {REPLACES: frozen.encode()}
        board = BoardFiles(connection)
        keep_pico_w_files(board)
        _install(board, make_plan(board, firmware))
        try:
            fits, room = measure_heap(connection)
        except BoardError as error:
            advice = "" if args.debug else " `pocket21 flash --debug` shows the file and the line."
            raise UserError(
                f"{error}\nThe game does not load. The saves are safe.{advice}"
            ) from None
        if not fits:
            raise UserError(f"{room} {WAY_OUT} The saves are safe.")
        print(f"Verified: every file matches, and the game loads. {room}")
    if connection.boot_never_ends:
        print("The game is installed, but the board's boot.py keeps it from starting.")
    else:
        print("Started the game. If the screen stays dark, run `pocket21 doctor`.")
    return 0


def _checked_and_compiled(debug: bool) -> dict[str, bytes]:
    gc.disable()  # Looking for garbage among the syntax trees would take a quarter of the time.
    try:
        check(source_files())
        return board_files(debug)
    finally:
        gc.enable()


def _port_with_micropython(args: argparse.Namespace) -> str | None:
    """Installs it if need be. A board that has it comes first, unless an option says otherwise."""
    has_port = not args.board and (args.port or ports.micropython_ports())
    if args.uf2 or args.drive or (not has_port and ports.waits_in_bootsel()):
        drive = bootsel.choose_drive(args.drive)
        return bootsel.install_micropython(drive, args.uf2, args.board, args.yes, args.port)
    port: str | None = args.port
    return port


def _install(board: BoardFiles, plan: Plan) -> None:
    if not plan.send:
        print("The board is up to date.")
        return
    keep_and_say(board.read_all(*plan.irreplaceable))
    if plan.keep_main_as:
        print(f"The board's own main.py is kept there as {plan.keep_main_as}.")
    print(f"Files to copy: {len(plan.send)}. Stale files to remove: {len(plan.stale)}.", flush=True)
    console = Console()
    columns = (BarColumn(), "{task.percentage:3.0f}%", DownloadColumn())
    with Progress(*columns, console=console, disable=not console.is_terminal) as progress:
        task = progress.add_task("copy", total=plan.size)

        def sent(count: int) -> None:
            quarters = progress.tasks[task].percentage // 25
            progress.advance(task, count)
            if progress.disable and progress.tasks[task].percentage // 25 > quarters:
                print(f"  {progress.tasks[task].percentage:.0f}%", flush=True)  # for a log

        try:
            carry_out(board, plan, sent)
        except KeyboardInterrupt:
            print("Stopped part way. The saves are safe; run this again to get the game back.")
            raise


def _write_out(firmware: dict[str, bytes], folder: Path) -> None:
    main = folder / MAIN
    foreign_main = main.exists() and Entry.of(main.read_bytes()) not in starters(firmware[MAIN])
    if foreign_main or any((folder / PACKAGE).rglob("*.py")):
        raise UserError(f"{folder} holds source files. Give --out a folder of its own.")
    found = filter(Path.is_file, (folder / PACKAGE).rglob("*.mpy"))
    old = {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}
    old = {name: data for name, data in old.items() if data != firmware.get(name)}
    keep_and_say({name: data for name, data in old.items() if not data.endswith(MARK)})
    for name in old.keys() - firmware.keys():
        (folder / name).unlink()
    for name, data in firmware.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
