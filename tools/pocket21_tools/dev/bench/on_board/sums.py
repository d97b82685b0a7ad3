"""The long computations behind the edge, the card and the index plays, as work to be timed."""

from pocket21.probe import Rules, edge_of, index_of, row_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any


def find_edge(
    game: int, settings: "dict[str, Any]", unseen: "list[int] | None"
) -> "Iterator[None]":
    return edge_of(Rules(game, settings), unseen)


def fill_row(game: int, settings: "dict[str, Any]", row: int) -> "Iterator[None]":
    return row_of(Rules(game, settings), row)


def find_index(game: int, settings: "dict[str, Any]", row: int, up: int) -> "Iterator[None]":
    return index_of(Rules(game, settings), row, up)
