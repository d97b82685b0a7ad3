"""Edits pocket21.cfg, keeping the builder's other lines and comments."""

import re

from pocket21 import wiring

from ...errors import UserError
from ..port.files import BoardFiles
from .pins import pin_name

NAMES: tuple[str, ...] = ("sda", "scl", "rows", "columns", "piezo", "display", "rotation")
NAMES += ("reset", "light_sleep", "battery", "bus_khz", "power_off")


def read(board: BoardFiles) -> str:
    return wiring.decode(read_bytes(board))


def read_bytes(board: BoardFiles) -> bytes:
    return board.read_all(wiring.FILE).get(wiring.FILE, b"")


def edit(text: str, changes: dict[str, str]) -> str:
    return edit_bytes(text.encode(), changes).decode()


def edit_bytes(data: bytes, changes: dict[str, str]) -> bytes:
    """Raises UserError unless the firmware would take every line of the result."""
    if b"\0" in data:  # UTF-16, which new lines could not join
        data = wiring.decode(data).encode()
    kept = [line for line in data.splitlines() if _name(wiring.decode(line)) not in changes]
    added = [f"{name} = {' '.join(value.split())}".encode() for name, value in changes.items()]
    result = b"".join(line + b"\n" for line in kept + added)
    text = wiring.decode(result)
    _, problems = wiring.parse(text)
    if problems:
        listed = "".join(f"\n  {_quote(problem, text.splitlines())}" for problem in problems)
        raise UserError(
            f"That would not work, so nothing was changed:{listed}\n"
            "--defaults starts again from the reference wiring."
        )
    return result


def describe(pins: wiring.Wiring) -> list[str]:
    values = {
        "sda": pin_name(pins.sda),
        "scl": pin_name(pins.scl),
        "rows": ", ".join(map(pin_name, pins.rows)),
        "columns": ", ".join(map(pin_name, pins.columns)),
        "piezo": "none" if pins.piezo is None else pin_name(pins.piezo),
        "display": pins.display,
        "rotation": pins.rotation,
        "reset": "none" if pins.reset is None else pin_name(pins.reset),
        "light_sleep": pins.light_sleep,
        "battery": pins.battery,
        "bus_khz": pins.bus_khz,
        "power_off": "none" if pins.power_off is None else pin_name(pins.power_off),
    }
    return [f"{name:8} {value}" for name, value in values.items()]


def _name(line: str) -> str:
    match = re.match(r"[^\w#;]*(\w+)", line.replace("-", "_"))
    return match[1].lower() if match else ""


def _quote(problem: str, lines: list[str]) -> str:
    """A line's number means nothing in a file that was never written, so show the line."""
    match = re.fullmatch(r"line ([1-9]\d*): (.*)", problem)
    return f"`{lines[int(match[1]) - 1]}`: {match[2]}" if match else problem
