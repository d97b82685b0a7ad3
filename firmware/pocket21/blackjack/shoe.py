"""The shoe keeps counts, not an order: each draw picks evenly among the cards left.

That is a Fisher-Yates shuffle done one card at a time, so shuffling eight decks takes no time,
and no order exists that the coach or the screen could leak.
"""

from .cards import POINTS
from .generator import Generator


class MissingCardError(ValueError):
    """A stacked card is not in the shoe. The argument is the card."""


class Shoe:
    def __init__(self, decks: int, generator: Generator, stack: "list[int] | None" = None) -> None:
        self.decks = decks
        self.generator = generator
        self.stack = stack  # cards that a scenario wants dealt first
        self.out = bytearray()  # the cards on the table
        self.shuffle()

    def shuffle(self) -> None:
        """Put back every card that is not on the table."""
        decks = self.decks
        self.counts = bytearray(bytes((decks,)) * 52)
        self.by_points = bytearray(bytes((4 * decks,)) * 9 + bytes((16 * decks,)))
        self.left = 52 * decks
        if len(self.out) == self.left:  # a full table can hold a whole deck, so a new one is opened
            self.out = bytearray()
        for card in self.out:
            self.remove(card)

    def hold(self, counts: bytes) -> None:
        """Hold just these many of each card, as when a save is opened."""
        self.counts = bytearray(counts)
        low = [sum(counts[card : card + 4]) for card in range(0, 36, 4)]
        self.by_points = bytearray(low + [sum(counts[36:])])
        self.left = sum(counts)

    def remove(self, card: int) -> None:
        if not self.counts[card]:
            raise MissingCardError(card)
        self.counts[card] -= 1
        self.by_points[POINTS[card] - 1] -= 1
        self.left -= 1

    def draw(self) -> int:
        if not self.left:
            self.shuffle()
        card = self._pick()  # for a stacked card too: the generator's count names the round
        if self.stack:
            card = self.stack.pop(0)
        self.remove(card)
        self.out.append(card)
        return card

    def coming(self) -> bytearray:
        """How many cards of 1 to 10 points the next draw is among."""
        if self.left:
            return bytearray(self.by_points)
        discards = Shoe(self.decks, self.generator)
        discards.out = self.out
        discards.shuffle()
        return discards.by_points

    def _pick(self) -> int:
        index = self.generator.below(self.left)
        card = 0
        for count in self.by_points:
            if index < count:
                break
            index -= count
            card += 4
        counts = self.counts
        while index >= counts[card]:
            index -= counts[card]
            card += 1
        return card
