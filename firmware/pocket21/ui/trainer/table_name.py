"""What the course calls its table. Only the rules of play tell one table from another."""

from ...blackjack.rules import BESIDE_PLAY, VEGAS
from ...blackjack.tables import TABLES, table_settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def table_name(settings: "dict[str, Any]") -> str:
    if settings["drill_game"] == VEGAS:
        return "1978 game"
    for name, label, _ in TABLES:
        rules = table_settings(name).items()
        if all(settings[rule] == value or rule in BESIDE_PLAY for rule, value in rules):
            return label
    return "My rules"
