"""The ready-made tables: typical ones, not any one casino's."""

from .rules import CASINO, rules_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Each one's name, its name on the screen, and where its rules are not the defaults. The menus
# have room for eight. A rule takes one of its values in RULES, and the limits any up to $99,999.
# fmt: off
TABLES: "tuple[tuple[str, str, dict[str, Any]], ...]" = (
    ("oreanda", "Oreanda", {}),
    ("strip", "Vegas Strip", {"hole_card": True, "max_hands": 4, "limits": (25, 1000)}),
    ("strip_6_5", "Strip 6:5", {
        "hole_card": True, "hit_soft_17": True, "blackjack_pays": "6:5", "max_hands": 4,
        "resplit_aces": False, "surrender": "off", "limits": (15, 3000)}),
    ("downtown", "Downtown", {
        "decks": 2, "hole_card": True, "hit_soft_17": True, "max_hands": 4,
        "resplit_aces": False, "surrender": "off", "penetration": 65, "limits": (10, 2000)}),
    ("atlantic", "Atlantic City", {
        "decks": 8, "hole_card": True, "max_hands": 4, "resplit_aces": False,
        "limits": (15, 3000)}),
    ("reno", "Reno", {
        "decks": 1, "hole_card": True, "hit_soft_17": True, "double_on": "10_11",
        "double_after_split": False, "max_hands": 4, "resplit_aces": False, "surrender": "off",
        "penetration": 50}),
    ("europe", "Europe", {
        "double_on": "9_11", "max_hands": 2, "resplit_aces": False, "surrender": "off"}),
)
# fmt: on


def table_settings(name: str) -> "dict[str, Any]":
    """All of the casino game's rules. The clock and the company are the player's own choice."""
    settings = {rule.name: rule.default for rule in rules_of(CASINO)}
    del settings["minutes"], settings["others"]
    settings.update(next(rules for other, _, rules in TABLES if other == name))
    return settings


def table_label(settings: "dict[str, Any]") -> str:
    """Which ready-made table has these very rules, if any."""
    for name, label, _ in TABLES:
        if all(settings[rule] == value for rule, value in table_settings(name).items()):
            return label
    return ""
