"""Frames through Adafruit's displayio driver, to a real SSD1306."""

import os
from collections.abc import Callable
from contextlib import suppress
from typing import Self

from adafruit_platformdetect import Detector

from ..errors import UserError

ADDRESSES = (0x3C, 0x3D)
NO_OPERATION = b"\x00\xe3"
RASPBERRY_PI_BUS = 1  # pins 3 and 5 of the header
NO_BUS = (
    "On a Raspberry Pi, switch I2C on with `sudo raspi-config`. For a USB adapter, set "
    "BLINKA_MCP2221=1 or BLINKA_FT232H=1. On other Linux computers, name the bus with --bus."
)

Write = Callable[[int, bytes], object]  # one I2C transaction: address, data


class Oled:
    """Adafruit's driver allows one display at a time: close this before making another."""

    def __init__(self, write: Write, address: int = ADDRESSES[0]) -> None:
        # The driver needs no pins. Blinka would fail on a computer that it does not know, and
        # on one that it knows, or is told to assume, it would import a GPIO library.
        os.environ.setdefault("BLINKA_OS_AGNOSTIC", "1")
        for forced in ("BLINKA_FORCECHIP", "BLINKA_FORCEBOARD"):
            os.environ.pop(forced, None)
        import displayio
        from adafruit_displayio_ssd1306 import SSD1306
        from i2cdisplaybus import I2CDisplayBus

        self._release = displayio.release_displays
        self._release()
        bus = I2CDisplayBus(_LockableBus(write), device_address=address)
        self._display = SSD1306(bus, width=128, height=64, auto_refresh=False)
        self._bitmap = displayio.Bitmap(128, 64, 2)
        palette = displayio.Palette(2)
        palette[0], palette[1] = 0x000000, 0xFFFFFF
        group = displayio.Group()
        group.append(displayio.TileGrid(self._bitmap, pixel_shader=palette))
        self._display.root_group = group
        self._display.refresh()
        self._display.refresh()  # the driver sends its first two frames whole
        self._shown = bytes(1024)
        self._contrast = 255

    def draw(self, frame: bytes | bytearray, contrast: int = 255) -> None:
        """Touches only the pixels that changed, which is the driver's best case."""
        for index, (old, new) in enumerate(zip(self._shown, frame, strict=True)):
            for bit in range(8 if old != new else 0):
                if (old ^ new) >> bit & 1:
                    self._bitmap[index % 128, index // 128 * 8 + bit] = new >> bit & 1
        self._shown = bytes(frame)
        self._display.refresh()
        if contrast != self._contrast:
            self._contrast = contrast
            self._display.brightness = contrast / 255

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(OSError, RuntimeError):  # it may be gone, which is why we are leaving
            self._display.sleep()
        self._release()


def connect(bus_number: int | None, address: int | None) -> Oled:
    """The display on a real bus: Linux's /dev/i2c-N, or the one that Blinka finds."""
    write = _open_bus(bus_number)
    candidates = ADDRESSES if address is None else (address,)

    def checked_write(to: int, data: bytes) -> None:
        try:
            write(to, data)
        except (OSError, RuntimeError) as error:
            raise DisplayLostError(f"The display stopped answering ({error}).") from None

    for candidate in candidates:
        with suppress(DisplayLostError):
            checked_write(candidate, NO_OPERATION)
            return Oled(checked_write, candidate)
    tried = " or ".join(f"0x{candidate:02X}" for candidate in candidates)
    raise UserError(
        f"The I2C bus works, but no display answers at {tried}. "
        "Check VCC, GND, SDA and SCL against the labels on the module."
    )


class DisplayLostError(UserError, RuntimeError):
    def __str__(self) -> str:
        return f"{self.args[0]} Check its wires and start again; the game is saved."


def _open_bus(number: int | None) -> Write:
    try:
        if number is None and Detector().board.any_raspberry_pi:
            number = RASPBERRY_PI_BUS  # Blinka's `board` would need a GPIO library there
        if number is None:
            import board

            bus = board.I2C()
            bus.try_lock()
        else:
            from adafruit_blinka.microcontroller.generic_linux.i2c import I2C

            bus = I2C(number)
    except PermissionError as error:
        raise UserError(
            f"No permission to use {error.filename or 'the I2C bus'}. "
            "Run `sudo usermod -aG i2c $USER`, then log in again."
        ) from None
    except Exception as error:  # Blinka has a different exception for each kind of computer
        unknown = isinstance(error, NotImplementedError | AttributeError)
        cause = "Blinka knows of none on this computer" if unknown else " ".join(str(error).split())
        raise UserError(f"No I2C bus was found ({cause}). {NO_BUS}") from None
    write: Write = bus.writeto
    return write


class _LockableBus:
    """The little of `busio.I2C` that the driver uses."""

    def __init__(self, write: Write) -> None:
        self._write = write
        self._locked = False

    def try_lock(self) -> bool:
        was_free, self._locked = not self._locked, True
        return was_free

    def unlock(self) -> None:
        self._locked = False

    deinit = unlock

    def writeto(self, address: int, buffer: bytearray) -> None:
        self._write(address, bytes(buffer))
