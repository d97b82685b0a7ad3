"""A player's own ramp: as the setting spells it, such as `2:3,3:5`, and as a bet for each count."""

from ..compat import const
from .store import DamagedError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

TOP_COUNT = const(10)  # the bet stays the same above it
MOST_UNITS = const(16)


def units_of(text: str) -> bytearray:
    """The bet at each true count from 0, in table minimums. ValueError if the text is no ramp."""
    units, last = bytearray(b"\x01" * (TOP_COUNT + 1)), -1
    for step in text.split(","):
        count, bet = [int(number) for number in step.split(":")]
        if not (last < count <= TOP_COUNT and 1 <= bet <= MOST_UNITS):
            raise ValueError(text)
        bet_from(units, count, bet)
        last = count
    return units


def bet_from(units: bytearray, count: int, bet: int) -> None:
    for higher in range(count, TOP_COUNT + 1):
        units[higher] = bet


def text_of(units: bytearray) -> str:
    """Only the counts at which the bet changes."""
    steps, before = [], 1
    for count, bet in enumerate(units):
        if bet != before:
            steps.append("%d:%d" % (count, bet))
        before = bet
    return ",".join(steps) or "0:1"


def unpack_ramp(row: "Sequence[int]") -> str:
    """A save holds the setting's text."""
    try:
        return text_of(units_of(bytes(row).decode()))
    except ValueError:
        raise DamagedError from None
