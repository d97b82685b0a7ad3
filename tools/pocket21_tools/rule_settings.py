"""Settings as people write them, in a scenario or on the command line, checked by name."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from pocket21.blackjack.rules import LIMITS, RULES
from pocket21.blackjack.setting import Setting
from pocket21.blackjack.tables import TABLES, table_settings

from .errors import UserError

LIMIT_NAMES = ("table_min", "table_max")
TABLE_NAMES = [name for name, _, _ in TABLES]
# Two more words for surrender against any card, and whether each means that there is a hole card.
SURRENDER_WORDS = {"early": False, "late": True}


def check_settings(given: Mapping[str, Any], known: Sequence[Setting] = RULES) -> dict[str, Any]:
    """The firmware's settings for `given`.

    The two table limits become its one `limits`, and `table` all the rules not given beside it.
    Early or late surrender also sets the hole card.
    """
    allowed = {each.name: each.values for each in known if each.name != "limits"}
    allowed["table"] = TABLE_NAMES
    if "surrender" in allowed:
        allowed["surrender"] = (*allowed["surrender"], *SURRENDER_WORDS)
    settings: dict[str, Any] = {}
    for name, value in given.items():
        if name in LIMIT_NAMES:
            settings["limits"] = _limits(given)
        elif name not in allowed:
            names = ", ".join([*allowed, *LIMIT_NAMES])
            raise UserError(f"unknown setting {json.dumps(name)}; the settings are {names}")
        elif type(value) is type(allowed[name][0]) and value in allowed[name]:
            settings[name] = value
        else:
            raise UserError(f"{name} is {json.dumps(value)}, but takes {_spell(allowed[name])}")
    if settings.get("surrender") in SURRENDER_WORDS:
        settings |= _timed_surrender(settings["surrender"], settings.get("hole_card"))
    return table_settings(settings.pop("table")) | settings if "table" in settings else settings


def _timed_surrender(word: str, hole_card: bool | None) -> dict[str, Any]:
    needed = SURRENDER_WORDS[word]
    if hole_card not in (None, needed):
        when, needs = ("after", "a") if needed else ("before", "no")
        raise UserError(
            f"{word} surrender comes {when} the dealer checks for blackjack, so it needs {needs} "
            f"hole card, but the hole card is set {'on' if hole_card else 'off'}"
        )
    return {"surrender": "any", "hole_card": needed}


def _limits(given: Mapping[str, Any]) -> tuple[int, int]:
    asked = {name: given[name] for name in LIMIT_NAMES if name in given}
    for limits in LIMITS:
        offered = dict(zip(LIMIT_NAMES, limits, strict=True))
        if all(type(value) is int and value == offered[name] for name, value in asked.items()):
            return limits
    pairs = "; ".join(f"{low} and {high}" for low, high in LIMITS)
    raise UserError(f"no table has {json.dumps(asked)}; table_min and table_max are {pairs}")


def _spell(values: Sequence[Any]) -> str:
    if isinstance(values, range):
        return f"a whole number from {values[0]} to {values[-1]}"
    return "one of " + ", ".join(json.dumps(value) for value in sorted(values))
