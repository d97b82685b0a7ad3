"""How much a run measures, and how it tells of its progress."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar

Item = TypeVar("Item")


class Track(Protocol):
    def __call__(self, items: Sequence[Item], /, *, description: str) -> Iterable[Item]: ...


@dataclass(frozen=True)
class Plan:
    name: str
    sittings: int  # power-ons, each with a table of either game; the name is a release's
    rounds: int  # at each table
    tour: bool  # through every page of the menus, and not just a few
    decisions: int  # of each game, for the coach
    heap_rounds: int
    long_game: tuple[int, int]  # the heap is compared after these many rounds
    wait_ms: int  # under heap_lock
    soak_laps: int = 1  # each passes every activity


QUICK = Plan("quick", 1, 3, False, 1, 2, (400, 800), 2500)
NORMAL = Plan("normal", 2, 10, True, 6, 20, (1000, 10_000), 125_000, 3)
FULL = Plan("full", 2, 50, True, 40, 1000, (1000, 10_000), 125_000, 25)
