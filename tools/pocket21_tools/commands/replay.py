"""Run scenarios through the real application, and print the state after each as a line of JSON.

Each input line is a JSON object with "keys", and optionally "cards", "settings", "seed", "name",
"key_ms" and "ask". A bad line, or one of over 1,000,000 characters, prints {"error": ...} and makes
the exit status 1.

examples:
  pocket21 replay hands.jsonl --png frames
  echo '{"keys": "2 1 1 0 ENTER", "cards": "8S 6H 8D"}' | pocket21 replay -
"""

import argparse
import io
import json
import sys
from pathlib import Path
from typing import Any, cast

from ..errors import UserError
from ..hosts.replay.lines import LONGEST_LINE, numbered_lines
from ..hosts.replay.report import run_scenario
from ..hosts.replay.scenario import parse_object, parse_scenario
from ..pictures import frame_image


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE.jsonl", help="the scenarios; - for standard input")
    parser.add_argument(
        "--png", type=Path, metavar="DIR", help="write each last frame as DIR/<line number>.png"
    )


def run(args: argparse.Namespace) -> int:
    status = 0
    with sys.stdin.buffer if args.file == "-" else open(args.file, "rb") as stream:
        if args.png:
            args.png.mkdir(parents=True, exist_ok=True)
        for number, line in numbered_lines(cast(io.BufferedReader, stream)):
            result = _replay(number, line, args.png)
            status |= "error" in result
            print(json.dumps(result), flush=True)
    return status


def _replay(number: int, line: str | None, pictures: Path | None) -> dict[str, Any]:
    echo = {}
    try:
        if line is None:
            raise UserError(f"longer than the limit of {LONGEST_LINE:,} characters")
        fields = parse_object(line)
        if "name" in fields:
            echo["name"] = fields["name"]
        state, frame = run_scenario(parse_scenario(fields))
    except UserError as error:
        return {**echo, "error": f"line {number}: {error}"}
    if pictures:
        frame_image(frame).save(pictures / f"{number}.png")
    return {**echo, **state}
