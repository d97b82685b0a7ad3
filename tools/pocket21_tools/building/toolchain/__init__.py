"""The tools that the deeper tests need, each installed into the cache on first use."""

from .micropython import (
    frozen_firmware,
    later_pico_firmware,
    pico_firmware,
    ready_pico_firmware,
    unix_micropython,
)
from .mpy_cross import MPY_CROSS_VERSIONS, mpy_cross_program
from .npm import npm_package, rp2040js

__all__ = [
    "MPY_CROSS_VERSIONS",
    "frozen_firmware",
    "later_pico_firmware",
    "mpy_cross_program",
    "npm_package",
    "pico_firmware",
    "ready_pico_firmware",
    "rp2040js",
    "unix_micropython",
]
