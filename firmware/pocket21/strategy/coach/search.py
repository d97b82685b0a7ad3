"""What a hand can expect from standing, hitting and doubling, given the unseen cards.

Results are in units of ONE stake. Where the dealer has peeked, the deals in which the hole card
makes a blackjack count as neither won nor lost; the caller scales them away.

A Search keeps its shoe and all that it finds in `work`, of which there is only one. So a
computation has one Search going at a time, and runs under take_turns(), which makes `work` its own.
"""

from ...blackjack.question import SPLIT, Decision
from ...compat import NO_VIPER, const
from ..due_slice import paused, waiting
from . import layout as at

try:
    from .loops_viper import dealer, forget, hit, new_work
except NO_VIPER:
    from .loops_plain import dealer, forget, hit, new_work

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any, TypeVar

    Result = TypeVar("Result")
    # By the points of the next card: how many there are, and the results of then standing,
    # of playing on as well as possible, and of doubling (two stakes lost, where it may not).
    Draws = dict[int, tuple[int, int, int, int]]

# These bound the time. _HANDS are the dealer's hands that are followed, about 70 a millisecond.
_AFTER_HANDS = const(70)  # for each row of AFTER; above it, only the first draws are followed
_EXACT_HANDS = const(600)  # for playing out the dealer against each of the player's hands...
_FEW_CARDS = const(20)  # ...which is worth it with so few cards unseen
_SLICE_HANDS = const(150)
_MANY_CARDS = const(104)  # above it one card does so little that a rough AFTER will do

work = new_work()
_PIECE = const(128)  # `work` is copied in pieces, as the heap may have no gap for all of it


class _Turns:
    """A computation that uses `work`, which it finds after each pause as it left it.

    Nothing is copied unless another one really comes in between.
    """

    result: "Any" = None
    done = False
    due = False  # its next slice has been asked for

    def __init__(self, steps: "Generator[None, None, Any]") -> None:
        self._steps = steps
        self._mine: list[Any] = []

    def run_slice(self) -> None:
        self.due = False
        mine, other = self._mine, paused[0]
        if other is not None and other is not mine:
            other[:] = [work[start : start + _PIECE] for start in range(0, len(work), _PIECE)]
        while mine:
            piece = mine.pop()
            start = len(mine) * _PIECE
            work[start : start + len(piece)] = piece
        paused[0] = None
        try:
            next(self._steps)
        except StopIteration as end:
            self.result, self.done = end.value, True
        else:
            paused[0] = mine

    def give_up(self) -> None:
        if paused[0] is self._mine:
            paused[0] = None


def take_turns(steps: "Generator[None, None, Result]") -> "Generator[None, None, Result]":
    """Run a computation that uses `work`. See due_slice.py."""
    turns = _Turns(steps)
    try:
        while not turns.done:
            turns.due, waiting[0] = True, turns
            yield
            if turns.due:
                waiting[0] = None
                turns.run_slice()
    finally:
        turns.give_up()
    return turns.result  # type: ignore[no-any-return]


def ten_thousandths(result: int) -> int:
    """Rounds a result in units of ONE, which is 32 times as fine."""
    return (result + 16) >> 5


def add_card(key: int, card: int) -> int:
    return key + (1 << at.KEY_SHIFTS[card]) + card | (at.ACE if card == 1 else 0)


def column_of(key: int) -> int:
    """Where standing on this hand is in a row; COLUMNS or more if it is bust."""
    hard = key & at.HARD
    column = hard - 6 if key & at.ACE and hard < 12 else hard - 16
    return column if column > 0 else 0  # max() would cost a slow search of the globals


def _count_discards(decks: int, seen: "list[int]") -> None:
    """Other hands on the table are not known here, and count as discards."""
    work[at.DISCARDS] = 0
    for card in range(1, 11):
        count = (16 if card == 10 else 4) * decks - work[at.SHOE + card] - seen.count(card)
        count = work[at.DISCARDS + card] = max(count, int(card == 10))  # never none at all
        work[at.DISCARDS] += count


def _keep_row(row: int) -> None:
    work[row : row + at.COLUMNS] = work[at.DEALT : at.DEALT + at.COLUMNS]


class Search:
    """For the hand of these `points`. First study_dealer() or reuse_study(), then draws()."""

    def __init__(self, decision: Decision, points: "list[int]") -> None:
        rules, up = decision.rules, decision.up
        self.double_totals = rules.double_totals
        # The points that the hole card is known not to have, or 0.
        self.ruled_out = 11 - up if rules.peeks and up in (1, 10) else 0
        left = 0
        for card in range(1, 11):
            count = work[at.SHOE + card] = decision.unseen[card - 1]
            left += count
        work[at.SHOE] = left
        few = left <= _FEW_CARDS
        if few:  # no hand can use up more
            _count_discards(rules.decks, points + [up])
        self.depth = 3  # how many draws of a long hand are told apart
        splits = SPLIT in decision.choices  # takes three searches, so the dealer gets less
        self.after_hands = _AFTER_HANDS >> splits
        self.after_depth = 3 - splits
        self.exact = _EXACT_HANDS >> 2 * splits if few else 0
        work[at.UP] = add_card(0, up) & at.TOTAL
        work[at.SOFT_STAND] = 17 + rules.hit_soft_17
        work[at.HOLE] = 1 if rules.hole_card else 0
        work[at.FIVE] = 5 - len(points) if rules.five_cards_win else 0

    def take(self, card: int, count: int = 1) -> None:
        if card:
            work[at.SHOE] -= count
            work[at.SHOE + card] -= count

    def study_dealer(self, highest: int = 10) -> "Generator[None, None, None]":
        """Find the gains of standing now, and after each card up to `highest` that could come."""
        forget(work)
        followed = dealer(work, at.DEALER_DEPTH)
        _keep_row(at.BASE)
        work[at.OTHERS] = work[at.SHOE] - 1 or 1
        depth = self.after_depth if followed > self.after_hands else at.DEALER_DEPTH
        if work[at.SHOE] > _MANY_CARDS:
            depth = 1
        for card in range(highest + 1):
            if followed > _SLICE_HANDS:
                followed = 0
                yield
            gone = card if work[at.SHOE + card] else 0  # reuse_study() may meet what is not here
            self.take(gone)
            followed += dealer(work, depth) + 2 * at.SETUP
            self.take(gone, -1)
            _keep_row(at.AFTER + at.COLUMNS * card)

    def reuse_study(self) -> None:
        """In place of study_dealer(), where the last whole study was of nearly this shoe."""
        forget(work)
        dealer(work, at.DEALER_DEPTH)
        _keep_row(at.BASE)
        left = work[at.SHOE]
        if left > _MANY_CARDS:
            return
        # What the cards do is kept, but over those now unseen it must still average nothing.
        for place in range(at.AFTER, at.AFTER + at.COLUMNS):
            gains = 0
            for card in range(1, 11):
                gains += work[at.SHOE + card] * work[place + at.COLUMNS * card]
            work[place] = gains // left

    def set_aside(self, card: int) -> None:
        """Go on as if `card` had been seen. take() and reuse_study() are closer, but slower."""
        for column in range(at.COLUMNS):
            gain = self.gain(card, column)
            work[at.AFTER + column] -= (gain - work[at.BASE + column]) // work[at.OTHERS]
            work[at.BASE + column] = gain
        self.take(card)

    def gain(self, card: int, column: int) -> int:
        """Of standing once `card` is gone; 0 is no card."""
        effect = work[at.AFTER + at.COLUMNS * card + column] - work[at.AFTER + column]
        gain: int = work[at.BASE + column] + effect * work[at.OTHERS] // (work[at.SHOE] - 1 or 1)
        return gain if gain > 0 else 0

    def risk(self, card: int) -> int:
        """What a stake costs before any gain, once `card` is gone."""
        ruled_out = self.ruled_out
        left: int = work[at.SHOE] - (card > 0)
        if not (ruled_out and left):
            return at.ONE
        blackjacks: int = work[at.SHOE + ruled_out] - (card == ruled_out)
        return at.ONE * (left - blackjacks) // left

    def draws(
        self, key: int, may_hit: bool, may_double: bool, lowest: int = 1
    ) -> "Generator[None, None, Draws]":
        """What the hand `key` is worth after each card from `lowest` up that can come next."""
        yield
        forget(work)
        five = work[at.FIVE]
        hits_soft_21 = 0 < five < 4  # for five cards, unless it has two and is a blackjack
        # From a low total there are too many ways to draw to follow them all.
        depth = self.depth if key & at.HARD < 12 - 2 * self.depth else 21
        work[at.DEPTH] = min(depth, work[at.SHOE] - work[at.HOLE])
        found = {}
        # High cards first: each slice then meets only the hands whose highest card it is.
        for card in range(10, lowest - 1, -1):
            count = work[at.SHOE + card]
            if not count:
                continue
            child = add_card(key, card)
            hard = child & at.HARD
            total = hard + 10 if child & at.ACE and hard < 12 else hard
            stand = best = double = 0
            if total <= 21:
                if self.exact or (may_hit and hard < 12 and (card & 1 or hard - card < 6)):
                    yield
                allowed = work[at.EXACT] = self.exact and min(self.exact, _SLICE_HANDS)
                stand = best = self.gain(card, total - 16 if total > 16 else 0)
                if five == 1:
                    best = 3 * at.ONE
                elif may_hit and (hard if hits_soft_21 else total) < 21:
                    work[at.MAY_HIT] = 1
                    best = hit(work, child, 1, card)
                    if best < stand:
                        best = stand
                if may_double and total in self.double_totals:
                    work[at.MAY_HIT] = 0
                    double = hit(work, child, 1, card)
                self.exact -= allowed - work[at.EXACT]
            risk = self.risk(card) if self.ruled_out else at.ONE
            found[card] = count, stand - risk, best - risk, 2 * (double - risk)
        return found
