"""The long computations behind the edge, the card and the index plays, as work to be timed."""

from pocket21.blackjack.rules import Rules
from pocket21.strategy.book import UP_CARDS, cell
from pocket21.strategy.coach.edge import edge
from pocket21.strategy.indices import plays_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any


def find_edge(
    game: int, settings: "dict[str, Any]", unseen: "list[int] | None"
) -> "Iterator[None]":
    return edge(Rules(game, settings), unseen)


def fill_row(game: int, settings: "dict[str, Any]", row: int) -> "Iterator[None]":
    rules = Rules(game, settings)
    for up in UP_CARDS:
        yield from cell(rules, row, up)


def find_index(game: int, settings: "dict[str, Any]", row: int, up: int) -> "Iterator[None]":
    return plays_of(Rules(game, settings), row, up)
