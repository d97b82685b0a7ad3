"""HELP's pages of cards: the last round's receipt, and all the hands of a full table."""

from ....blackjack.cards import POINTS, SUITS, Hand
from ....blackjack.payout import five_cards
from ....blackjack.round import Round
from ....blackjack.seat import Seat
from ....blackjack.table import Table
from ....compat import const
from ...canvas import Canvas, measure
from ...glyphs import BOLD, CARD, CARD_SMALL, TEXT
from ...layout import BODY_LINES, WIDTH, draw_title, first_that_fits, line_y
from ...text import PLAYER_NAMES, money
from ..captions import signed
from ..hands import say_card

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...pages import Page

    Line = tuple[bytes | str, str]  # cards or words, and what stands on the right

_CARD_WIDTH = const(15)
_CARDS_IN_A_LINE = const(6)
_TOTAL = "TOTAL"
_RESULTS = {"B": "bust", "S": "surrendered", "T": "tie", "L": "lost", "W": "won"}


def receipt_pages(round_: Round, first_page: int, page: int) -> "list[Page]":
    """At most `first_page` lines on the first, and `page` on the others."""
    pages: list[tuple[str, list[Line]]] = []
    for index, seat in enumerate(round_.seats):
        title = "RECEIPT P%d" % (index + 1) if len(round_.seats) > 1 else "RECEIPT"
        pages.append((title, []))
        for entry in _entries(round_, seat):
            if len(pages[-1][1]) + len(entry) > (page if len(pages) > 1 else first_page):
                pages.append((title, []))
            pages[-1][1].extend(entry)
    return [_page(title, lines) for title, lines in pages if lines]


def card_pages(table: Table) -> "list[Page]":
    """Every card that is face up, if other players have some that the felt does not show."""
    round_ = table.round
    if not (round_ and round_.others):
        return []
    lines: list[Line] = []
    for number, hand in enumerate(round_.others):
        lines += _card_lines(hand, "Other %d" % (number + 1))
    for index, seat in enumerate(round_.seats):
        for hand in seat.hands:
            lines += _card_lines(hand, PLAYER_NAMES[index] if len(round_.seats) > 1 else "You")
    lines += _card_lines(round_.dealer, "Dealer")
    starts = range(0, len(lines), BODY_LINES)
    return [_page("CARDS OF THE ROUND", lines[start : start + BODY_LINES]) for start in starts]


def _page(title: str, lines: "list[Line]") -> "Page":
    return lambda canvas: _draw_lines(canvas, title, lines)


def _card_lines(hand: Hand, note: str) -> "list[Line]":
    """The note stands beside the last of them."""
    cards = bytes(hand.cards)
    lines: list[Line] = []
    while len(cards) > _CARDS_IN_A_LINE:
        lines.append((cards[:_CARDS_IN_A_LINE], ""))
        cards = cards[_CARDS_IN_A_LINE:]
    return lines + [(cards, note)]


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
    total: list[Line] = [(_TOTAL, signed(seat.result))]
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
    lines = _card_lines(hand, "%s v %s" % ("BJ" if hand.blackjack else hand.total, theirs))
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


def _draw_lines(canvas: Canvas, title: str, lines: "list[Line]") -> None:
    draw_title(canvas, title)
    for index, (left, right) in enumerate(lines):
        y, font = line_y(index), TEXT
        if isinstance(left, str):
            font = BOLD if left == _TOTAL else TEXT
            canvas.write(0, y, left, font)
        else:
            for place, card in enumerate(left):
                x, rank = place * _CARD_WIDTH, say_card(canvas, card)
                canvas.stamp(x + 6 - measure(CARD, rank), y, rank, CARD)
                canvas.stamp(x + 7, y + 1, SUITS[card & 3], CARD_SMALL)
        canvas.right(WIDTH, y, right, font)
