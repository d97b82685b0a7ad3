"""Rehearse with no parts: real MicroPython on an emulated Pico, in this terminal.

It starts blank, like a new Pico. It shows a port, which you give to `flash`, `doctor`, `backup` or
mpremote in another terminal. The keys are those of `play`, and Q quits.

Examples:
  pocket21 emulate --uf2 RPI_PICO.uf2
  pocket21 emulate --uf2 RPI_PICO.uf2 --flash my-pico.img    keeps its files for next time
  pocket21 flash --port socket://127.0.0.1:40123             with the port that it shows
"""

import argparse
import sys
import time
from contextlib import ExitStack
from pathlib import Path

from ..board.port.models import MODELS, model_named_in
from ..building.toolchain.micropython import ready_pico_firmware
from ..emulator import flash_file, images, in_terminal
from ..emulator.live import LivePico
from ..errors import UserError
from ..hosts.terminal import session

PICO = MODELS["pico"]
GET_ONE = f"Download the UF2 from {PICO.page} and name it with --uf2 FILE."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--uf2",
        type=Path,
        metavar="FILE",
        help="MicroPython for the Pico, or Pocket21's own UF2 (default: the toolchain's build)",
    )
    parser.add_argument(
        "--flash", type=Path, metavar="FILE", help="keep the board's files here (default: nowhere)"
    )


def run(args: argparse.Namespace) -> int:
    firmware = _micropython(args.uf2)
    terminal = session.open_terminal() if session.has_terminal() else None
    ending = "The board's files are gone. --flash FILE would keep them."
    with ExitStack() as stack:
        pico = stack.enter_context(LivePico(firmware))
        if args.flash:
            stack.enter_context(flash_file.claim(args.flash))
            stack.callback(pico.close)  # It must stop writing before the file is let go.
            ending = f"The board's files are kept in {args.flash}."
        pico.switch_on(args.flash)
        stack.callback(print, ending)
        print(f"The emulated Pico is on {pico.port}")
        print(f"For its REPL: mpremote connect {pico.repl_port} repl", flush=True)
        if terminal:
            in_terminal.play(terminal, pico)
            return 0
        print("With no terminal, it has no display or keys. Ctrl-C ends it.", file=sys.stderr)
        while True:
            time.sleep(session.FRAME_SECONDS)
            pico.catch_up()


def _micropython(named: Path | None) -> Path:
    """Any other program could take the flash for its own, and wipe the board's files."""
    path = named or ready_pico_firmware()
    if not path:
        raise UserError(f"The emulator needs MicroPython for the Pico. {GET_ONE}")
    if model_named_in(images.firmware_image(path).decode("latin-1")) != PICO:
        raise UserError(f"{path} is not MicroPython for the plain Pico. {GET_ONE}")
    return path
