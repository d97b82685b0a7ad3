"""Reads the payloads of format 1 into the fields of format 2.

Players have such saves, so this file never changes, and takes no id or list from elsewhere.
"""

import struct

from ..packing import check

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..packing import Rows

# Byte by byte, the id that the setting has now and how many values it had. Eight are rules.
_IDS = (1, 2, 3, 4, 5, 6, 7, 8, 20, 21, 22, 23, 24, 25, 40, 41, 42, 26)
_VALUES = (101, 5, 2, 2, 2, 3, 3, 241, 2, 5, 4, 2, 2, 2, 2, 4, 5, 3)


def to_rows(kind: str, data: bytes) -> "Rows":
    return {"table": _table, "settings": _settings, "stats": _stats, "trainer": _trainer}[kind](
        data
    )


def _table(data: bytes) -> "Rows":
    check(len(data) > 98 and data[8] in (1, 2))
    money = 3 * data[8]
    numbers = _numbers(data[98:], money + 1)
    return {
        1: _choices(data[:8]),
        2: data[10:42],  # the generator's key
        3: data[46:98],  # the shoe
        4: (data[9], _numbers(data[42:46], 1)[0]),  # dealing, and the generator's counter
        5: numbers[:money],
        6: numbers[money : money + 1],  # the clock
        7: numbers[money + 1 :],  # the answers
    }


def _settings(data: bytes) -> "Rows":
    check(len(data) >= 34)
    return {1: _choices(data[16:34]), 2: data[:16]}  # 2 is the key map


def _stats(data: bytes) -> "Rows":
    numbers = _numbers(data[8:], 9)
    rows = _one_each(numbers[:9])
    rows[10] = numbers[9:]  # the graph
    rows[11] = data[:8]  # the last round counted
    return rows


def _trainer(data: bytes) -> "Rows":
    rows = _one_each(_numbers(data[:24], 6))
    rows[7] = data[24:]  # the missed hands
    return rows


def _choices(positions: bytes) -> bytes:
    pairs = b""
    for index, position in enumerate(positions):
        check(position < _VALUES[index])
        pairs += bytes((_IDS[index], position))
    return pairs


def _numbers(data: bytes, least: int) -> "tuple[int, ...]":
    check(len(data) >= 4 * least and not len(data) % 4)
    numbers = struct.unpack("<%di" % (len(data) // 4), data)
    check(min(numbers) > -0x20000000 and max(numbers) <= 0x3FFFFFFF)
    return numbers


def _one_each(numbers: "tuple[int, ...]") -> "Rows":
    return {index + 1: (number,) for index, number in enumerate(numbers)}
