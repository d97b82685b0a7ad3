"""Write a folder with everything that a maker downloads.

It holds the UF2 for the Pico, the wheel, the site, the board and case files, their checksums, and
the licences. This needs a checkout on Debian, with the compiler that
`python -m pocket21_tools.building.toolchain --only frozen` installs.

Examples:
  pocket21 release              into dist/pocket21-VERSION
  pocket21 release --out DIR
"""

import argparse
from pathlib import Path

from pocket21 import VERSION

from ..dev.release.downloads import downloads
from ..errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--out",
        type=Path,
        default=Path("dist", f"pocket21-{VERSION}"),
        metavar="DIR",
        help="a new or empty folder (default: %(default)s)",
    )


def run(args: argparse.Namespace) -> int:
    if args.out.exists() and any(args.out.iterdir()):
        raise UserError(f"{args.out} is not empty. Remove it, or name another folder with --out.")
    print(f"Building Pocket21 {VERSION}. The first time takes a few minutes.", flush=True)
    files = downloads()
    args.out.mkdir(parents=True, exist_ok=True)
    for name, data in files.items():
        (args.out / name).write_bytes(data)
        print(f"{len(data):12,}  {name}")
    print(f"Wrote them to {args.out}.")
    return 0
