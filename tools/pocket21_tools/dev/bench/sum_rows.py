"""The rows for the edge, a row of the card and an index, each at its hardest known cases."""

from pocket21.blackjack.rules import CASINO, VEGAS
from pocket21.strategy.book import LONGER, PAIR

from ...board.port.connection import Connection
from .plan import Plan, Track
from .rows import Row
from .scripts import script

HARSH = {"decks": 1, "max_hands": 4, "hit_soft_17": True, "hole_card": True}
SIX_DECKS = {**HARSH, "decks": 6}
LOW_CARDS_LEFT = [8, 8, 8, 7, 6, 5, 4, 3, 3, 8]  # by points: long hands, and a shoe under 100

# By row: the function in on_board/sums.py, and each case's name and arguments.
CASES: dict[str, tuple[str, dict[str, tuple[object, ...]]]] = {
    "edge_ms": (
        "find_edge",
        {
            "six fresh decks": (CASINO, SIX_DECKS, None),
            "60 low cards left": (CASINO, SIX_DECKS, LOW_CARDS_LEFT),
        },
    ),
    "card_row_ms": (
        "fill_row",
        {
            "1978, 13 of three cards": (VEGAS, {}, LONGER + 13),
            "2,2, one deck": (CASINO, HARSH, PAIR + 2),
        },
    ),
    "index_ms": (
        "find_index",
        {
            "2,2 against 2, six decks": (CASINO, SIX_DECKS, PAIR + 2, 2),
            "2,2 against 2, one deck": (CASINO, HARSH, PAIR + 2, 2),
        },
    ),
}


def sum_rows(chip: Connection, plan: Plan, track: Track) -> list[Row]:
    """The longest slice of each comes as a `slice_ms` row of its own."""
    chip.execute(script("sums"))
    rows = []
    for name in track(list(CASES), description="Edge and card"):
        function, cases = CASES[name]
        for case, arguments in list(cases.items())[: plan.decisions]:
            total, longest = chip.evaluate(f"time_slices({function}{arguments!r})")
            label = Row(name, 0).label.split(",")[0]
            rows += [Row(name, total / 1000, case), Row("slice_ms", longest / 1000, label)]
    return rows
