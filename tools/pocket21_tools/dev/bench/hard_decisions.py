"""Searches on this computer for the decisions that give the coach the most work."""

import itertools
import sys
from dataclasses import dataclass
from types import FrameType
from typing import Any

from pocket21.blackjack.cards import RANKS
from pocket21.blackjack.rules import CASINO, VEGAS
from pocket21.strategy.coach import advise

from .on_board.engine import deal

# Low cards and aces leave the most ways to go on, for the player and the dealer alike.
HANDS = ("AA", "22", "33", "44", "88", "A2", "A3", "23")
UP_CARDS = "A236T"
RULES: dict[int, tuple[dict[str, Any], ...]] = {
    VEGAS: ({"double_offer": 100},),
    CASINO: tuple(
        {"decks": decks, "hole_card": True, "hit_soft_17": True, "max_hands": 4} for decks in (1, 8)
    ),
}
BYTECODE_COST = 20  # of a line, against one whose viper twin runs on the board


@dataclass(frozen=True)
class Deal:
    game: int
    settings: dict[str, Any]
    hand: str
    up: str

    @property
    def arguments(self) -> tuple[int, dict[str, Any], list[int]]:
        ranks = (self.hand[0], self.up, self.hand[1])
        cards = [4 * RANKS.index(rank) + suit for suit, rank in enumerate(ranks)]
        return self.game, self.settings, [*cards, 4 * RANKS.index("7")]  # a hole card, if any

    def __str__(self) -> str:
        decks = self.settings.get("decks", 1)
        return f"{','.join(self.hand)} against {self.up}, {decks} deck{'s' * (decks > 1)}"


def candidates(game: int) -> list[Deal]:
    return [Deal(game, *rest) for rest in itertools.product(RULES[game], HANDS, UP_CARDS)]


def hardest(game: int, count: int) -> list[Deal]:
    return sorted(candidates(game), key=effort, reverse=True)[:count]


def effort(candidate: Deal) -> int:
    """Counts the lines that the coach runs: unlike a time, that ranks the same on every run."""
    decision = deal(*candidate.arguments)
    total = 0

    def enter(frame: FrameType, _event: str, _value: object) -> Any:
        cost = 1 if frame.f_code.co_filename.endswith("_plain.py") else BYTECODE_COST

        def count(*_: object) -> Any:
            nonlocal total
            total += cost
            return count

        return count

    before = sys.gettrace()
    sys.settrace(enter)
    try:
        advise(decision)
    finally:
        sys.settrace(before)
    return total
