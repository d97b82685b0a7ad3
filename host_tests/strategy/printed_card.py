"""A player who knows only what `pocket21 chart` prints. It shares no code with the firmware's."""

import io
import re

from rich.console import Console

from pocket21.blackjack.cards import POINTS
from pocket21.blackjack.question import CHOICE_NAMES
from pocket21_tools.analysis.chart.card import strategy_card
from pocket21_tools.analysis.chart.text import card_text

UP_CARDS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "A"]
PLAYS = {
    "H": ["hit"],
    "S": ["stand"],
    "D": ["double", "hit"],
    "Ds": ["double", "stand"],
    "P": ["split"],
    "R": ["surrender", "hit"],
    "Rs": ["surrender", "stand"],
    "Rp": ["surrender", "split"],
}


def name(points):
    return "A" if points == 1 else str(points)


class Reader:
    def __init__(self, rules, index_plays=()):
        self.index_plays = index_plays
        self.cells = {}
        console = Console(file=io.StringIO(), width=50)  # so narrow that the panels stack
        console.print(card_text(strategy_card(rules)))
        for line in console.file.getvalue().splitlines():
            if re.fullmatch(r"(\w+ (totals|cards)|Pairs) *", line):
                panel = line.split()[0]
            elif row := re.fullmatch(r" *(soft )?([\dA,+-]+)((?: +[HSDPR][sp]?){10}) *", line):
                for hand in self._hands(row[2]):
                    cells = dict(zip(UP_CARDS, row[3].split(), strict=True))
                    self.cells[panel, bool(row[1]), hand] = cells

    @staticmethod
    def _hands(label):
        if "," in label:
            return [label]
        ends = [int(end) for end in label.replace("+", "-20").split("-")]
        return range(ends[0], ends[-1] + 1)

    def choice(self, decision, count=0):
        return CHOICE_NAMES.index(self._play(decision, count))

    def _play(self, decision, count):
        points, up = [POINTS[card] for card in decision.cards], name(decision.up)
        soft = 1 in points and sum(points) < 12
        total = sum(points) + 10 * soft
        if decision.prompt in ("insurance", "even_money"):
            return self._changed(["no"], ["yes", "no"], "insurance", up, count)
        if decision.prompt == "split":
            return "yes"
        open_plays = [CHOICE_NAMES[choice] for choice in decision.choices]
        if ("Two", False, 12) in self.cells:
            plays = PLAYS[self.cells[("Two", "Three", "Four")[len(points) - 2], soft, total][up]]
            if decision.prompt == "double":
                return "yes" if plays[0] == "double" else "no"
            return plays[-1]
        if len(points) == 2 and points[0] == points[1]:
            pair = f"{name(points[0])},{name(points[0])}"
            plays = PLAYS[self.cells["Pairs", False, pair][up]]
            play = self._changed(plays, [*open_plays, "split"], pair, up, count)
            if play in open_plays:
                return play
            if points[0] < 3:
                return "hit"
        plays = PLAYS[self.cells["Soft" if soft else "Hard", False, total][up]]
        return self._changed(
            plays, open_plays, f"A,{total - 11}" if soft else str(total), up, count
        )

    def _changed(self, plays, open_plays, hand, up, count):
        """Start from the card's play, and follow each index that leads away from it."""
        play = next(each for each in plays if each in open_plays)
        changes = [
            each
            for each in self.index_plays
            if (each["hand"], each["up"]) == (hand, up)
            and {each["at_or_above"], each["below"]} <= set(open_plays)
        ]
        for _ in changes:
            for each in changes:
                if play in (each["at_or_above"], each["below"]):
                    play = each["at_or_above" if count >= each["index"] else "below"]
        return play
