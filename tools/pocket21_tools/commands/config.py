"""Show or set which pins a board uses, its type of display, and how it saves power.

The settings go into pocket21.cfg on the board, and are checked first. Your comments in that file
stay. Pins are GP numbers.

Examples:
  pocket21 config                                 show them
  pocket21 config --rotation 180
  pocket21 config --display ssd1309 --reset 14
  pocket21 config --display auto                  let the game find the controller again
  pocket21 config --sda 0 --scl 1 --piezo none
  pocket21 config --rows 13,12,11,10 --columns 9,8,7,6
  pocket21 config --defaults --reset-keys         back to the reference wiring and key map
"""

import argparse

from pocket21 import wiring
from pocket21.keys import LAYOUT
from pocket21.saving.store import FOLDER

from ..board.backups import saved_data
from ..board.config import wiring_file
from ..board.port.connection import connect
from ..board.port.files import BoardFiles
from ..board.port.ports import add_port_option
from ..errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_port_option(parser)
    add = parser.add_argument_group("settings").add_argument
    add("--sda", metavar="GP", help="the display's data line")
    add("--scl", metavar="GP", help="the display's clock line")
    add("--rows", metavar="GP,GP,GP,GP", help="the keypad's rows, from the top")
    add("--columns", metavar="GP,GP,GP,GP", help="the keypad's columns, from the left")
    add("--piezo", metavar="GP|none", help="the buzzer")
    add("--display", metavar="auto|sh1106|ssd1306|ssd1315|ssd1309", help="the controller")
    add("--reset", metavar="GP|none", help="the display's RES pin, if it has one")
    add("--rotation", metavar="0|180", help="180 if the display is mounted upside down")
    add("--bus-khz", metavar="400|200|100|50", help="the fastest speed to try for the display")
    add("--power-off", metavar="GP|none", help="the pin by which the board cuts its own supply")
    add("--light-sleep", metavar="on|dark|off", help="stop the clocks between keys, on batteries")
    add("--battery", metavar="vsys|none", help="none if GP29 does not measure the supply")
    add("--defaults", action="store_true", help="first forget all of these")
    add("--reset-keys", action="store_true", help="forget the map that the key set-up learned")


def run(args: argparse.Namespace) -> int:
    options = vars(args)
    changes = {name: options[name] for name in wiring_file.NAMES if options[name] is not None}
    with connect(args.port) as connection:
        board = BoardFiles(connection)
        data = before = wiring_file.read(board)
        if changes or args.defaults:
            data = wiring_file.edit(before, changes, args.defaults)
            _write(board, data)
        if args.reset_keys:
            _reset_keys(board)
    for name, value in wiring_file.describe(data).items():
        print(f"{name:12}{value}")
    _, problems = wiring_file.parse(data)
    for problem in problems:
        print(f"Ignored in {wiring.FILE}: {problem}")
    if changes or args.defaults or args.reset_keys:
        print("Saved, and restarted the game.", *wiring_file.differences(before, data), sep="\n  ")
    return 1 if problems else 0


def _write(board: BoardFiles, data: bytes) -> None:
    if data.strip():
        board.write(wiring.FILE, data)
        board.verify({wiring.FILE: data}, wiring.FILE)
    else:
        board.remove(wiring.FILE)


def _reset_keys(board: BoardFiles) -> None:
    saves = board.read_all(FOLDER)
    if saved_data.has_newer_settings(saves):
        raise UserError("A later release wrote the board's key map. Reset it with that one.")
    _, flipped = saved_data.mounting(saves)
    for name, data in saved_data.remount(saves, LAYOUT, flipped).items():
        board.write(name, data)
