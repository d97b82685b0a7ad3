"""HELP's receipt of the last round, which accounts for every dollar."""

from ....blackjack.cards import POINTS, Hand
from ....blackjack.payout import five_cards
from ....blackjack.round import Round
from ....blackjack.seat import Seat
from ...canvas import measure
from ...glyphs import TEXT
from ...layout import WIDTH, first_that_fits
from ...text import money
from ..captions import signed
from .cards import card_lines
from .sheets import TOTAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .sheets import Line, Sheet

_RESULTS = {"B": "bust", "S": "surrendered", "T": "tie", "L": "lost", "W": "won"}


def receipt_sheets(round_: Round, first_page: int, page: int) -> "list[Sheet]":
    """At most `first_page` lines on the first, and `page` on the others."""
    pages: list[Sheet] = []
    for index, seat in enumerate(round_.seats):
        title = "RECEIPT P%d" % (index + 1) if len(round_.seats) > 1 else "RECEIPT"
        pages.append((title, []))
        for entry in _entries(round_, seat):
            if len(pages[-1][1]) + len(entry) > (page if len(pages) > 1 else first_page):
                pages.append((title, []))
            pages[-1][1].extend(entry)
    return [sheet for sheet in pages if sheet[1]]


def _entries(round_: Round, seat: Seat) -> "list[list[Line]]":
    """The lines of one entry stay on one page."""
    entries = [_hand_lines(round_, hand) for hand in seat.hands]
    if _aces_lacked_funds(round_, seat):
        entries.append([("No funds to split again", "")])
    if seat.insurance:
        result = signed(seat.insurance_result)
        stake = money(seat.insurance)
        words = "Insurance %s %s" % (stake, "won" if seat.insurance_result > 0 else "lost")
        entries.append([(_fit(result, words, "Insurance " + stake, "Ins " + stake, "Ins"), result)])
    total: list[Line] = [(TOTAL, signed(seat.result))]
    return entries[:-1] + ([entries[-1] + total] if len(entries[-1]) < 4 else [entries[-1], total])


def _aces_lacked_funds(round_: Round, seat: Seat) -> bool:
    """Split aces get no question then, so the table had no chance to say it."""
    rules, index = round_.rules, round_.seats.index(seat)
    if rules.hit_split_aces or not (rules.resplit_aces and 1 < len(seat.hands) < rules.max_hands):
        return False
    if any(d.seat == index and d.prompt == "split" and not d.answer for d in round_.decisions):
        return False
    return any(POINTS[hand.cards[0]] == POINTS[hand.cards[1]] == 1 for hand in seat.hands)


def _hand_lines(round_: Round, hand: Hand) -> "list[Line]":
    dealer = round_.dealer
    theirs = "BJ" if dealer.blackjack else str(dealer.total)
    lines = card_lines(hand, "%s v %s" % ("BJ" if hand.blackjack else hand.total, theirs))
    stake, result, rules = money(hand.stake), signed(hand.result), round_.rules
    word = _RESULTS[hand.mark]
    if hand.even_money:
        word = "even money"
    elif hand.mark == "W" and hand.blackjack:
        word = "pays " + rules.blackjack_pays
    elif hand.mark == "W" and five_cards(hand, rules):
        word = "5 cards 2:1"
    bet = "Doubled " + stake if hand.doubled else "Bet " + stake
    return lines + [(_fit(result, bet + ", " + word, stake + " " + word, bet, stake), result)]


def _fit(right: str, *texts: str) -> str:
    return first_that_fits(WIDTH - 4 - measure(TEXT, right), *texts)
