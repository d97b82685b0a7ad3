"""The strategy card and its index plays, for a program to read."""

import json

from pocket21.blackjack.question import CHOICE_NAMES
from pocket21.blackjack.rules import Rules, rules_of
from pocket21.strategy import book
from pocket21.strategy.book import PAIR, SOFT, TOTAL, UP_CARDS, card_name
from pocket21.strategy.indices import INSURANCE, IndexPlay

from ...rule_settings import LIMIT_NAMES
from ..computed_edge import computed_edge
from ..slices import finish
from .card import index_plays


def card_json(rules: Rules) -> str:
    """A line for each row, so that people can read it too."""
    rows = (f'"{name}": {json.dumps(_cells(rules, row))}' for name, row in _rows(rules).items())
    head = f'"rules": {json.dumps(_settings(rules))}, "edge": {computed_edge(rules)}'
    return "{" + head + ', "cells": {\n  ' + ",\n  ".join(rows) + "\n}}"


def indices_json(rules: Rules) -> str:
    plays = (json.dumps(index_fields(play)) for play in index_plays(rules))
    return "[\n  " + ",\n  ".join(plays) + "\n]"


def index_fields(play: IndexPlay) -> dict[str, object]:
    return {
        "hand": "insurance" if play.row == INSURANCE else book.row_name(play.row),
        "up": card_name(play.up),
        "index": play.index,
        "at_or_above": CHOICE_NAMES[play.above],
        "below": CHOICE_NAMES[play.below],
    }


def _settings(rules: Rules) -> dict[str, object]:
    """By the names that replay's scenarios use."""
    settings = {rule.name: rules.settings[rule.name] for rule in rules_of(rules.game)}
    del settings["minutes"]
    return settings | dict(zip(LIMIT_NAMES, settings.pop("limits", ()), strict=False))


def _rows(rules: Rules) -> dict[str, int]:
    """The card's row for each name. Where nothing is split, a pair goes by its total."""
    rows = {f"hard {total}": total for total in range(5, 22)}
    rows |= {f"soft {total}": SOFT + total for total in range(13, 22)}
    for points in UP_CARDS:
        as_total = SOFT + 12 if points == 1 else 2 * points
        rows[f"pair {card_name(points)}"] = PAIR + points if rules.max_hands > 1 else as_total
    for row in book.rows(rules):
        if (size := book.row_size(row)) > 2:
            rows[f"{'soft' if row & SOFT else 'hard'} {row & TOTAL}, {size} cards"] = row
    return rows


def _cells(rules: Rules, row: int) -> list[str]:
    """The card ends below the totals that always stand."""
    on_card = row in book.rows(rules)
    return [finish(book.cell(rules, row, up)) if on_card else "S" for up in UP_CARDS]
