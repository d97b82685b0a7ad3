"""A saved table, laid out as the first release saved it.

The kept tables go into a new table's key. Hashed in this layout, they let a seed and keys deal the
same cards in every release, however the saves change.
"""

import struct

from ..packing import MARK, unpack_rows
from ..store import DamagedError

_DEFAULT_POSITIONS = (33, 0, 0, 0, 0, 0, 0, 0)  # of the rules with ids 1 to 8


def as_first_saved(payload: bytes) -> bytes:
    """The ids are those that format1.py reads this layout into."""
    try:
        rows = unpack_rows(payload) if payload.startswith(MARK) else {}
    except DamagedError:
        rows = {}
    pairs, key, shoe, moment, money, clock, answers = [rows.get(id, ()) for id in range(1, 8)]
    if len(moment) != 2:
        return payload
    chosen = {pairs[at - 1]: pairs[at] for at in range(1, len(pairs), 2)}
    rules = [chosen.get(at + 1, default) for at, default in enumerate(_DEFAULT_POSITIONS)]
    head = _bytes(rules + [len(money) // 3, moment[0]] + list(key))
    tail = _words(list(money) + list(clock or (0,)) + list(answers))
    return head + _words([moment[1]]) + _bytes(list(shoe)) + tail


def _bytes(numbers: "list[int]") -> bytes:
    return bytes([number & 255 for number in numbers])


def _words(numbers: "list[int]") -> bytes:
    return struct.pack("<%di" % len(numbers), *numbers)
