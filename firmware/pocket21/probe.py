"""The way in for `doctor`, `flash` and the bench. The game itself never loads this.

`flash` links the modules into a few files and renames what is in them, so a program on the board
cannot import them. The names here work in every form of install. Import `pocket21.start` first.

At the top, import only what is in memory at power-on. An activity's code goes in a function.
"""

# ruff: noqa: F401
import gc

from .app import App
from .blackjack.generator import Generator
from .blackjack.question import DECLINE, SPLIT, Decision
from .blackjack.rules import Rules
from .blackjack.shoe import Shoe
from .blackjack.table import new_table
from .board.bus import HELD_LOW, SWAPPED, diagnose, find_address, open_bus, open_display
from .board.buzzer import Buzzer
from .board.display import Display
from .board.parts import Parts
from .board.power import Power
from .keys import CLEAR, NAMES, RESET
from .loop import Loop
from .memory import collect_in_lull, shortage
from .runtime import Runtime
from .ui.activity import Loading
from .wiring import Wiring
from .wiring import load as load_wiring

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def missing_and_free() -> "tuple[int, int]":
    """Bytes of heap, with the game set up as at power-on. It opens no saves, so it changes none."""
    runtime = Runtime()
    try:
        _kept = App("", b"")
        return shortage()[0], gc.mem_free()  # type: ignore[attr-defined]
    finally:
        runtime.stop()


def coach(decision: Decision) -> "Iterator[None]":
    from .strategy.coach import think

    return think(decision)


def edge_of(rules: Rules, unseen: "list[int] | None") -> "Iterator[None]":
    from .strategy.coach.edge import edge

    return edge(rules, unseen)


def row_of(rules: Rules, row: int) -> "Iterator[None]":
    from .strategy.book import UP_CARDS, cell

    for up in UP_CARDS:
        yield from cell(rules, row, up)


def index_of(rules: Rules, row: int, up: int) -> "Iterator[None]":
    from .strategy.indices import plays_of

    return plays_of(rules, row, up)
