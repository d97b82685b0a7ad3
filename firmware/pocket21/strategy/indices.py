"""Index plays: the true counts at which the card's play changes, and what each change is worth.

The coach values a row's hands at three counts, and a parabola through those gives the values at
every count between. It uses the whole shoe: however many cards have been dealt, the hand's own
are missing from all the decks, and in a smaller shoe they would weigh too much.
"""

from ..blackjack.cards import hi_lo
from ..blackjack.question import ACCEPT, DECLINE, HIT, SPLIT, STAND, SURRENDER, Decision
from ..blackjack.rules import Rules
from ..compat import const
from . import book
from .count import SPREAD, accepted_counts, ramp, true_count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from .book import Hands, Values

    Curve = list[Values]  # each choice's odds, at each of COUNTS
    Known = dict[tuple[int, int], list[str]]  # by row and up card, the cell at each of COUNTS

COUNTS = range(-11, 11)  # so an index is from -10 to +10; beyond, the play stays as at the end
INSURANCE = const(0)  # stands for a row, whose cells are Y and N

_FALLBACKS = (HIT, STAND, SPLIT)
_LONGER_HANDS = const(4)  # the likeliest hands of three cards, which stand for all longer ones


class IndexPlay:
    """From the true count `index` up, the play `above` takes the place of `below`."""

    rising = True  # it leaves the card at high counts, not at low ones
    worth = 0  # what it gains over the card in 100 rounds on the ramp, in 1/10,000 of a unit

    def __init__(
        self, row: int, up: int, index: int, above: int, below: int, fallback: bool = False
    ) -> None:
        self.row = row
        self.up = up
        self.index = index
        self.above = above
        self.below = below
        self.fallback = fallback  # it only matters where the hand cannot surrender or double


def plays_of(
    rules: Rules, row: int, up: int, spread: int = SPREAD
) -> "Generator[None, None, list[IndexPlay]]":
    """Each change of play in one cell of the card, or of INSURANCE against an ace."""
    curve, letters, ways = yield from _study(rules, row, up)
    plays = []
    for count, below, above in zip(COUNTS[1:], letters, letters[1:]):
        if below != above and row == INSURANCE:
            plays.append(IndexPlay(row, up, count, ACCEPT, DECLINE))
        elif below != above:
            yield
            printed = yield from book.cell(rules, row, up)
            yield
            first = None
            for choices in (tuple(curve[0]), _FALLBACKS):
                high, low, on_card = [book.read(each, choices) for each in (above, below, printed)]
                if high != low and (high, low) != first:
                    play = IndexPlay(row, up, count, high, low, first is not None)
                    play.rising = on_card == low or (on_card != high and count > 0)
                    plays.append(play)
                first = high, low
    for play in plays:
        play.worth = yield from _worth(rules, play, curve, ways, spread)
    return plays


def cells(rules: Rules) -> "Generator[tuple[int, int], None, None]":
    """Each row and up card that can have an index, the commonest first. The 1978 game has none."""
    if rules.vegas:
        return
    yield INSURANCE, 1
    stiff, strong = [16, 15, 14, 13, 12], [book.PAIR + 10, 11, 10, 9]
    for group in (stiff, strong, [row for row in book.rows(rules) if row not in stiff + strong]):
        for up in (10, 1, 2, 3, 4, 5, 6, 7, 8, 9):
            for row in group:
                yield row, up


def choices_for(decision: Decision) -> "Generator[None, None, list[int]]":
    """A counter's choice at each true count that is accepted, the exact one first."""
    running, left = hi_lo(decision.unseen), sum(decision.unseen)
    known: Known = {}
    choices = []
    for count in [true_count(running, left)] + list(accepted_counts(running, left)):
        yield
        choices.append((yield from choose(decision, count, known)))
    return choices


def choose(
    decision: Decision, count: int, known: "Known | None" = None
) -> "Generator[None, None, int]":
    """The card's choice, changed by the index plays at this true count. Adds to `known`."""
    kept = {} if known is None else known

    def cell_at(rules: Rules, row: int, up: int) -> "Generator[None, None, str]":
        if (row, up) not in kept:
            kept[row, up] = yield from cells_by_count(rules, row, up)
        return kept[row, up][min(max(count, COUNTS[0]), COUNTS[-1]) - COUNTS[0]]

    if decision.rules.vegas:
        return (yield from book.choose(decision))
    if decision.prompt in ("insurance", "even_money"):
        return ACCEPT if (yield from cell_at(decision.rules, INSURANCE, 1)) == "Y" else DECLINE
    return (yield from book.choose(decision, cell_at))


def cells_by_count(rules: Rules, row: int, up: int) -> "Generator[None, None, list[str]]":
    """The cell at each of COUNTS. Where no count changes it, it is the card's."""
    letters = (yield from _study(rules, row, up))[1]
    if letters.count(letters[0]) == len(letters):
        return [(yield from book.cell(rules, row, up))] * len(letters)
    return letters


def _study(
    rules: Rules, row: int, up: int
) -> "Generator[None, None, tuple[Curve, list[str], int]]":
    """The odds and the cell at each of COUNTS, and in how many ways the row is dealt."""
    hands: Hands = [(1, ())] if row == INSURANCE else (yield from book.hands_of(rules, row, up))
    curve = yield from _curve(rules, hands, up)
    if 13 < row < 17 and not 1 < up < 7:
        # Against a high card, these totals are mostly reached by hitting. Such a hand has used
        # up small cards, so it should stand sooner than one of two cards.
        longer = (yield from book.hands_of(rules, book.LONGER + row, up))[:_LONGER_HANDS]
        longer = [(1, points) for _, points in longer]
        for values, others in zip(curve, (yield from _curve(rules, longer, up))):
            best = max(values[STAND], values[HIT])
            lead = others[STAND] - others[HIT]
            if values.get(SURRENDER, best) <= best:  # two cards play on too, so both kinds count
                lead = (2 * lead + values[STAND] - values[HIT]) // 3
            values[STAND], values[HIT] = best + min(lead, 0), best - max(lead, 0)
    yield
    letters = ["NY"[each[ACCEPT] > 0] if row == INSURANCE else book.spell(each) for each in curve]
    return curve, letters, sum([each for each, _ in hands])


def _curve(rules: Rules, hands: "Hands", up: int) -> "Generator[None, None, Curve]":
    """The mean odds of these hands at each of COUNTS. A hand of no cards stands for insurance."""
    decks = rules.decks
    ways = sum([each for each, _ in hands])
    left = 52 * decks - 1 - len(hands[0][1])
    found = []
    for skew in (-decks, 0, decks):  # so many more of each high rank, and fewer of each low one
        high = 4 * decks + skew
        shoe = [high] + [4 * decks - skew] * 5 + [4 * decks] * 3 + [4 * high]
        if hands[0][1]:
            found.append((yield from book.weigh(rules, hands, up, shoe)))
        else:
            found.append({ACCEPT: 15_000 * shoe[9] // left - 5000, DECLINE: 0})
    # The cards on the table move the running count too. This is 256 times their part in it.
    seen = sum([each * _running(points + (up,)) for each, points in hands]) * 256 // ways
    yield
    parabolas = []
    for choice, middle in found[1].items():
        low, high = found[0][choice] - middle, found[2][choice] - middle
        parabolas.append((choice, middle // ways, (high - low) // ways, (high + low) // ways))
    curve = []
    for count in COUNTS:
        # A count is rounded down, so it stands for half a point more.
        # `at` is where that lies among the three shoes, which are at -256, 0 and 256.
        at = (128 * (2 * count + 1) * left // 52 - seen) // (10 * decks)
        values = {}
        for choice, middle, slope, bend in parabolas:
            values[choice] = middle + (at * (slope + (at * bend >> 8)) >> 9)
        curve.append(values)
    return curve


def _running(points: "tuple[int, ...]") -> int:
    return sum([(1 < card < 7) - (card in (1, 10)) for card in points])


def _worth(
    rules: Rules, play: IndexPlay, curve: "Curve", ways: int, spread: int
) -> "Generator[None, None, int]":
    depth = max(rules.penetration, 10)  # even one round shows some cards
    # Counts come as on a bell curve with long tails. This is about 12 times its variance.
    width = 960 * depth // ((400 - 3 * depth) * rules.decks) + 1
    gain = rounds = 0
    for count, values in zip(COUNTS, curve):
        if count % 8 == 5:
            yield
        share = (160 * width // (width + (2 * count + 1) ** 2)) ** 3 >> 12
        rounds += share
        if (count >= play.index) == play.rising:
            units = ramp(count, rules, spread) // rules.min_bet
            gain += share * units * (values[play.above] - values[play.below])
    gain = (gain if play.rising else -gain) // (rounds >> 4)  # 16 times that of one such hand
    cards = 52 * rules.decks
    dealt = 1000 if play.row == INSURANCE else 2000 * ways // (cards * cards)  # of 1,000 hands
    # Hands of more cards, which come about half as often, can only hit or stand.
    if play.row < book.SOFT and (play.above, play.below) == (STAND, HIT):
        dealt = dealt // 2 if play.fallback else dealt * 3 // 2
    return gain * dealt * (4 if play.up == 10 else 1) // (16 * 130)
