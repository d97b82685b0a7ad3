"""One player's money and hands."""

from .cards import Hand
from .money import DOLLAR

BUY_IN = 1000 * DOLLAR  # what a new table starts each player with, and its cash desk sells


class Seat:
    def __init__(self, bankroll: int = BUY_IN, bought: int = 0, bet: int = 0) -> None:
        self.bankroll = bankroll
        self.bought = bought
        self.bet = bet  # the last one placed
        self.hands: list[Hand] = []
        self.insurance = 0
        self.insurance_result = 0
        self.result = 0  # won or lost in the last round

    def free_funds(self) -> int:
        free = self.bankroll - self.insurance
        for hand in self.hands:
            free -= hand.stake
        return free
