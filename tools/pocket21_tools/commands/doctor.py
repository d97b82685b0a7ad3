"""Check a board part by part, and say what is wrong and which wire to look at.

In a terminal it asks you to look at the screen, listen, and press each key. Elsewhere, or with
--no-questions, it checks what the pins alone can tell. The exit status is 1 if it finds a problem.

Examples:
  pocket21 doctor
  pocket21 doctor --no-questions --port COM3
"""

import argparse
import sys
import textwrap

from ..board.doctor import examine
from ..board.doctor.findings import Builder, Finding
from ..board.port.connection import connect
from ..board.port.ports import add_port_option

INDENT = " " * 21


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_port_option(parser)
    parser.add_argument(
        "--questions",
        action=argparse.BooleanOptionalAction,
        help="have you look, listen and press (default: in a terminal)",
    )
    parser.add_argument(
        "--wait",
        type=int,
        choices=range(1, 31),
        default=8,
        metavar="SECONDS",
        help="for each key, 1 to 30 (default: 8)",
    )


def run(args: argparse.Namespace) -> int:
    asks = sys.stdin.isatty() if args.questions is None else args.questions
    problems = 0
    with connect(args.port) as connection:
        for finding in examine(connection, Builder(args.wait) if asks else None):
            print(_layout(finding), flush=True)
            problems += finding.verdict == "PROBLEM"
    print(f"\nProblems found: {problems}." if problems else "\nNo problem found.")
    return 1 if problems else 0


def _layout(finding: Finding) -> str:
    lines = [part for line in finding.lines for part in textwrap.wrap(line, 100 - len(INDENT))]
    return f"{finding.verdict:8}{finding.part:13}" + f"\n{INDENT}".join(lines)
