import random

from pocket21.strategy import book, indices
from pocket21_tools.analysis.simulate.players import Player


def any_player(rules):
    """Cells drawn by lot: quick to make, and they lead to the rare hands far more often."""
    dice = random.Random(21)

    def cells(row):
        if row in (19, book.PAIR + 1):  # hard 20 goes by the first, and aces are to be split again
            return ["S" if row == 19 else "P"]
        return [cell for cell in book.CELLS if row & book.PAIR or "p" not in cell.lower()]

    rows = {row: cells(row) for row in book.rows(rules)} | {indices.INSURANCE: "YN"}
    playbook = {
        up: {row: dice.choices(rows[row], k=len(indices.COUNTS)) for row in rows}
        for up in book.UP_CARDS
    }
    return Player("cells drawn by lot", playbook, range(52 * rules.decks + 1))
