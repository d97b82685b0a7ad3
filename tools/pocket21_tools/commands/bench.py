"""Measure what a player feels: the keys, the waits and the hours of play. Then soak the game.

It plays recorded games on an emulated RP2040. If a board is plugged in, it times that board's keys
instead, from inside; the board's saved games are not touched.

Parts for --only:
  keys        keys, power-on, opening each activity, and the battery
  baseline    the same, beside a firmware that redraws and sends the whole screen every time
  soak        random hops between all activities on a small heap (not with a board)

Examples:
  pocket21 bench
  pocket21 bench --quick --only keys --slowest 10
  pocket21 bench --only soak --forms debug source
  pocket21 bench --json > figures.json
  pocket21 bench --emulator --page docs/contributing/performance.md
"""

import argparse
import contextlib
import dataclasses
import json
from pathlib import Path

from rich import box
from rich.console import Console
from rich.markup import escape
from rich.progress import Progress
from rich.table import Table

from ..board.port.connection import connect
from ..board.port.ports import add_port_option, find_port
from ..dev.bench import report, runs
from ..dev.bench.soak import FORMS
from ..errors import UserError

PIPE_WIDTH = 140


def add_arguments(parser: argparse.ArgumentParser) -> None:
    length = parser.add_mutually_exclusive_group()
    for chosen, summary in (
        (runs.QUICK, "8 rounds and no tour, instead of 80 rounds and a tour"),
        (runs.FULL, "200 rounds, and a long soak of every form of install: over an hour"),
    ):
        length.add_argument(
            f"--{chosen.name}", dest="plan", action="store_const", const=chosen, help=summary
        )
    parser.add_argument(
        "--only", nargs="+", choices=runs.PARTS, metavar="PART", help="measure just these parts"
    )
    parser.add_argument("--forms", nargs="+", choices=FORMS, help="the forms of install to soak")
    subject = parser.add_mutually_exclusive_group()
    subject.add_argument("--emulator", action="store_true", help="ignore any board")
    add_port_option(subject)
    parser.add_argument("--slowest", type=_count, metavar="N", help="list the N slowest keys too")
    parser.add_argument("--json", action="store_true", help="print JSON, with every key in it")
    parser.add_argument(
        "--page", type=Path, metavar="FILE", help="rewrite the figures in this Markdown page"
    )


def run(args: argparse.Namespace) -> int:
    if args.page:
        report.read_page(args.page)  # so that a wrong name is refused before the run, not after it
    result = _measure(args)
    if args.json:
        print(json.dumps(report.as_json(result), indent=2))
    else:
        tables = report.tables(result)
        if args.slowest:
            tables["The slowest keys:"] = report.slowest_keys(result, args.slowest)
        _print(tables)
    if result.faults:
        raise UserError("\n".join(["The figures are not complete.", *result.faults]))
    if args.page:
        report.rewrite_page(args.page, result)
    return 0


def _print(tables: dict[str, report.Lines]) -> None:
    console = Console() if Console().is_terminal else Console(width=PIPE_WIDTH)
    for title, (headings, *lines) in tables.items():
        table = Table(*headings, title=title, title_justify="left", box=box.SIMPLE_HEAD)
        for line in lines:
            table.add_row(*map(escape, line), style="red" if "NO" in line else None)
        console.print(table)


def _measure(args: argparse.Namespace) -> report.Report:
    port = args.port
    if not (port or args.emulator):
        with contextlib.suppress(UserError):
            port = find_port()
    chosen, parts = args.plan or runs.NORMAL, args.only or runs.PARTS
    chosen = dataclasses.replace(chosen, forms=args.forms or chosen.forms)
    errors = Console(stderr=True)
    subject = f"the board on {port}" if port else "the emulator"
    errors.print(f"Measuring on {subject} ({chosen.name} run)...", highlight=False, markup=False)
    with Progress(console=errors, transient=True, disable=not errors.is_terminal) as progress:
        if not port:
            return runs.on_emulator(chosen, parts, progress.track)
        with connect(port) as board:
            return runs.on_board(board, chosen, parts, progress.track)


def _count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"{text} is not a number of keys")
    return int(text)
