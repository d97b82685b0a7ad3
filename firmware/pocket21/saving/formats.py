"""The payloads: a table, the settings and statistics.

Unpacking raises DamagedError for what fails a check. Any other exception is not the save's fault.
"""

from ..blackjack.generator import Generator
from ..blackjack.question import Decision
from ..blackjack.rules import RULES, Rules
from ..blackjack.seat import Seat
from ..blackjack.shoe import Shoe
from ..blackjack.stats import Stats
from ..blackjack.table import Table
from ..compat import const
from .options import ALL_SETTINGS
from .packing import MARK, check, fill, pack_row, pack_rows, rows_of, unpack_rows
from .store import DamagedError, NewerError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from ..blackjack.setting import Setting
    from .packing import Rows

# The fields of a table.
_CHOICES = const(1)  # pairs of a setting's id and its value's position
_KEY = const(2)
_SHOE = const(3)
_MOMENT = const(4)  # 1 at a deal or 0 at the first bet, and the generator's counter
_MONEY = const(5)
_CLOCK = const(6)
_ANSWERS = const(7)
_HELPED = const(8)  # which of the round's decisions came after HELP
_OVER = const(9)  # there, and empty, once the game is over
_BUY_IN = const(10)  # left out if it is the $1,000 of every table from before this field
_USUAL_BUY_IN = const(2000)
# The settings have _CHOICES too.
_KEY_MAP = const(2)
_OWN_RAMP = const(3)  # it stays when another ramp is chosen
_OWN_RAMP_SET = const(4)  # there, and empty, while that is the setting's value


def pack_checkpoint(table: Table) -> bytes:
    """The part of a table that changes once a round. `pack_moves` follows it."""
    dealing, money, counts, counter = table.checkpoint
    return (
        MARK
        + pack_rules(table.rules)
        + pack_row(_KEY, table.shoe.generator.key)
        + pack_row(_SHOE, counts)
        + pack_row(_MOMENT, (dealing, counter))
        + pack_row(_MONEY, sum(money, ()))
        + (pack_row(_BUY_IN, (table.buy_in,)) if table.buy_in != _USUAL_BUY_IN else b"")
    )


def pack_moves(table: Table) -> bytes:
    data = pack_row(_ANSWERS, table.answers)
    if table.played_ms:
        data += pack_row(_CLOCK, (table.played_ms,))
    if not table.question:
        data += pack_row(_OVER, b"")
    helped = [index for index, decision in enumerate(_decisions(table)) if decision.helped]
    return data + pack_row(_HELPED, helped) if helped else data


def unpack_table(game: int, data: bytes) -> Table:
    rows = payload_rows("table", data)
    table = _checkpoint(unpack_rules(game, rows, _BUY_IN), rows)
    for answer in rows.get(_ANSWERS, ()):
        check(table.accepts(answer))
        table.answer(answer)
    decisions = _decisions(table)
    for index in rows.get(_HELPED, ()):
        if 0 <= index < len(decisions):
            decisions[index].helped = True
    played_ms = (rows.get(_CLOCK) or (0,))[0]
    check(played_ms >= 0)
    table.played_ms = min(played_ms, table.ms_left())
    table.pass_time(0)
    return table


def is_finished(data: bytes) -> bool:
    return _OVER in _glance(data)


def is_dealt(data: bytes) -> bool:
    return bool(data and (_glance(data).get(_MOMENT) or (1,))[0])


def _glance(data: bytes) -> "Rows":
    """A table's fields, without playing it. Format 1 has none."""
    try:
        return unpack_rows(data) if data.startswith(MARK) else {}
    except DamagedError:  # opening the table will deal with that
        return {}


def pack_rules(rules: Rules) -> bytes:
    return pack_row(_CHOICES, _pairs(RULES, rules.settings, {}))


def unpack_rules(game: int, rows: "Rows", last_field: int) -> Rules:
    settings, unknown = _chosen(RULES, rows)
    if unknown or max(rows or (0,)) > last_field:
        raise NewerError  # played without all its rules, it would be another game
    return Rules(game, settings)


def pack_settings(settings: "dict[str, Any]", key_map: bytes, before: bytes = b"") -> bytes:
    """What a later release put in the payload `before` is carried over."""
    rows = payload_rows("settings", before) if before else {}
    rows.pop(_OWN_RAMP_SET, None)
    if ":" in settings["ramp"]:
        rows[_OWN_RAMP], rows[_OWN_RAMP_SET] = settings["ramp"].encode(), b""
        settings = dict(settings, ramp="even")
    rows[_CHOICES] = _pairs(ALL_SETTINGS, settings, _chosen(ALL_SETTINGS, rows)[1])
    rows[_KEY_MAP] = key_map
    return pack_rows(rows)


def unpack_settings(data: bytes) -> "tuple[dict[str, Any], bytes]":
    rows = payload_rows("settings", data)
    key_map = rows.get(_KEY_MAP, ())
    check(sorted(key_map) == list(range(16)))
    settings = _chosen(ALL_SETTINGS, rows)[0]
    own_ramp = typed_ramp(data) if _OWN_RAMP in rows else ""
    if own_ramp and _OWN_RAMP_SET in rows:
        settings["ramp"] = own_ramp
    return settings, bytes(key_map)


def typed_ramp(data: bytes) -> str:
    """The ramp that the player typed last, if any, from a payload of the settings."""
    from .own_ramp import unpack_ramp

    row = payload_rows("settings", data).get(_OWN_RAMP) if data else None
    return unpack_ramp(row) if row else ""


def pack_stats(stats: Stats) -> bytes:
    return pack_rows(rows_of(stats))


def unpack_stats(data: bytes) -> Stats:
    stats = Stats()
    fill(stats, payload_rows("stats", data))
    return stats


def payload_rows(kind: str, data: bytes) -> "Rows":
    if data.startswith(MARK):
        return unpack_rows(data)
    from .migrations.format1 import to_rows

    return to_rows(kind, data)


def _checkpoint(rules: Rules, rows: "Rows") -> Table:
    key, counts, moment, money = [rows.get(id, ()) for id in (_KEY, _SHOE, _MOMENT, _MONEY)]
    check(isinstance(key, bytes) and len(key) == 32 and len(moment) == 2 and min(moment) >= 0)
    check(isinstance(counts, bytes) and len(counts) == 52 and max(counts) <= rules.decks)
    check(len(money) in (3, 6))
    dealing, counter = moment
    seats = [Seat(*money[start : start + 3]) for start in range(0, len(money), 3)]
    for seat in seats:
        check(seat.bankroll >= 0 and (rules.min_bet if dealing else 0) <= seat.bet <= rules.max_bet)
    shoe = Shoe(rules.decks, Generator(bytes(key), counter))
    shoe.hold(bytes(counts))
    buy_in = (rows.get(_BUY_IN) or (_USUAL_BUY_IN,))[0]
    check(buy_in > 0)
    return Table(rules, seats, shoe, bool(dealing), buy_in)


def _decisions(table: Table) -> "list[Decision]":
    """Those of the round so far, and the open one."""
    made = table.round.decisions if table.round else []
    return made + [table.question] if isinstance(table.question, Decision) else made


def _pairs(
    described: "Sequence[Setting]", settings: "dict[str, Any]", unknown: "dict[int, int]"
) -> "list[int]":
    """A setting at its default is left out, or keeps its `unknown` position."""
    for setting in described:
        value = settings.get(setting.name, setting.default)
        if value != setting.default:
            unknown[setting.id] = setting.position_of(value)
    return [number for pair in sorted(unknown.items()) for number in pair]


def _chosen(
    described: "Sequence[Setting]", rows: "Rows"
) -> "tuple[dict[str, Any], dict[int, int]]":
    """Each setting's value by name, and by id the positions that this release does not know."""
    pairs = rows.get(_CHOICES, ())
    check(not len(pairs) % 2)
    positions = {pairs[index]: pairs[index + 1] for index in range(0, len(pairs), 2)}
    settings = {}
    for setting in described:
        value = setting.value_at(positions.get(setting.id, -1))
        if value is None:
            value = setting.default
        else:
            del positions[setting.id]
        settings[setting.name] = value
    return settings, positions
