"""A table's *chart*: its strategy card and its index plays, as the coach found them.

Those of the ready-made tables were found beforehand. Progress keeps the others, each as its
stamp, the lengths of its card and its plays, and then those two.

A card is its cells in reading order. A byte is a place in `book.CELLS` times 32, plus how many
such cells follow one another. A 0 ends each block of rows. index_plays.py describes the plays.
"""

from hashlib import sha256

from .. import memory
from ..blackjack.rules import BESIDE_PLAY, RULES
from ..compat import const
from .progress import stamp_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..blackjack.rules import Rules
    from .progress import Progress

_HEAD = const(6)
_ROOM = const(2034)  # the payload of the largest file


def fingerprint(rules: "Rules") -> bytes:
    """Unlike a stamp it covers every rule, so an edited game finds no ready-made chart."""
    values = [getattr(rules, rule.name) for rule in RULES if rule.name not in BESIDE_PLAY]
    values[0] = rules.double_offer > 0  # how often it comes changes no play
    values += [rules.peeks, rules.blackjack_tenths, list(rules.double_totals)]
    values += [rules.five_cards_win, rules.double_by_offer, rules.asks_on_soft_21]
    return sha256(str(values).encode()).digest()[:4]


def chart_of(progress: "Progress", rules: "Rules") -> "tuple[bytes, bytes]":
    """The card and the plays. Either is empty until it has been found."""
    card, plays = _parts(_take(_entries(progress), stamp_of(rules)))
    made_card, made_plays = memory.briefly(lambda: _ready_made(rules))
    return made_card or card, plays or made_plays


def keep_chart(progress: "Progress", table: bytes, card: bytes = b"", plays: bytes = b"") -> None:
    """A new chart comes last, so that it pushes out only the one that was used longest ago."""
    entries = _entries(progress)
    at = ([entry[:4] for entry in entries] + [table]).index(table)
    kept = _parts(_take(entries, table))
    card, plays = card or kept[0], plays or kept[1]
    entry = table + bytes((len(card), len(plays))) + card + plays
    while len(entry) + sum([len(other) for other in entries]) > _ROOM:
        entries.pop()
    entries.insert(at, entry)
    progress.charts = b"".join(entries)


def put_first(progress: "Progress", table: bytes) -> None:
    """For a table at which the learner has answered."""
    if progress.charts.find(table) > 0:
        entries = _entries(progress)
        progress.charts = _take(entries, table) + b"".join(entries)


def pack_block(cells: "Sequence[int]") -> bytes:
    packed = bytearray()
    for cell in cells:
        if packed and packed[-1] >> 5 == cell and packed[-1] & 31 < 31:
            packed[-1] += 1
        else:
            packed.append(cell << 5 | 1)
    return bytes(packed) + b"\0"


def blocks_of(card: bytes) -> "list[bytes]":
    """The cells of each block, as places in `book.CELLS`."""
    return [
        b"".join([bytes((byte >> 5,)) * (byte & 31) for byte in block])
        for block in card.split(b"\0")[:-1]
    ]


def _ready_made(rules: "Rules") -> "tuple[bytes, bytes]":
    from .ready_made import CHARTS

    return CHARTS.get(fingerprint(rules), (b"", b""))


def _entries(progress: "Progress") -> "list[bytes]":
    data, entries, at = progress.charts, [], 0
    while at + _HEAD <= len(data):
        entries.append(data[at : at + _HEAD + data[at + 4] + data[at + 5]])
        at += len(entries[-1])
    return entries


def _take(entries: "list[bytes]", table: bytes) -> bytes:
    for entry in entries:
        if entry.startswith(table):
            entries.remove(entry)
            return entry
    return b""


def _parts(entry: bytes) -> "tuple[bytes, bytes]":
    end = _HEAD + entry[4] if entry else 0
    return entry[_HEAD:end], entry[end:]
