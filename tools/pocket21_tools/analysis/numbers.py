"""Types for flags that take a number. Each takes it in the form that the reports print."""

import re
from argparse import ArgumentTypeError
from collections.abc import Callable
from math import nan

# Commas stand only between thousands, so `2,50` is no number.
THOUSANDS = r"[1-9]\d{0,2}(?:,\d{3})+"
_NUMBER = re.compile(rf"({THOUSANDS}|\d+|(?=\.\d))(\.\d*)?")
_WHOLE = re.compile(rf"({THOUSANDS}|\d+)(\.00?)?")  # 2.000 is two thousand in much of the world


def number(low: float, high: float, unit: str = "") -> Callable[[str], float]:
    def parse(text: str) -> float:
        value = _read(text.strip().removesuffix(unit), _NUMBER)
        if not low <= value <= high:
            raise _refusal(text, f"a number from {low:,}{unit} to {high:,}{unit}")
        return value

    return parse


def whole_number(low: int, high: int, unit: str = "") -> Callable[[str], int]:
    def parse(text: str) -> int:
        value = _read(text.strip().removesuffix(unit), _WHOLE)
        if not low <= value <= high:
            raise _refusal(text, f"a whole number from {low:,}{unit} to {high:,}{unit}")
        return int(value)

    return parse


def whole_dollars(high: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        value = _read(text.strip().removeprefix("$"), _WHOLE)
        if not 1 <= value <= high:
            raise _refusal(text, f"a whole number from $1 to ${high:,}")
        return int(value)

    return parse


def _read(text: str, form: re.Pattern[str]) -> float:
    return float(text.replace(",", "")) if form.fullmatch(text.strip()) else nan


def _refusal(text: str, wanted: str) -> ArgumentTypeError:
    swallowed = "$" in wanted and text[:1] in ("", ",", "0")
    hint = "; a shell swallows a $ and the next digit, unless they are in single quotes"
    return ArgumentTypeError(f"takes {wanted}, not {text!r}{hint * swallowed}")
