"""What stands beside a player's bankroll: the stakes, and afterwards what became of them."""

from ...blackjack.payout import five_cards
from ...blackjack.seat import Seat
from ...blackjack.table import Table
from ..text import money, remember, stake_captions

TYPE_CHECKING = False
if TYPE_CHECKING:
    # Two lines for a player who has the felt alone, and one line, from the fullest wording to
    # the shortest, for a player who shares it.
    Caption = tuple[str, str, tuple[str, ...]]

_UNWON = {"B": "BUST", "S": "SURRENDER", "T": "TIE", "L": "LOST"}
_BRIEF = {"DOUBLED": "2X", "SURRENDER": "SURR", "EVEN MONEY": "EVEN $", "BLACKJACK": "BJ"}


def signed(amount: int) -> str:
    return money(amount, "+" if amount else "")


def caption_of(table: Table, index: int, paid: bool) -> "Caption":
    seat, question = table.seats[index], table.question
    if not paid:
        lost = bool(table.rules.peeks and table.round and table.round.begun)
        return _stakes(seat.bankroll - seat.insurance - seat.free_funds(), seat.insurance, lost)
    if question and question.seat > index:  # this player has bet again already
        return _stakes(seat.bet, 0)
    if seat.bought and not question:  # it counts against the bankroll for the win
        bought = money(seat.bought)
        return "BOUGHT", bought, ("BOUGHT " + bought,)
    return _settlement(table, seat)


def _stakes(bet: int, insurance: int, lost: bool = False) -> "Caption":
    stake = money(bet)
    if not insurance:
        if bet not in stake_captions:
            words = "BET " + stake
            remember(stake_captions, bet, (words, "", (words, stake)))
        return stake_captions[bet]  # type: ignore[no-any-return]
    if lost:
        return "BET " + stake, "INS LOST", (stake + ", INS LOST", "INS LOST", stake)
    insured = "INS " + money(insurance)
    return "BET " + stake, insured, (stake + " " + insured, stake + "+INS", stake)


def _settlement(table: Table, seat: Seat) -> "Caption":
    """With insurance, the hands' result and the insurance's stand apart, and add up."""
    hands = seat.result - seat.insurance_result
    word, amount = outcome_word(table, seat), signed(hands)
    brief = _BRIEF.get(word, word)
    if not seat.insurance:
        if not hands:
            return word, "", (word,)
        if len(table.seats) == 1:
            return word, amount, ()
        return word, amount, ("%s %s" % (word, amount), "%s %s" % (brief, amount), amount)
    plain = word in ("WON", "LOST", "BUST", "SPLIT")
    first = (amount if plain else brief + " " + amount) if hands else word
    insured, net = "INS " + signed(seat.insurance_result), signed(seat.result)
    return first, insured, (first + " " + insured, "WITH INS " + net, net)


def outcome_word(table: Table, seat: Seat) -> str:
    hand = seat.hands[0]
    hands = seat.result - seat.insurance_result
    doubles = sum([each.result for each in seat.hands if each.doubled])
    if min(doubles, hands) > 0 or max(doubles, hands) < 0:  # they went the way of the whole
        return "DOUBLED"
    if len(seat.hands) > 1:
        return "SPLIT" if hands else "EVEN"
    if hand.mark != "W":
        return _UNWON[hand.mark]
    if hand.even_money:
        return "EVEN MONEY"
    return "BLACKJACK" if hand.blackjack else "5 CARDS" if five_cards(hand, table.rules) else "WON"
