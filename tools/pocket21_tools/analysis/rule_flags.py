"""The flags that describe a table. Each rule's flag comes from its Setting."""

import argparse
from typing import Any

from pocket21.blackjack.rules import CASINO, LIMITS, RULES, VEGAS, Rules, rules_of
from pocket21.blackjack.setting import Setting

from ..errors import UserError
from ..rule_settings import LIMIT_NAMES, SURRENDER_WORDS, TABLE_NAMES, check_settings
from .caption import RULES_OF_PLAY
from .numbers import whole_dollars, whole_number

GAMES = {"1978": VEGAS, "casino": CASINO}
LARGEST_MINIMUM = 10_000  # dollars; with ample funds for more, a simulation would break the bank
_USUAL_RANGE = 100  # a table's maximum, in minimums, where it is not known


def add_rule_arguments(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("rules (the defaults are Oreanda's, as on the handheld)")
    group.add_argument("--game", choices=GAMES, default="casino", help="Default: casino")
    group.add_argument(
        "--table", choices=TABLE_NAMES, help="A ready-made table. A rule given beside it wins."
    )
    for rule in RULES:
        if rule.name == "limits":
            about = f"The smallest bet. Default: {rule.default[0]}"
            kind = whole_dollars(LARGEST_MINIMUM)
            group.add_argument("--table-min", type=kind, metavar="DOLLARS", help=about)
            about = (
                "The largest bet. Default: that of the handheld's table with this minimum, or else "
                f"{_USUAL_RANGE} times the minimum"
            )
            kind = whole_dollars(_USUAL_RANGE * LARGEST_MINIMUM)
            group.add_argument("--table-max", type=kind, metavar="DOLLARS", help=about)
        elif rule.name != "minutes":  # a clock changes no odds
            _add_flag(group, rule)


def described_table(args: argparse.Namespace) -> tuple[Rules, str]:
    """The rules that someone means by these flags, and a sentence on what was assumed, if any.

    Early surrender is rare and worth much, so whoever describes a table gets it only by asking.
    """
    rules = rules_from_arguments(args)
    if rules.vegas or args.table:
        return rules, ""
    if all(getattr(args, rule.name) is None for rule in RULES_OF_PLAY):
        return rules, "This is Oreanda, whose early surrender is rare. Name yours with --table."
    assumed = "Rules not given are Oreanda's"
    if args.surrender:
        return rules, f"{assumed}."
    if rules.hole_card:
        return rules, f"{assumed}, with surrender. For none, add --surrender off."
    rules = Rules(CASINO, rules.settings | {"surrender": "off"})
    return rules, f"{assumed}, but surrender is off without --surrender."


def rules_from_arguments(args: argparse.Namespace) -> Rules:
    """Just as on the handheld: a rule that is not given is the table's, or else Oreanda's."""
    game = GAMES[args.game]
    casino_only = ["table", *LIMIT_NAMES]
    names = casino_only + [rule.name for rule in RULES]
    given = {name: value for name in names if (value := vars(args).get(name)) is not None}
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


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def _add_flag(group: "argparse._ArgumentGroup", rule: Setting) -> None:
    default, about = rule.default, rule.about
    kind: dict[str, Any] = {"choices": sorted(rule.values)}
    if isinstance(default, bool):
        kind = {"action": argparse.BooleanOptionalAction}
        default = "yes" if default else "no"
    elif isinstance(default, int):
        low, high = min(rule.values), max(rule.values)
        if isinstance(rule.values, range):
            kind = {"metavar": f"{low}..{high}"}
        kind["type"] = whole_number(low, high, "%" * rule.spell(high).endswith("%"))
    elif rule.name == "surrender":
        kind = {"choices": [*SURRENDER_WORDS, *rule.values]}
        about = (
            "Give up the first two cards for half the bet. early and late also set the hole card; "
            "any and not_ace are late with a hole card, and early without one."
        )
        default = f"{default}, but off where other flags describe a table with no hole card"
    group.add_argument(_flag(rule.name), help=f"{about} Default: {default}", **kind)
