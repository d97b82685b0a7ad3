"""The strategy card: what the coach says of each kind of hand on a fresh shoe.

A *row* is a group below plus the hand's total, or PAIR plus one card's points. A *cell* is one
of CELLS, as printed: its letters name the play, and what to do where that play is not open.
"""

from ..blackjack.cards import POINTS, hand_of
from ..blackjack.question import ACCEPT, DECLINE, DOUBLE, HIT, SPLIT, STAND, SURRENDER, Decision
from ..blackjack.round import open_choices
from ..blackjack.rules import Rules
from ..blackjack.seat import BUY_IN, Seat
from ..compat import const
from .coach import advise, think_all

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Sequence

    Points = tuple[int, ...]
    Hands = list[tuple[int, Points]]  # in how many ways each is dealt, and its cards' points
    Values = dict[int, int]  # by choice

HARD = const(0)
SOFT = const(32)
PAIR = const(64)
LONGER = const(128)  # for each card past the second, where five cards win
TOTAL = const(31)  # the mask of a row's number

UP_CARDS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 1)
CELLS = ("H", "S", "D", "Ds", "P", "R", "Rs", "Rp")
LETTERS = "  SHDPR"  # by choice

_STAKE = const(10)
# Rows of three or four cards have dozens of hands. The likeliest few give the same card, if more
# are weighed where hitting and standing come within _CLOSE, in 1/10,000 of the stake.
_FEW_HANDS = const(5)
_MORE_HANDS = const(13)
_CLOSE = const(150)

# The last card that was used: its rules, its rows, and its cells counted from 1.
_kept: "list[tuple[Rules, list[int], bytearray]]" = []


def rows(rules: Rules) -> "list[int]":
    """Every row of the card, in its order."""
    if rules.five_cards_win:
        found: list[int] = []
        for extra in range(3):
            group = LONGER * extra
            found.extend(range(group + 4 + 2 * extra, group + 21))
            found.extend(range(group + SOFT + 12 + extra, group + SOFT + (22 if extra else 21)))
        return found
    return list(range(5, 20)) + list(range(SOFT + 13, SOFT + 21)) + [PAIR + up for up in UP_CARDS]


def card_name(points: int) -> str:
    return "A" if points == 1 else str(points)


def row_name(row: int) -> str:
    """`16`, `A,7` or `8,8`; a soft total of more cards is `soft 18`."""
    total = row & TOTAL
    if row & PAIR:
        return card_name(total) + "," + card_name(total)
    if row & SOFT:
        return "soft %d" % total if row > LONGER else "A," + card_name(total - 11)
    return str(total)


def row_size(row: int) -> int:
    """How many cards its hands have."""
    return 2 + row // LONGER


def row_of(decision: Decision, as_pair: bool = True) -> int:
    cards, hand = decision.cards, hand_of(decision.cards)
    row = hand.total + SOFT * hand.soft
    if decision.rules.five_cards_win:
        return row + LONGER * (len(cards) - 2)
    if as_pair and len(cards) == 2 and POINTS[cards[0]] == POINTS[cards[1]]:
        return PAIR + POINTS[cards[0]]
    return row if hand.soft else min(row, 19)


def place_of(card_rows: "list[int]", row: int, up: int) -> int:
    """Of a cell, counted in reading order."""
    return 10 * card_rows.index(row) + UP_CARDS.index(up)


def remember(rules: Rules, cells: bytes) -> None:
    """Spares `cell` its work. `cells` has a place in CELLS for the first so many cells."""
    card_rows = rows(rules)
    known = bytearray(10 * len(card_rows))
    for place, each in enumerate(cells):
        known[place] = 1 + each
    _kept[:] = [(rules, card_rows, known)]


def _is_kept(rules: Rules) -> bool:
    kept = _kept[0][0] if _kept else None
    return kept is rules or bool(
        kept and (kept.game, kept.settings) == (rules.game, rules.settings)
    )


def cell(rules: Rules, row: int, up: int) -> "Generator[None, None, str]":
    """The play that does best over the row's hands, each weighted by how often it is dealt."""
    if not _is_kept(rules):
        remember(rules, b"")
    known, place = _kept[0][2], place_of(_kept[0][1], row, up)
    if not known[place]:
        yield
        hands = yield from hands_of(rules, row, up)
        few, shoe = hands[:_FEW_HANDS], shoe_of(rules.decks)
        values = yield from weigh(rules, few, up, shoe)
        close = abs(values[HIT] - values[STAND]) < _CLOSE * sum([ways for ways, _ in few])
        if close and few != hands:
            values = yield from weigh(rules, hands[:_MORE_HANDS], up, shoe)
        known[place] = 1 + CELLS.index(spell(values))
    return CELLS[known[place] - 1]


def choose(
    decision: Decision, cell_at: "Callable[[Rules, int, int], Generator[None, None, str]]" = cell
) -> "Generator[None, None, int]":
    """What whoever follows the card does: one of `decision.choices`."""
    rules, up, prompt, choices = decision.rules, decision.up, decision.prompt, decision.choices
    if prompt not in ("hit", "double"):
        return ACCEPT if prompt == "split" else DECLINE
    choice = read((yield from cell_at(rules, row_of(decision), up)), choices)
    if prompt == "double":
        return ACCEPT if choice == DOUBLE else DECLINE
    if choice not in choices:  # a pair that cannot be split
        row = row_of(decision, False)
        on_card = row in rows(rules)  # 2,2 and A,A are below its first rows
        choice = read((yield from cell_at(rules, row, up)), choices) if on_card else HIT
    return choice


def read(letters: str, choices: "Sequence[int]") -> int:
    """The cell's play, or its fallback if that is not open. A split has none in its cell."""
    first = LETTERS.index(letters[0])
    if first in choices or first == SPLIT or (first == DOUBLE and ACCEPT in choices):
        return first
    return LETTERS.index((letters + "h")[1].upper())


def spell(values: "Values") -> str:
    """The cell for choices with these values. Of equals, the safer wins."""
    ranked = sorted(values, key=lambda choice: (-values[choice], choice))
    best = ranked[0]
    if best not in (DOUBLE, SURRENDER):
        return LETTERS[best]
    fallbacks = (HIT, STAND) if best == DOUBLE else (HIT, STAND, SPLIT)
    fallback = next(choice for choice in ranked if choice in fallbacks)
    return LETTERS[best] + ("" if fallback == HIT else LETTERS[fallback].lower())


def shoe_of(decks: int) -> "list[int]":
    return [4 * decks] * 9 + [16 * decks]


def hands_of(rules: Rules, row: int, up: int) -> "Generator[None, None, Hands]":
    """The hands of a row, the likeliest first."""
    total, size = row & TOTAL, row_size(row)
    hard = 2 * total if row & PAIR else total - 10 * bool(row & SOFT)
    shoe = shoe_of(rules.decks)
    shoe[up - 1] -= 1
    hands: Hands = [(1, ())]
    for to_come in range(size - 1, -1, -1):  # each hand grows by a card, in rising order
        shorter, hands = hands, []
        for place, (ways, points) in enumerate(shorter):
            if place & 7 == 7:
                yield
            rest = hard - sum(points)
            lowest = max(points[-1] if points else 1, rest - 10 * to_come)
            for card in range(lowest, min(rest // (to_come + 1), 10) + 1):
                same = points.count(card)
                hands.append((ways * (shoe[card - 1] - same) // (same + 1), points + (card,)))
    yield
    found: Hands = []
    for ways, points in sorted(hands, reverse=True):
        pair = points[0] == points[1] and rules.max_hands > 1
        soft = points[0] == 1 and hard < 12
        if row & (PAIR | SOFT) == (PAIR if pair else SOFT * soft):
            found.append((ways or 1, points))  # even four aces against a fifth get a cell
    return found


def weigh(
    rules: Rules, hands: "Hands", up: int, shoe: "list[int]"
) -> "Generator[None, None, Values]":
    """The sum of each choice's odds over all the ways to deal these hands of a row from `shoe`."""
    decisions = []
    choices: tuple[int, ...] = ()
    for _, points in hands:
        yield
        cards = bytes([4 * card - 4 for card in points])
        choices = choices or _first_choices(rules, cards, up)
        unseen = bytearray(shoe)
        for card in points + (up,):
            unseen[card - 1] -= unseen[card - 1] > 0
        decisions.append(Decision(rules, "hit", choices, cards, up, unseen, _STAKE, BUY_IN))
    yield from think_all(decisions)
    yield
    values: Values = {}
    for (ways, _), decision in zip(hands, decisions):
        for choice, value in advise(decision).odds.items():
            values[choice] = values.get(choice, 0) + ways * value
    return values


def _first_choices(rules: Rules, cards: bytes, up: int) -> "tuple[int, ...]":
    """With ample funds, and with the 1978 double if it is ever offered."""
    seat = Seat()
    seat.hands.append(hand_of(cards, _STAKE))
    offer = (DOUBLE,) if rules.double_offer and len(cards) == 2 else ()
    return open_choices(rules, seat, seat.hands[0], up) + offer
