"""The `pocket21` command: picks a subcommand, and turns faults into messages and exit codes."""

import argparse
import importlib
import io
import os
import sys
from typing import Any

from pocket21 import VERSION

from .errors import UserError

COMMANDS = {
    "play": "play in this terminal, or on an OLED wired to this computer",
    "web": "play in a browser, or write the page as a static site",
    "emulate": "rehearse on an emulated Pico, with real MicroPython",
    "flash": "install the game on a Pico",
    "config": "show or set a board's pins, display type and rotation",
    "doctor": "check a board's wiring and say what is wrong",
    "backup": "copy a board's saved games to a file",
    "restore": "put a backup on a board",
    "replay": "run scenarios of keys and print the table after each",
    "chart": "print or draw the strategy card for any rules",
    "simulate": "measure the player's edge over many rounds",
}
FOR_CONTRIBUTORS = {
    "bench": "measure the firmware's speed and memory",
    "gallery": "draw the manual's pictures from the firmware",
    "release": "write the UF2 and all else that a maker downloads",
}

EPILOG = """\
commands for contributors:
{}

examples:
  pocket21 play            play now, with no hardware
  pocket21 flash           install on the Pico that is plugged in
  pocket21 chart --help    every command has its own help

exit status: 0 done, 1 failed, 2 wrong usage, 130 interrupted""".format(
    "\n".join(f"    {name:<10}{summary}" for name, summary in FOR_CONTRIBUTORS.items())
)


def build_parser(chosen: str | None) -> argparse.ArgumentParser:
    """Only the chosen command is imported, which keeps start-up quick."""
    layout = argparse.RawDescriptionHelpFormatter
    parser = argparse.ArgumentParser(
        prog="pocket21",
        description="Tools for the Pocket21 blackjack handheld.",
        epilog=EPILOG,
        formatter_class=layout,
    )
    parser.add_argument("--version", action="version", version=f"pocket21 {VERSION}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in (COMMANDS | FOR_CONTRIBUTORS).items():
        listed: dict[str, Any] = {"help": summary} if name in COMMANDS else {}
        command = commands.add_parser(name, formatter_class=layout, **listed)
        if name == chosen:
            module = importlib.import_module(f"{__package__}.commands.{name}")
            command.description = module.__doc__
            command.set_defaults(run=module.run)
            module.add_arguments(command)
    return parser


def main(argv: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if argv is None else argv
    _prepare_streams()
    try:
        args = build_parser(arguments[0] if arguments else None).parse_args(arguments or ["-h"])
        status: int = args.run(args)
        sys.stdout.flush()
        return status
    except SystemExit:  # as after --help
        _flush_or_drop_output()
        raise
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        _flush_or_drop_output()  # the reader left, as `head` does
        return 1
    except EOFError:
        message = "standard input ended before the answer"
    except UserError as error:
        message = str(error)
    except FileExistsError as error:
        message = f"{error.filename} is a file, where a folder is needed"
    except OSError as error:
        message = f"{error.filename}: {error.strerror}" if error.filename else str(error)
    _flush_or_drop_output()
    print(f"pocket21: {message}", file=sys.stderr)
    return 1


class _ClosedInput(io.RawIOBase):
    def readable(self) -> bool:
        return True

    def readinto(self, buffer: object) -> int:
        raise UserError("standard input is closed, so there is nothing to read")


def _prepare_streams() -> None:
    """Python gives None for a closed one. Only a command that reads need mind."""
    sys.stdin = sys.stdin or io.TextIOWrapper(io.BufferedReader(_ClosedInput()))
    for name in ("stdout", "stderr"):
        if not getattr(sys, name):
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a legacy code page must not crash a command


def _flush_or_drop_output() -> None:
    """Keeps Python from complaining again as it exits."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
