"""Freezes the game into MicroPython. In MicroPython's ports/rp2:

make BOARD=RPI_PICO FROZEN_MANIFEST=/path/to/pocket21/firmware/manifest.py
"""

# ruff: noqa: F821
# The port's own manifest is not included, because frozen/_boot.py takes the place of its _boot.py.
module("rp2.py", base_path="$(PORT_DIR)/modules")
include("$(MPY_DIR)/extmod/asyncio")
freeze("frozen")
package("pocket21")
