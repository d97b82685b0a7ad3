"""Runs the endurance programs at full size, and prints their figures."""

import argparse
import tempfile
from pathlib import Path

from . import launcher
from .wear_cases import CASES

FULL_SIZES = {"cuts": 500, "ctrl-c": 100, "conversion": 6, "wear": 20_000, "soak": 1_000_000}


def _runs(name, size):
    """A title, a program and its arguments."""
    if name == "wear":
        return [(title, "wear", size, *case) for title, case in CASES.items()]
    if name in ("soak", "conversion"):
        return [(name, name, size)]
    return [(name, "power_cuts", size, name == "ctrl-c")]


def main():
    parser = argparse.ArgumentParser(prog="python -m host_tests.endurance", description=__doc__)
    parser.add_argument("program", choices=FULL_SIZES)
    parser.add_argument("--size", type=int, help="rounds; keys of the soak; sets to convert")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = launcher.install(Path(scratch), "linked" if args.program == "soak" else "modules")
        for title, program, *arguments in _runs(
            args.program, args.size or FULL_SIZES[args.program]
        ):
            print(title)
            figures = launcher.run(folder, f"endurance.{program}", *arguments)
            for name, figure in sorted(figures.items()):
                print(f"  {name:36}{figure:>14,}", flush=True)


main()
