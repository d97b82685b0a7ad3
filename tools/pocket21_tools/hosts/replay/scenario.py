"""One scenario, read and checked."""

import json
import re
from dataclasses import dataclass
from typing import Any

from pocket21.blackjack.cards import RANKS, SUITS
from pocket21.keys import NAMES
from pocket21.saving.options import ALL_SETTINGS, setting_named
from pocket21.saving.own_ramp import MOST_UNITS, TOP_COUNT, text_of, units_of

from ...errors import UserError
from ...rule_settings import check_settings

POWER = "POWER"
KEY_CODES = {name: code for code, name in enumerate(NAMES)}
CARD_NAMES = [rank + suit for rank in RANKS for suit in SUITS]
USER_SETTINGS = [setting for setting in ALL_SETTINGS if setting.label]
ASKABLE = ("book", "edge", "score")
LONGEST_WAIT_MS = 86_400_000  # it sleeps long before that


@dataclass(frozen=True)
class Wait:
    ms: int


Step = int | Wait | str  # a key, a pause, or POWER


@dataclass(frozen=True)
class Scenario:
    steps: list[Step]
    cards: list[int]
    settings: dict[str, Any]
    seed: int
    key_ms: int | None = None
    ask: tuple[str, ...] = ()


def parse_object(line: str) -> dict[str, Any]:
    try:
        fields = json.loads(line)
        json.dumps(fields, allow_nan=False)
    except json.JSONDecodeError as error:
        hint = "; each scenario must be on one line" if line in "[{}]," or line[-1] in "{," else ""
        raise UserError(f"not JSON: {error.msg} at column {error.colno}{hint}") from None
    except (ValueError, RecursionError):
        raise UserError("not JSON: it has NaN, or too large a number or nesting") from None
    if not isinstance(fields, dict):
        raise UserError('a scenario is a JSON object, such as {"keys": "1 1"}')
    return fields


def parse_scenario(fields: dict[str, Any]) -> Scenario:
    if fields.get("keys") is None:
        raise UserError('"keys" is missing')
    steps = parse_steps(_field(fields, "keys", "", 'a string, such as "1 1 5 ENTER"'))
    cards = parse_cards(_field(fields, "cards", "", 'a string, such as "TS 9H AD"'))
    settings = _field(fields, "settings", {}, 'an object, such as {"decks": 2}')
    if cards and POWER in steps:
        raise UserError('POWER cannot keep stacked "cards"; use "seed" instead')
    seed = _field(fields, "seed", 0, "a whole number")
    settings = _settings(settings)
    return Scenario(steps, cards, settings, seed, _key_ms(fields), _ask(fields))


def _settings(given: dict[str, Any]) -> dict[str, Any]:
    """Only the ramp takes more than a list of values."""
    ramp = given.get("ramp", "even")
    if ramp in setting_named("ramp").values:
        return check_settings(given, USER_SETTINGS)
    try:
        own = text_of(units_of(str(ramp)))
    except ValueError:
        raise UserError(
            f'ramp is {_quote(ramp)}, but takes "even", "steep", or rising counts from 0 to '
            f'{TOP_COUNT} with bets of 1 to {MOST_UNITS} units, such as "2:3,3:5,4:8"'
        ) from None
    return check_settings(given | {"ramp": "even"}, USER_SETTINGS) | {"ramp": own}


def _key_ms(fields: dict[str, Any]) -> int | None:
    if fields.get("key_ms") is None:
        return None
    key_ms: int = _field(fields, "key_ms", 0, "a whole number of milliseconds")
    if key_ms < 0:
        raise UserError(f'"key_ms" must be 0 or more, not {key_ms}')
    return min(key_ms, LONGEST_WAIT_MS)


def _ask(fields: dict[str, Any]) -> tuple[str, ...]:
    names = _field(fields, "ask", [], 'a list, such as ["book"]')
    for name in names:
        if name not in ASKABLE:
            raise UserError(f'"ask" takes {", ".join(ASKABLE)}, not {_quote(name)}')
    return tuple(names)


def parse_steps(words: str) -> list[Step]:
    return [_step(word) for word in words.split()]


def parse_cards(words: str) -> list[int]:
    cards = []
    for word in words.split():
        name = word.upper().replace("10", "T")
        if name not in CARD_NAMES:
            raise UserError(f"unknown card {_quote(word)}; cards look like TS, 10S, 9H or AD")
        cards.append(CARD_NAMES.index(name))
    return cards


def _step(word: str) -> Step:
    upper = word.upper()
    if upper in KEY_CODES:
        return KEY_CODES[upper]
    if upper == POWER:
        return POWER
    if seconds := re.fullmatch(r"WAIT=([0-9]+(\.[0-9]+)?)", upper):
        return Wait(round(min(float(seconds[1]) * 1000, LONGEST_WAIT_MS)))
    if upper.startswith("WAIT"):
        raise UserError(f"{_quote(word)} needs seconds, as in WAIT=90")
    if upper.isdecimal():
        raise UserError(f"unknown key {_quote(word)}; each digit is a key of its own, as in 1 0 0")
    known = ", ".join(NAMES[10:])
    raise UserError(f"unknown key {_quote(word)}; the keys are 0-9, {known}, POWER and WAIT=N")


def _field(fields: dict[str, Any], name: str, default: Any, kind: str) -> Any:
    value = fields.get(name)
    if value is None:
        return default
    if type(value) is not type(default):
        raise UserError(f'"{name}" must be {kind}, not {_quote(value)}')
    return value


def _quote(value: object) -> str:
    text = json.dumps(value)
    return text if len(text) <= 40 else text[:37] + "..."
