"""Freezes the game into MicroPython. In MicroPython's ports/rp2, with Python 3.11 or later:

make BOARD=RPI_PICO FROZEN_MANIFEST=/path/to/pocket21/frozen/manifest.py
"""

# ruff: noqa: F821
include("$(PORT_DIR)/boards/manifest.py")
package("pocket21", base_path="../firmware")
module("main.py")
module("pocket21_choice.py")
