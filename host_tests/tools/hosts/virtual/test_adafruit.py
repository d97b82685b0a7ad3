"""Adafruit's real driver against the virtual panel: code that we did not write."""

import errno
import itertools
import os
import subprocess
import sys
from types import SimpleNamespace

import pytest

from pocket21_tools.errors import UserError
from pocket21_tools.hosts import oled
from pocket21_tools.hosts.virtual.display import VirtualDisplay
from pocket21_tools.hosts.virtual.panel import Panel

LINUX_BUS = "adafruit_blinka.microcontroller.generic_linux.i2c"
PICTURE = bytes(range(256)) * 4


class AdafruitScreen(oled.Oled):
    """Like `VirtualDisplay`, but through Adafruit's driver. Use it in a `with` statement."""

    def __init__(self):
        self.panel = Panel()
        self._sent = 0
        super().__init__(self._write)

    def show(self, frame):
        """Returns the bytes that it took on the bus, addresses included."""
        self._sent = 0
        self.draw(frame)
        return self._sent

    def _write(self, _address, data):
        self._sent += 1 + len(data)
        self.panel.write(data)


@pytest.mark.slow
def test_every_recorded_screen_is_the_same_through_both_drivers_and_ours_sends_less():
    from pocket21_tools.dev.scenes.everything import recorded_frames

    ours, saved = VirtualDisplay(), []
    with AdafruitScreen() as theirs:
        for name, frame in recorded_frames().items():
            saved.append(theirs.show(frame) - ours.show(frame))
            assert theirs.panel.frame() == ours.panel.frame() == frame, name
    assert min(saved) >= -40  # A whole screen goes as eight pages, where theirs is one window.
    assert sum(saved) > 200 * len(saved)


def test_its_bytes_are_counted_with_their_addresses():
    with AdafruitScreen() as screen:
        assert screen.show(b"\xff" * 8 + bytes(1016)) == 24
        assert screen.show(bytes(1023) + b"\x80") == 1040
        assert screen.show(bytes(1023) + b"\x80") == 0


def wire(monkeypatch, address, writes=10**9):
    """A stand-in for Linux's bus, with a panel that takes so many writes."""
    panel, count = Panel(), itertools.count()

    def writeto(to, data):
        if to != address or next(count) >= writes:
            raise OSError(121, "Remote I/O error")
        panel.write(data)

    bus = SimpleNamespace(writeto=writeto)
    monkeypatch.setitem(sys.modules, LINUX_BUS, SimpleNamespace(I2C=lambda number: bus))
    return panel


def test_a_real_display_is_found_drawn_dimmed_and_left_dark(monkeypatch):
    panel = wire(monkeypatch, 0x3D)
    with oled.connect(1, None) as display:
        display.draw(PICTURE, 40)
        assert (panel.frame(), panel.contrast) == (PICTURE, 40)
    assert not panel.on


def test_no_display_is_said(monkeypatch):
    wire(monkeypatch, 0x3D)
    with pytest.raises(UserError, match=r"no display answers at 0x3C\. Check VCC"):
        oled.connect(1, 0x3C)


def test_a_display_that_comes_loose_is_said(monkeypatch):
    wire(monkeypatch, 0x3C, writes=40)
    with pytest.raises(UserError, match="stopped answering"), oled.connect(1, None) as display:
        for level in range(20):
            display.draw(bytes([level]) + bytes(1023))


@pytest.mark.parametrize(
    ("error", "message"),
    [
        (NotImplementedError("Board not supported"), "No I2C bus.*raspi-config"),
        (RuntimeError("MCP2221 found no device"), r"No I2C bus was found \(MCP2221"),
        (PermissionError(errno.EACCES, "denied", "/dev/i2c-1"), "No permission to use /dev/i2c-1"),
    ],
)
def test_no_bus_is_said(monkeypatch, error, message):
    def fail():
        raise error

    monkeypatch.setitem(sys.modules, "board", SimpleNamespace(I2C=fail))
    with pytest.raises(UserError, match=message):
        oled.connect(None, None)


# A new process, since Blinka looks at the computer once. Only Linux's bus is a stand-in.
ON_A_RASPBERRY_PI = """
import sys
from Adafruit_PureIO import smbus
from adafruit_platformdetect import Detector
from pocket21_tools.hosts import oled
from pocket21_tools.hosts.virtual.panel import Panel

panel, buses = Panel(), []
Detector.get_cpuinfo_field = lambda _, name: {"Hardware": "BCM2835", "Revision": "c03111"}.get(name)
smbus.SMBus.open = lambda _, number: buses.append(number)
smbus.SMBus.write_bytes = lambda _, address, data: panel.write(bytes(data))
sys.modules.update(dict.fromkeys(("gpiod", "lgpio", "RPi")))
oled.connect(None, None).draw(bytes(range(256)) * 4)
print(buses, panel.frame() == bytes(range(256)) * 4)
"""


@pytest.mark.parametrize(
    "forced", [{}, {"BLINKA_FORCECHIP": "BCM2XXX", "BLINKA_FORCEBOARD": "RASPBERRY_PI_5"}], ids=len
)
def test_a_raspberry_pi_needs_no_gpio_library(forced):
    clean = {name: value for name, value in os.environ.items() if not name.startswith("BLINKA_")}
    command = [sys.executable, "-c", ON_A_RASPBERRY_PI]
    done = subprocess.run(command, env=clean | forced, capture_output=True, text=True)
    assert done.stdout == "[1] True\n", done.stderr
