"""Runs a scenario, and reports the state after it."""

import tempfile
from pathlib import Path
from typing import Any

from pocket21.app import App
from pocket21.blackjack.cards import Hand, hi_lo
from pocket21.blackjack.money import to_cents
from pocket21.blackjack.question import CHOICE_NAMES, Decision
from pocket21.blackjack.table import Table
from pocket21.strategy import book
from pocket21.strategy.coach import advise
from pocket21.strategy.coach.edge import edge

from ...analysis.slices import finish
from ..virtual.display import VirtualDisplay
from .handheld import Handheld
from .scenario import CARD_NAMES, Scenario, Wait

TABLE_FIELDS = ("player", "bankrolls", "dealer", "hands", "marks", "others", "cards_left", "winner")


def run_scenario(scenario: Scenario) -> tuple[dict[str, Any], bytes]:
    """The output fields, and the last frame as the virtual panel shows it."""
    steps = scenario.steps
    keys = [index for index, step in enumerate(steps) if not isinstance(step, Wait)]
    screen = VirtualDisplay()
    with tempfile.TemporaryDirectory(prefix="pocket21-") as flash:
        handheld = Handheld(
            Path(flash), scenario.seed, scenario.cards, scenario.settings, scenario.key_ms
        )
        bus_bytes = 0 if keys else screen.show(handheld.frame())
        for index, step in enumerate(steps):
            # A picture depends on the state alone, so only those around the last key are drawn.
            if not keys or index != keys[-1]:
                handheld.do(step)
                continue
            if isinstance(step, int) and scenario.key_ms is not None:
                handheld.reach_for_key()
                screen.show(handheld.frame())
                handheld.strike(step)
            else:
                screen.show(handheld.final_frame())
                handheld.do(step)
            bus_bytes = screen.show(handheld.frame())
        screen.show(handheld.final_frame())
        app = handheld.app
        fields = {**state_of(app), "screen": handheld.words(), "bus_bytes": bus_bytes}
        fields |= advice_of(app) | {"count": _count(app.table) if app.table else None}
        fields |= {name: ON_REQUEST[name](app) for name in scenario.ask}
        return fields, screen.panel.frame()


def state_of(app: App) -> dict[str, Any]:
    table = app.table
    return {
        "prompt": app.prompt,
        **(_table_fields(table) if table else dict.fromkeys(TABLE_FIELDS)),
    }


def advice_of(app: App) -> dict[str, Any]:
    question = app.table.question if app.table else None
    if not isinstance(question, Decision):
        return {"odds": None, "advice": None}
    advice = advise(question)
    odds = {CHOICE_NAMES[choice]: advice.odds[choice] for choice in question.choices}
    return {"odds": odds, "advice": CHOICE_NAMES[advice.best]}


def _book(app: App) -> str | None:
    question = app.table.question if app.table else None
    return CHOICE_NAMES[finish(book.choose(question))] if isinstance(question, Decision) else None


def _edge(app: App) -> int | None:
    table = app.table
    if not (table and table.question and table.question.prompt == "bet"):
        return None
    return finish(edge(table.rules, table.next_shoe()))


def _score(app: App) -> dict[str, int] | None:
    if not app.table:
        return None
    app.session.finish_grading()
    stats = app.saves.of(app.table.rules.game).stats
    return {"decisions": stats.decisions, "right": stats.right}


ON_REQUEST = {"book": _book, "edge": _edge, "score": _score}


def _count(table: Table) -> int:
    """The shoe's count, with a hole card put back, as nobody has seen it."""
    shoe = table.shoe
    hole = hi_lo(table.round.unseen()) - hi_lo(shoe.coming()) if table.round else 0
    return hi_lo(shoe.by_points) + hole


def _table_fields(table: Table) -> dict[str, Any]:
    question, seats = table.question, table.seats
    return {
        "player": question.seat + 1 if question else None,
        "bankrolls": [to_cents(seat.bankroll) for seat in seats],
        "dealer": _spell(table.round.dealer) if table.round else "",
        "hands": [[_spell(hand) for hand in seat.hands] for seat in seats],
        "marks": ["".join(hand.mark for hand in seat.hands) for seat in seats],
        "others": [_spell(hand) for hand in table.round.others] if table.round else [],
        "cards_left": table.shoe.left,
        "winner": table.winner() if question is None and len(seats) == 2 else None,
    }


def _spell(hand: Hand) -> str:
    return " ".join(CARD_NAMES[card] for card in hand.cards)
