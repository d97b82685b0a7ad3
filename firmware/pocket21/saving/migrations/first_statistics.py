"""Statistics that are still as version 1.0.0 saved them, beside a table that is not."""

from ..packing import MARK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...blackjack.stats import Stats
    from ...blackjack.table import Table


def skip_counted_round(stats: "Stats", table: "Table", table_payload: bytes) -> None:
    """Version 1.1.0 could convert a table alone. If 1.0.0 was then flashed again and counted
    rounds at another table, it has forgotten that this table's last round was counted."""
    name = table.round_name()
    settled = table.round and table.round.settled
    if table_payload.startswith(MARK) and settled and stats.last_round[:4] != name[:4]:
        stats.last_round = name
