"""Measure the firmware's speed, memory and size, and compare each figure with its target.

It plays recorded games on an emulated RP2040. If a board is plugged in, it measures that instead,
from inside; the board's saved games are not touched. The baseline is the same firmware made to
redraw and send the whole screen for every change.

Parts for --only:
  keys        latency, bus bytes, power-on and time awake
  baseline    the same, and the baseline beside it
  inside      coach, shuffle, continuing a round, heap
  long-game   the heap over thousands of rounds, on the unix build (not with a board)
  footprint   opening activities, the fullest heap, and the frozen build (not with a board)
  soak        random hops between all activities, on small heaps (not with a board)

Examples:
  pocket21 bench
  pocket21 bench --quick --only keys --slowest 10
  pocket21 bench --json > figures.json
  pocket21 bench --emulator --page docs/contributing/performance.md
"""

import argparse
import contextlib
import json
from pathlib import Path

from rich.console import Console
from rich.progress import Progress

from ..board.port.connection import connect
from ..board.port.ports import add_port_option, find_port
from ..dev.bench import page, plan, report, runs
from ..errors import UserError

PIPE_WIDTH = 140


def add_arguments(parser: argparse.ArgumentParser) -> None:
    length = parser.add_mutually_exclusive_group()
    for chosen, summary in (
        (plan.QUICK, "a few rounds: a few minutes, instead of ten"),
        (plan.FULL, "200 recorded rounds, 1,000 for the heap, and a long soak: over an hour"),
    ):
        length.add_argument(
            f"--{chosen.name}", dest="plan", action="store_const", const=chosen, help=summary
        )
    parser.add_argument(
        "--only", nargs="+", choices=runs.PARTS, metavar="PART", help="measure just these parts"
    )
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
        page.read(args.page)  # so that a wrong name is refused before the run, not after it
    result = _measure(args)
    if args.json:
        print(json.dumps(report.as_json(result), indent=2))
    else:
        console = Console() if Console().is_terminal else Console(width=PIPE_WIDTH)
        console.print(report.as_table(result))
        if args.slowest:
            console.print(report.slowest_keys(result, args.slowest))
    if args.page:
        page.rewrite(args.page, result)
    return 0


def _measure(args: argparse.Namespace) -> report.Report:
    port = args.port
    if not (port or args.emulator):
        with contextlib.suppress(UserError):
            port = find_port()
    chosen, parts = args.plan or plan.NORMAL, args.only or runs.PARTS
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
