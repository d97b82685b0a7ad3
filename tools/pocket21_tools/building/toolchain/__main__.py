"""Install the tools that the MicroPython and emulator tests need, and print where they are."""

import argparse
import sys
from collections.abc import Callable

from ...errors import UserError
from . import (
    MPY_CROSS_VERSIONS,
    frozen_firmware,
    later_pico_firmware,
    mpy_cross_program,
    pico_firmware,
    rp2040js,
    unix_micropython,
)

TOOLS: dict[str, Callable[[], object]] = {
    "unix": unix_micropython,
    "pico": lambda: pico_firmware(install_compiler=True),
    "later-pico": lambda: later_pico_firmware(install_compiler=True),
    "frozen": lambda: frozen_firmware(install_compiler=True),
    "rp2040js": rp2040js,
    "mpy-cross": lambda: " ".join(str(mpy_cross_program(each)) for each in MPY_CROSS_VERSIONS),
}

parser = argparse.ArgumentParser(
    prog="python -m pocket21_tools.building.toolchain", description=__doc__
)
parser.add_argument("--only", choices=TOOLS, action="append", help="default: all of them")
try:
    for name in parser.parse_args().only or TOOLS:
        print(f"{name}: {TOOLS[name]()}", flush=True)
except UserError as error:
    sys.exit(f"pocket21: {error}")
