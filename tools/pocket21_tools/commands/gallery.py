"""Draw the manual's animation and its sheets of screens from the real firmware.

examples:
  pocket21 gallery docs/images
  pocket21 gallery --all screens     also every recorded screen, each in a file of its own
"""

import argparse
from pathlib import Path

from ..dev.gallery import SHEETS, demo, on_glass, sheet
from ..dev.scenes.everything import recorded_frames


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="where the pictures go")
    parser.add_argument("--all", action="store_true", help="also write every recorded screen")


def run(args: argparse.Namespace) -> int:
    pictures = {name: sheet(scenes) for name, scenes in SHEETS.items()}
    if args.all:
        pictures |= {f"screen-{name}": on_glass(frame) for name, frame in recorded_frames().items()}
    args.folder.mkdir(parents=True, exist_ok=True)
    for name, picture in pictures.items():
        picture.quantize(4).save(args.folder / f"{name}.png", optimize=True)
    frames, durations = zip(*demo(), strict=True)
    frames[0].save(args.folder / "demo.gif", append_images=frames[1:], duration=durations, loop=0)
    print(f"Wrote {len(pictures) + 1} pictures to {args.folder}")
    return 0
