"""Puts MicroPython on a board that waits in BOOTSEL mode, and finds the port that comes of it."""

import os
import sys
import time
from pathlib import Path

import serial
from rich.prompt import Confirm, Prompt

from ...errors import UserError
from ..port import ports
from ..port.models import MODELS, Model, models_with
from ..port.ports import Drive
from . import uf2

PORT_SECONDS = 30.0
OVERWRITES = (
    "This overwrites the program in the board's flash. If that is MicroPython for the same board, "
    "its files and saved games stay. Otherwise whatever is on it may be lost."
)


def choose_drive(folder: Path | None) -> Drive:
    """The one that was named, or the only one there is."""
    if folder:
        if named := ports.drive_at(folder):
            return named
        raise UserError(f"{folder} is not a Pico's BOOTSEL drive: no INFO_UF2.TXT there says so.")
    drives = ports.bootsel_drives()
    if not drives:
        raise UserError(
            "No board is in BOOTSEL mode. Hold BOOTSEL while you plug it in, or name its drive "
            "with --drive. If it has MicroPython already, leave out --uf2."
        )
    if len(drives) > 1:
        choices = "".join(f'\n  --drive "{drive.path}"' for drive in drives)
        raise UserError(f"Found {len(drives)} boards in BOOTSEL mode. Choose one:{choices}")
    if not drives[0].path.is_dir():
        raise UserError(
            f"The board's {drives[0].chip.drive} drive is not mounted. Run `udisksctl mount -b "
            f"{drives[0].path}`, or mount it yourself and name the folder with --drive."
        )
    return drives[0]


def install_micropython(
    drive: Drive, file: Path | None, board: str | None, agreed: bool, port: str | None
) -> str:
    """Returns the board's serial port, which is `port` if that is given."""
    print(f"Found an {drive.chip.name} board in BOOTSEL mode at {drive.path}.")
    model = MODELS[board] if board else None
    if model and model.chip != drive.chip:
        choices = " or ".join(models_with(drive.chip))
        raise UserError(f"A {model.name} has an {model.chip.name}. Give --board {choices}.")
    if file:
        firmware = uf2.parse(str(file), file.read_bytes())
        _check(firmware, drive, model)
        # Without a terminal, having named MicroPython's file is consent.
        agreed = agreed or (firmware.is_micropython and not _can_ask())
        _agree(f"Install {file}, {_describe(firmware)}", agreed)
    else:
        model = model or _ask_model(drive)
        _agree(f"Download and install {model.download}", agreed)
        firmware = uf2.latest_for(model)
        _check(firmware, drive, model)
    others = set(ports.usb_ports())
    print("Copying it, and waiting for the board to start it.", flush=True)
    complaint = _copy(firmware, drive)
    return _wait_for_port(port, others, complaint, firmware)


def _check(firmware: uf2.Uf2, drive: Drive, model: Model | None) -> None:
    if firmware.chip != drive.chip:
        cause = f"is for the {firmware.chip.name}, and this board has an {drive.chip.name}"
    elif model and firmware.model and firmware.model != model:
        cause = f"is for the {firmware.model.name}, not the {model.name}"
    else:
        return
    right = [model] if model else models_with(drive.chip).values()
    pages = " or ".join(f"{each.page} ({each.name})" for each in right)
    raise UserError(f"{firmware.name} {cause}. The right one is at {pages}.")


def _describe(firmware: uf2.Uf2) -> str:
    if not firmware.is_micropython:
        return "which does not look like MicroPython"
    board = firmware.model.name if firmware.model else f"board with an {firmware.chip.name}"
    return f"which is MicroPython for a {board}"


def _can_ask() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def _ask_model(drive: Drive) -> Model:
    models = models_with(drive.chip)
    plain, wireless = models.values()
    print(
        f"A {plain.name} and a {wireless.name} look the same from here. The W has a metal shield "
        "beside its chip. For another maker's board, give its own file with --uf2."
    )
    if not _can_ask():
        raise UserError(f"Say which it is with --board {' or '.join(models)}, or give --uf2 FILE.")
    try:
        return models[Prompt.ask("Which is it?", choices=list(models), case_sensitive=False)]
    except EOFError:
        raise UserError("Nothing was changed.") from None


def _agree(plan: str, agreed: bool) -> None:
    print(OVERWRITES)
    if agreed:
        print(f"{plan}: going ahead.", flush=True)
        return
    print(f"{plan}?")
    if not _can_ask():
        raise UserError("Add --yes to agree, or give MicroPython with --uf2. Nothing was changed.")
    try:
        if Confirm.ask("Go ahead?", default=False):
            return
    except EOFError:
        pass
    raise UserError("Nothing was changed.")


def _copy(firmware: uf2.Uf2, drive: Drive) -> OSError | None:
    """The board leaves as the last block arrives, so an error from then on may mean nothing."""
    target = (drive.path / "firmware.uf2").open("wb")
    try:
        with target:
            target.write(firmware.data)
            target.flush()
            os.fsync(target.fileno())
    except OSError as error:
        return error
    return None


def _wait_for_port(
    port: str | None, others: set[str], complaint: OSError | None, firmware: uf2.Uf2
) -> str:
    """A port is listed a moment before it may be opened."""
    deadline = time.monotonic() + PORT_SECONDS
    while True:
        new = [device for device in ports.usb_ports() if device not in others]
        found = port or next(iter(new), None)
        if found and _opens(found):
            return found
        if time.monotonic() >= deadline:
            break
        time.sleep(0.2)
    if found and not complaint:
        return found  # connecting will say why it does not open
    if complaint:
        raise UserError(
            f"The copy failed ({complaint.strerror}). Plug the board in again with BOOTSEL held, "
            "and run this again."
        )
    if not firmware.is_micropython:
        raise UserError(
            f"{firmware.name} was copied, but it did not start MicroPython. Plug the board in "
            "again with BOOTSEL held, and run `pocket21 flash` without --uf2."
        )
    raise UserError(
        f"MicroPython was copied, but no serial port came within {PORT_SECONDS:.0f} seconds. "
        "Unplug the board, plug it in without BOOTSEL, and run `pocket21 flash`. If the drive "
        "comes back by itself, the file was not the one for this board."
    )


def _opens(port: str) -> bool:
    try:
        serial.serial_for_url(port, exclusive=True).close()
    except (OSError, ValueError):
        return False
    return True
