"""What the counting drill shows: single cards, pairs, whole tables, and then a whole shoe."""

from ..blackjack.cards import Hand, hi_lo
from ..blackjack.generator import Generator
from ..blackjack.rules import Rules
from ..blackjack.shoe import Shoe
from .skills import COUNTING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .progress import Progress

LEVELS = ("singles", "pairs", "tables", "shoe")
SINGLES = 0
PAIRS = 1
TABLES = 2
SHOE = 3
CARDS = 20  # between two checks; a table is finished first
_POINTS_A_LEVEL = 10
_LARGEST_TABLE = 12


def level_reached(progress: "Progress") -> int:
    return min(COUNTING.points(progress) // _POINTS_A_LEVEL, SHOE)


def score_count(progress: "Progress", level: int, right: bool) -> None:
    """A level once reached is kept, and an easier one earns nothing."""
    progress.counts += 1
    progress.counts_right += right
    reached = level_reached(progress)
    if level >= reached:
        COUNTING.score(progress, right, reached * _POINTS_A_LEVEL)


class Flashes:
    """One round of the drill. Only a whole shoe has more than one check."""

    def __init__(self, generator: Generator, rules: Rules, level: int) -> None:
        self.level = level
        decks = rules.decks if level == SHOE else 1
        self.shoe = Shoe(decks, generator)
        self.hands: list[Hand] = []  # in view; at a table the first is the dealer's
        self.count_before = 0  # at the last check; `shoe.out` has the cards since
        deepest = 52 * decks - _LARGEST_TABLE  # from where one more table could still be dealt
        depth = min(52 * decks * (rules.penetration or 75) // 100, deepest)
        self.length = depth if level == SHOE else CARDS

    def dealt(self) -> int:
        return 52 * self.shoe.decks - self.shoe.left

    def count(self) -> int:
        return hi_lo(self.shoe.by_points)

    def finished(self) -> bool:
        return self.dealt() >= self.length

    def flash(self) -> int:
        """Deal the next view, and tell its number of cards: 0 when a check is due instead."""
        shoe, level = self.shoe, self.level
        before = len(shoe.out)
        if self.finished() or before >= (2 * CARDS if level == SHOE else CARDS):
            return 0
        self.hands = [Hand() for _ in range(4 if level >= TABLES else 1)]
        for hand in self.hands:
            hand.add(shoe.draw())
            if level != SINGLES:
                hand.add(shoe.draw())
            if level >= TABLES and hand.total < 15:
                hand.add(shoe.draw())
        return len(shoe.out) - before

    def go_on(self) -> None:
        """After a check."""
        self.count_before = self.count()
        self.shoe.out = bytearray()
        self.hands = []
