"""Reads and edits pocket21.cfg. An edit changes values, and keeps every comment in its place."""

import json
import re

from pocket21 import wiring, wiring_text

from ...errors import UserError
from ..port.files import BoardFiles
from .pins import pin_name

PINS = ("sda", "scl", "rows", "columns", "piezo", "reset", "power_off")
NAMES: tuple[str, ...] = ("sda", "scl", "rows", "columns", "piezo", "display", "rotation")
NAMES += ("reset", "light_sleep", "battery", "bus_khz", "power_off")

_LINE = re.compile(r"(?P<setting>[^#;\r\n]*?)(?P<comment>[ \t]*[#;][^\r\n]*)?(?P<end>\r\n?|\n)")


def read(board: BoardFiles) -> bytes:
    return board.read_all(wiring.FILE).get(wiring.FILE, b"")


def parse(data: bytes) -> tuple[wiring.Wiring, list[str]]:
    """What the firmware makes of the file, and the mistakes that it leaves out."""
    return wiring_text.read([wiring_text.decode(data)], wiring.Wiring)


def edit(data: bytes, changes: dict[str, str], from_defaults: bool = False) -> bytes:
    """Raises UserError unless the firmware would take every line of the result."""
    text = _text(data)
    ending = "\r\n" if "\r\n" in text else "\n"
    if text and not text.endswith(("\r", "\n")):
        text += ending
    wanted = {name: f"{name} = {' '.join(value.split())}" for name, value in changes.items()}
    missing = dict(wanted)

    def edited(line: re.Match[str]) -> str:
        name, comment = _name(line["setting"]), line["comment"] or ""
        if name in wanted:
            missing.pop(name, None)
            return wanted[name] + comment + line["end"]
        if from_defaults and line["setting"].strip():
            return f"# {line[0]}" if comment else ""
        return line[0]

    text = _LINE.sub(edited, text)
    text += "".join(line + ending for line in missing.values())
    result = text.encode("utf-8", "surrogateescape")
    if problems := parse(result)[1]:
        lines = wiring_text.decode(result).splitlines()
        listed = "".join(f"\n  {_quote(problem, lines)}" for problem in problems)
        raise UserError(
            f"That would not work, so nothing was changed:{listed}\n"
            f"Give those settings other values, or change the file: mpremote edit {wiring.FILE}"
        )
    return result


def describe(data: bytes) -> dict[str, str]:
    """Each setting's value, as a builder would name it."""
    pins, _ = parse(data)
    return {name: _spell(name, getattr(pins, name)) for name in NAMES}


def differences(old_data: bytes, new_data: bytes) -> list[str]:
    old, new = describe(old_data), describe(new_data)
    return [f"{name}: {old[name]} -> {new[name]}" for name in NAMES if old[name] != new[name]]


def _spell(name: str, value: int | str | tuple[int, ...] | None) -> str:
    if isinstance(value, tuple):
        return ", ".join(map(pin_name, value))
    if isinstance(value, int) and name in PINS:
        return pin_name(value)
    return "none" if value is None else str(value)


def _text(data: bytes) -> str:
    """Bytes of an unknown code page pass through unchanged."""
    try:
        return data.decode(json.detect_encoding(data), "surrogateescape")
    except UnicodeError:
        raise UserError(
            f"{wiring.FILE} mixes two encodings, so nothing was changed. Save it as UTF-8. "
            f"`mpremote edit {wiring.FILE}` opens it, and `mpremote rm :{wiring.FILE}` removes it."
        ) from None


def _name(setting: str) -> str:
    match = re.search(r"[\w-]+", setting, re.ASCII)
    return match[0].lower().replace("-", "_") if match else ""


def _quote(problem: str, lines: list[str]) -> str:
    """A line's number means nothing in a file that was never written, so show the line."""
    match = re.fullmatch(r"line ([1-9]\d*): (.*)", problem)
    return f"`{lines[int(match[1]) - 1]}`: {match[2]}" if match else problem
