"""Reads the text of pocket21.cfg. It is in memory only while that file is being read."""

from .compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any, BinaryIO

# These three limits let a file of any size be read on a small heap.
_PIECE_BYTES = const(128)
_LONGEST_LINE = const(200)  # A comment may go on beyond this.
_MOST_PROBLEMS = const(10)
_CHOICES: "dict[str, tuple[object, ...]]" = {
    "display": ("auto", "ssd1309", "ssd1315", "ssd1306", "sh1106"),
    "rotation": (0, 180),
    "light_sleep": ("on", "dark", "off"),
    "battery": ("vsys", "none"),
    "bus_khz": (400, 200, 100, 50),
}
_LAST_PIN = const(28)
_INNER_PINS = (23, 24, 25)  # The Pico uses these itself.
_OPTIONAL_PINS = ("piezo", "reset", "power_off")


def decode(data: bytes, start: bytes = b"") -> str:
    """The ASCII in a file of any usual encoding. All else, byte-order marks too, is a space.

    For a later piece of a file, `start` is the first piece, which shows the encoding.
    """
    start = start or data
    codes: bytes | list[int] = data
    if 0 in list(start[:4]) or start[:2] in (b"\xff\xfe", b"\xfe\xff"):
        high = start[0] not in (0, 0xFE)  # This tells the byte order of UTF-16.
        codes = [data[i + high] << 8 | data[i + 1 - high] for i in range(0, len(data) - 1, 2)]
    return bytes(c if 32 < c < 127 or c in (10, 13) else 32 for c in codes).decode()


def pieces_of(file: "BinaryIO") -> "Iterator[str]":
    start = data = file.read(_PIECE_BYTES)
    while data:
        yield decode(data, start)
        data = file.read(_PIECE_BYTES)


def _lines(pieces: "Iterable[str]") -> "Iterator[str]":
    rest = last = ""
    for piece in pieces:
        # A piece may end in the midst of a CR LF.
        text = piece[1:] if last == "\r" and piece[:1] == "\n" else piece
        last = piece[-1:]
        lines = (rest + text).replace("\r\n", "\n").replace("\r", "\n").split("\n")
        rest = lines.pop()[: _LONGEST_LINE + 1]
        yield from lines
    yield rest


def read(pieces: "Iterable[str]", kind: "type[Any]") -> "tuple[Any, list[str]]":
    """A wiring that can always be used, and the mistakes that were left out of it.

    `kind` is its class, whose attributes are the defaults.
    """
    wiring = kind()
    problems: list[str] = []
    lines = {}
    number = 0
    for line in _lines(pieces):
        number += 1
        line = line.lower().replace(";", "#").split("#")[0]
        for mark in "=:,\"'[]()":
            line = line.replace(mark, " ")
        words = line.split()
        try:
            if len(line) > _LONGEST_LINE:
                raise ValueError("this line is too long")
            if words:
                name = words[0].replace("-", "_")  # The flags of `pocket21 config` have hyphens.
                setattr(wiring, name, _value(name, words[1:]))
                lines[name] = number
        except ValueError as error:
            if len(problems) < _MOST_PROBLEMS:
                problems.append("line %d: %s" % (number, error.args[0]))

    def reject(problem: str, *names: str) -> None:
        problems.append("line %d: %s" % (max(lines.get(name, 0) for name in names), problem))

    # The chip has SDA on even pins and SCL on odd ones; bit 1 of the number picks the bus.
    if wiring.sda & 1 or (wiring.scl - wiring.sda) & 3 != 1:
        reject("GP%d and GP%d are not an SDA, SCL pair" % (wiring.sda, wiring.scl), "sda", "scl")
        wiring.sda, wiring.scl = kind.sda, kind.scl
    users: dict[int, str] = {}
    for name in ("sda", "scl", "rows", "columns") + _OPTIONAL_PINS:
        pins = getattr(wiring, name)
        if pins is None:
            continue
        for pin in pins if isinstance(pins, tuple) else (pins,):
            if pin in users:
                # Unless the file names it, the cut-off's pin gives way to any other part.
                if name != "power_off" or name in lines:
                    reject("GP%d is in %s and in %s" % (pin, users[pin], name), users[pin], name)
                if name not in _OPTIONAL_PINS:
                    reference = kind()
                    for choice in _CHOICES:
                        setattr(reference, choice, getattr(wiring, choice))
                    return reference, problems
                setattr(wiring, name, None)
            users[pin] = name
    return wiring, problems


def _value(name: str, words: "list[str]") -> object:
    text = " ".join(words)
    if name in _CHOICES:
        choices = [str(choice) for choice in _CHOICES[name]]
        if text not in choices:
            raise ValueError("%s is %s or %s" % (name, ", ".join(choices[:-1]), choices[-1]))
        return int(text) if text.isdigit() else text
    if name in ("rows", "columns"):
        if len(words) != 4:
            raise ValueError(name + " takes 4 pins")
        return tuple(_pin(word) for word in words)
    if name not in ("sda", "scl") + _OPTIONAL_PINS:
        raise ValueError("unknown name " + name[:16])
    if len(words) != 1:
        raise ValueError(name + " takes 1 pin")
    return None if name in _OPTIONAL_PINS and text == "none" else _pin(text)


def _pin(word: str) -> int:
    digits = word.replace("gpio", "").replace("gp", "")
    number = int(digits) if digits.isdigit() and len(digits) < 3 else -1
    if not 0 <= number <= _LAST_PIN or number in _INNER_PINS:
        raise ValueError(word[:16] + " is not GP0-22 or GP26-28")
    return number
