"""What a finished hand is paid."""

from .cards import Hand
from .rules import Rules
from .seat import Seat


def five_cards(hand: Hand, rules: Rules) -> bool:
    return rules.five_cards_win and len(hand.cards) == 5


def is_live(hand: Hand, rules: Rules) -> bool:
    """Whether the dealer's draws can still change the hand's result."""
    return not (hand.total > 21 or hand.blackjack or hand.surrendered or five_cards(hand, rules))


def verdict(hand: Hand, dealer: Hand, rules: Rules) -> "tuple[str, int]":
    """The hand's mark, and what it wins in tenths of its stake."""
    if hand.total > 21:
        return "B", -10
    if hand.surrendered:
        return "S", -5
    if hand.even_money:
        return "W", 10
    if five_cards(hand, rules):
        return "W", 20
    if dealer.blackjack:
        return ("T", 0) if hand.blackjack else ("L", -10)
    if hand.blackjack:
        return "W", rules.blackjack_tenths
    if dealer.total > 21 or hand.total > dealer.total:
        return "W", 10
    return ("T", 0) if hand.total == dealer.total else ("L", -10)


def settle(seat: Seat, dealer: Hand, rules: Rules) -> None:
    result = seat.insurance_result = 2 * seat.insurance if dealer.blackjack else -seat.insurance
    for hand in seat.hands:
        hand.mark, tenths = verdict(hand, dealer, rules)
        hand.result = hand.stake * tenths // 10  # a stake is whole dollars, so only 6:5 rounds
        result += hand.result
    seat.result = result
    seat.bankroll += result
