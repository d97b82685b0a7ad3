"""HELP's sheets of cards, such as all the hands of a full table."""

from ....blackjack.cards import Hand
from ....blackjack.round import Round
from ....compat import const
from ...layout import BODY_LINES
from ...text import PLAYER_NAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .sheets import Line, Sheet

_CARDS_IN_A_LINE = const(6)


def card_sheets(round_: Round) -> "list[Sheet]":
    """Every card that is face up."""
    lines: list[Line] = []
    for number, hand in enumerate(round_.others):
        lines += card_lines(hand, "Other %d" % (number + 1))
    for index, seat in enumerate(round_.seats):
        for hand in seat.hands:
            lines += card_lines(hand, PLAYER_NAMES[index] if len(round_.seats) > 1 else "You")
    lines += card_lines(round_.dealer, "Dealer")
    starts = range(0, len(lines), BODY_LINES)
    return [("CARDS OF THE ROUND", lines[start : start + BODY_LINES]) for start in starts]


def card_lines(hand: Hand, note: str) -> "list[Line]":
    """The note stands beside the last of them."""
    cards = bytes(hand.cards)
    lines: list[Line] = []
    while len(cards) > _CARDS_IN_A_LINE:
        lines.append((cards[:_CARDS_IN_A_LINE], ""))
        cards = cards[_CARDS_IN_A_LINE:]
    return lines + [(cards, note)]
