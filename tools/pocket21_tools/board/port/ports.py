"""Finds the board among the serial ports and drives, and explains a port that will not open."""

import argparse
import errno
import glob
import string
import sys
from dataclasses import dataclass
from pathlib import Path

import serial
from serial.tools import list_ports

from ...errors import UserError
from .models import CHIPS, Chip, how_to_install, where_to_get

RASPBERRY_PI = 0x2E8A
MICROPYTHON_PRODUCT = 0x0005
# USB ids that other programs on a Pico have: the C SDK's two, and CircuitPython's.
NOT_MICROPYTHON = {(RASPBERRY_PI, 0x000A), (RASPBERRY_PI, 0x0009), (0x239A, 0x80F4)}
INSTALL_MICROPYTHON = how_to_install()
MOUNT_PLACES = ("/Volumes", "/media", "/media/*", "/run/media/*", "/mnt")
BY_LABEL = "/dev/disk/by-label"  # where Linux lists a drive, mounted or not


@dataclass(frozen=True)
class Drive:
    """What a board in BOOTSEL mode shows."""

    path: Path
    chip: Chip


def add_port_option(parser: argparse._ActionsContainer) -> None:
    parser.add_argument(
        "--port", help="the board's serial port, such as /dev/ttyACM0 or COM3 (default: find it)"
    )


def usb_ports() -> list[str]:
    return sorted(port.device for port in list_ports.comports() if port.vid is not None)


def micropython_ports() -> list[str]:
    return sorted(
        port.device
        for port in list_ports.comports()
        if (port.vid, port.pid) == (RASPBERRY_PI, MICROPYTHON_PRODUCT)
        or port.manufacturer == "MicroPython"
    )


def find_port() -> str:
    """The one Pico with MicroPython. No port is opened, so other devices are not disturbed."""
    boards = micropython_ports()
    if len(boards) == 1:
        return boards[0]
    if boards:
        choices = "".join(f"\n  --port {device}" for device in boards)
        raise UserError(f"Found {len(boards)} boards. Unplug the others, or choose one:{choices}")
    if waits_in_bootsel():
        chip = next((drive.chip for drive in bootsel_drives()), None)
        raise UserError(
            "The board is in BOOTSEL mode. If it has MicroPython, plug it in again without the "
            f"button. If not, run `pocket21 flash`, or copy {where_to_get(chip)}."
        )
    usb = sorted(port for port in list_ports.comports() if port.vid is not None)
    for port in usb:
        if (port.vid, port.pid) in NOT_MICROPYTHON:
            raise UserError(
                f"The board on {port.device} does not run MicroPython. {INSTALL_MICROPYTHON}"
            )
        if port.vid == RASPBERRY_PI or "Pico" in (port.product or ""):
            raise UserError(
                f"The board on {port.device} has USB ids of its own, which do not say what it "
                f"runs. If that is MicroPython, add --port {port.device}"
            )
    others = "".join(f"\n  --port {port.device}    ({port.description})" for port in usb)
    raise UserError(
        "No board found. Plug the Pico in with a USB cable that carries data; many only charge. "
        "A Pico has no serial port before it has MicroPython, nor while its boot.py runs. "
        + INSTALL_MICROPYTHON
        + (f"\nIf it is one of these, name it:{others}" if others else "")
    )


def waits_in_bootsel() -> bool:
    return bool(bootsel_drives())


def bootsel_drives() -> list[Drive]:
    """Those that are mounted, or if there is none, the devices of those that are not."""
    if sys.platform == "win32":
        lettered = (drive_at(Path(f"{letter}:/")) for letter in string.ascii_uppercase[2:])
        return [drive for drive in lettered if drive]
    # A second drive of the same name gets a number after it.
    folders = (
        Path(path)
        for chip in CHIPS
        for place in MOUNT_PLACES
        for path in sorted(glob.glob(f"{place}/{chip.drive}*"))
    )
    return [drive for drive in map(drive_at, folders) if drive] or [
        Drive(Path(path), chip) for chip in CHIPS for path in glob.glob(f"{BY_LABEL}/{chip.drive}")
    ]


def drive_at(folder: Path) -> Drive | None:
    """Other makers' bootloaders have an INFO_UF2.TXT too, and a stale mount point has none."""
    try:
        about = (folder / "INFO_UF2.TXT").read_bytes()
    except OSError:
        return None
    chips = (chip for chip in CHIPS if f"Board-ID: {chip.drive}".encode() in about)
    return next((Drive(folder, chip) for chip in chips), None)


def why_closed(port: str) -> str:
    """mpremote keeps the reason to itself, so ask the port once more."""
    try:
        serial.serial_for_url(port, exclusive=True).close()
    except OSError as error:
        return explain(port, error)
    return f"{port} was busy for a moment. Run this again."


def explain(port: str, error: OSError) -> str:
    # On Windows pyserial gives only text, and "access is denied" means that the port is taken.
    if error.errno in (errno.EBUSY, errno.EAGAIN) or "PermissionError(" in str(error):
        return (
            f"{port} is busy. Close the program that has it open "
            "(Thonny, mpremote, a serial monitor) and run this again."
        )
    if error.errno in (errno.EACCES, errno.EPERM):
        return (
            f"No permission to open {port}. Join the group that owns it, usually with "
            "`sudo usermod -aG dialout $USER` (uucp on Arch), then log out and in again."
        )
    if error.errno == errno.ENOENT or "FileNotFoundError(" in str(error):
        return f"There is no port {port}. Plug the board in, or leave out --port to have it found."
    return (
        f"Cannot use {port} as a serial port ({error}). Leave out --port to have the board found."
    )
