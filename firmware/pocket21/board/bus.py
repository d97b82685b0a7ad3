"""Finding the display on the I2C bus, or the reason why it is not there."""

from machine import I2C, Pin, SoftI2C
from utime import sleep_us

from ..compat import const
from .display import OFF, Display

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..wiring import Wiring

# Each fault's number is also its blink code.
ABSENT = const(2)
SWAPPED = const(3)
HELD_LOW = const(4)
CAUSES = {
    ABSENT: "no display answers on SDA GP%d and SCL GP%d: check its four wires",
    SWAPPED: "the display's SDA and SCL are swapped: SDA goes to GP%d, SCL to GP%d",
    HELD_LOW: "SDA GP%d or SCL GP%d is held low: unplug, and check the display's VCC and GND",
}

SLOWEST_KHZ = const(50)
_PROBE_US = const(1000)  # This is short, so that a stuck bus does not hold up the keys.
_RESET_US = const(20)  # The data sheets ask for 10 at most, both during and after the pulse.
_ADDRESSES = (0x3C, 0x3D)
_BYTE_EDGES = const(18)  # A byte takes nine clocks.


def open_bus(wiring: "Wiring", timeout_us: int = 50_000, khz: int = 0) -> I2C:
    """`timeout_us` holds at 400 kHz, and grows on a slower bus. `khz` overrides the wiring's."""
    khz = khz or wiring.bus_khz
    sda = Pin(wiring.sda)
    scl = Pin(wiring.scl)
    timeout_us = timeout_us * 400 // khz
    return I2C(wiring.sda >> 1 & 1, sda=sda, scl=scl, freq=khz * 1000, timeout=timeout_us)


def open_display(wiring: "Wiring", address: int, khz: int = 0) -> Display:
    return Display(open_bus(wiring, khz=khz), address, wiring.display)


def find_address(wiring: "Wiring", khz: int = 0) -> int:
    """0x3C or 0x3D, or 0 if nothing answers. The display is left dark."""
    if wiring.reset is not None:
        for level in (0, 1):
            Pin(wiring.reset, Pin.OUT, value=level)
            sleep_us(_RESET_US)
    return _probe(open_bus(wiring, _PROBE_US, khz))


def diagnose(wiring: "Wiring") -> int:
    """Why `find_address` failed. This also frees a bus on which the display hangs in mid-byte."""
    sda = Pin(wiring.sda, Pin.IN, Pin.PULL_UP)
    scl = Pin(wiring.scl, Pin.OPEN_DRAIN, Pin.PULL_UP, value=1)
    for edge in range(_BYTE_EDGES):
        scl(edge & 1)
        sleep_us(500 // SLOWEST_KHZ)
    if not (sda() and scl()):
        return HELD_LOW
    crossed = SoftI2C(sda=scl, scl=sda, freq=SLOWEST_KHZ * 1000, timeout=_PROBE_US)
    return SWAPPED if _probe(crossed) else ABSENT


def _probe(bus: I2C) -> int:
    """This makes a real write, because `scan` is bit-banged and can pass where writes fail."""
    for address in _ADDRESSES:
        try:
            bus.writeto(address, OFF)
            return address
        except OSError:
            pass
    return 0
