"""Play Pocket21 in this terminal: the real firmware on a virtual board.

Keys: 0-9, Y (YES), N (NO), Enter, Backspace (CLEAR), H (HELP), R (RESET); Q quits.
The game saves itself at every move. It fits a terminal of 66x20, and is sharper from 130x36.

Examples:
  pocket21 play
  pocket21 play --data demo --seed 7    saves of its own, and the same cards each time
  pocket21 play --oled                  also on an SSD1306 wired to this Raspberry Pi
  pocket21 play --oled --bus 3 --address 0x3D
"""

import argparse
import os
from contextlib import ExitStack
from pathlib import Path

from pocket21.app import App
from pocket21.saving.store import FOLDER

from .. import paths
from ..board.backups import flash_folder
from ..errors import UserError
from ..hosts import oled
from ..hosts.terminal import session
from ..hosts.virtual.board import VirtualBoard

_CAUSES = {
    "FLASH FULL": "the disk is full",
    "NEWER SAVE": "a later release wrote these saves",
    "NO ACCESS": "there is no permission for one of the files",
    "READ ONLY": "the disk is read-only",
    "READ FAULT": "one of the files cannot be read",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--data", type=Path, metavar="DIR", help="where to save (default: your data folder)"
    )
    parser.add_argument("--seed", help="any text; with new saves, a seed repeats its cards")
    real = parser.add_argument_group("a real display, through Adafruit's driver")
    real.add_argument("--oled", action="store_true", help="show the game on a 128x64 SSD1306")
    real.add_argument("--bus", type=int, metavar="N", help="use /dev/i2c-N (implies --oled)")
    real.add_argument(
        "--address", type=_address, metavar="HEX", help="default: 0x3C or 0x3D (implies --oled)"
    )


def run(args: argparse.Namespace) -> int:
    folder = args.data or paths.data_folder()
    with ExitStack() as stack:
        display = None
        if args.oled or args.bus is not None or args.address is not None:
            display = stack.enter_context(oled.connect(args.bus, args.address))
        terminal = session.open_terminal()
        stack.enter_context(flash_folder.claim(folder))
        flash_folder.require_writable(folder)
        game = _Game(args.seed)
        board = VirtualBoard(str(folder))
        board.plug_usb()
        board.power_on(game.start)
        stack.callback(game.require_saved, folder)  # however it ends
        session.play(terminal, board, display)
    if any(folder.glob(f"{FOLDER}/*/*")):
        print(f"Saved in {folder}. Your games and progress will be there next time.")
    return 0


class _Game:
    """The app that runs now. The firmware starts another after a crash."""

    def __init__(self, seed: str | None) -> None:
        self._seed = seed
        self._app: App | None = None  # None while nothing is meant to be saved

    def start(self, saves: str, noise: bytes) -> App:
        app = (
            App(saves, noise) if self._seed is None else _SeededApp(saves, os.fsencode(self._seed))
        )
        app.session.has_key_setup = False  # A keyboard's keys cannot be wired the wrong way.
        self._app = app if saves else None
        return app

    def require_saved(self, folder: Path) -> None:
        if not self._app:
            cause = f"the game crashed, as {folder / FOLDER / 'crash.log'} tells"
        elif fault := self._app.saves.fault():
            cause = flash_folder.obstacle(folder) or _CAUSES.get(fault, "a file cannot be written")
        else:
            return
        raise UserError(
            f"The last moves were not saved: {cause}. {folder} has what was saved before."
        )


class _SeededApp(App):
    def stir(self, number: int) -> None:
        """The timing of keys must not change the cards."""


def _address(text: str) -> int:
    try:
        address = int(text, 16)
    except ValueError:
        address = 0
    if not 0x08 <= address <= 0x77:
        raise argparse.ArgumentTypeError(f"{text!r} is not an I2C address such as 0x3C")
    return address
