"""Settings as people write them, in a scenario or on the command line, checked by name."""

import argparse
import json
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from pocket21.blackjack.rules import CASINO, LIMITS, RULES, VEGAS, Rules, rules_of
from pocket21.blackjack.setting import Setting
from pocket21.blackjack.tables import TABLES, table_settings

from .errors import UserError

GAMES = {"1978": VEGAS, "casino": CASINO}
LIMIT_NAMES = ("table_min", "table_max")
TABLE_NAMES = [name for name, _, _ in TABLES]
# Two more words for surrender against any card, and whether each means that there is a hole card.
SURRENDER_WORDS = {"early": False, "late": True}
LARGEST_MINIMUM = 10_000  # dollars; with ample funds for more, a simulation would break the bank
_USUAL_RANGE = 100  # a table's maximum, in minimums, where it is not known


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


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def _add_flag(group: "argparse._ArgumentGroup", rule: Setting) -> None:
    default, about = rule.default, rule.about
    if isinstance(default, bool):
        kind: dict[str, Any] = {"action": argparse.BooleanOptionalAction}
        default = "yes" if default else "no"
    elif isinstance(rule.values, range):
        kind = {"type": int, "metavar": f"{rule.values[0]}..{rule.values[-1]}"}
    elif rule.name == "surrender":
        kind = {"choices": [*SURRENDER_WORDS, *rule.values]}
        about = (
            "Give up the first two cards for half the bet. early and late also set the hole card; "
            "any and not_ace are late with a hole card, and early without one."
        )
    else:
        kind = {"type": type(default), "choices": sorted(rule.values)}
    group.add_argument(_flag(rule.name), help=f"{about} Default: {default}", **kind)


def add_rule_arguments(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("rules (the defaults are the handheld's)")
    group.add_argument("--game", choices=GAMES, default="casino", help="Default: casino")
    group.add_argument(
        "--table", choices=TABLE_NAMES, help="A ready-made table. A rule given beside it wins."
    )
    for rule in RULES:
        if rule.name == "limits":
            about = f"The smallest bet. Default: {rule.default[0]}"
            kind = whole_number(1, LARGEST_MINIMUM)
            group.add_argument("--table-min", type=kind, metavar="DOLLARS", help=about)
            about = (
                "The largest bet. Default: that of the handheld's table with this minimum, or else "
                f"{_USUAL_RANGE} times the minimum"
            )
            kind = whole_number(1, _USUAL_RANGE * LARGEST_MINIMUM)
            group.add_argument("--table-max", type=kind, metavar="DOLLARS", help=about)
        elif rule.name != "minutes":  # a clock changes no odds
            _add_flag(group, rule)


def rules_from_arguments(args: argparse.Namespace) -> Rules:
    game = GAMES[args.game]
    casino_only = ["table", *LIMIT_NAMES]
    given = {name: getattr(args, name, None) for name in casino_only + [r.name for r in RULES]}
    given = {name: value for name, value in given.items() if value is not None}
    open_rules = [rule.name for rule in rules_of(game)] + casino_only * (game == CASINO)
    for name in given:
        if name not in open_rules:
            raise UserError(f"{_flag(name)} is not a rule of --game {args.game}")
    # The handheld offers only a few limits, but the odds can be worked out for any.
    low, high = (given.pop(name, None) for name in LIMIT_NAMES)
    settings = check_settings(given)
    if low or high:
        low = low or Rules(game, settings).table_min
        high = high or dict(LIMITS).get(low, _USUAL_RANGE * low)
        if high < low:
            raise UserError(f"--table-max is ${high:,}, which is below the minimum of ${low:,}")
        settings["limits"] = low, high
    return Rules(game, settings)


def whole_number(low: int, high: int) -> Callable[[str], int]:
    """The type of a flag that takes a whole number within these bounds."""

    def parse(text: str) -> int:
        if not (text.isdecimal() and len(text) < 20 and low <= int(text) <= high):
            raise argparse.ArgumentTypeError(f"takes a whole number from {low} to {high}")
        return int(text)

    return parse
