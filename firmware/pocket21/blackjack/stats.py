"""One game's statistics, over all its tables."""

from .fields import Fields, field
from .question import Decision
from .table import Table

GRAPH_ROUNDS = 60
STANDARDS = ("book", "hi_lo", "exact", "")  # the last is for decisions from before this was kept
_MOST_CENTS = 999_999_999


class Stats(Fields):
    rounds = field(1, 0)
    wins = field(2, 0)
    losses = field(3, 0)
    ties = field(4, 0)
    blackjacks = field(5, 0)
    best = field(6, 0)
    decisions = field(7, 0)
    right = field(8, 0)
    cost = field(9, 0)  # of the mistakes, in cents
    graph = field(10, [])  # player 1's bankroll at the start, and after each of the last rounds
    last_round = field(11, bytes(8))
    standards = field(12, 0)  # a bit for each of STANDARDS by which a decision was graded
    cleared = field(13, b"")  # a round's name, and how many decisions it had at Clear all

    def add_round(self, table: Table) -> bool:
        """Count the settled round. False if it is counted already, as after a power cut."""
        name = table.round_name()
        if name == self.last_round:
            return False
        self.last_round = name
        self.rounds += 1
        for seat in table.seats:
            self.best = max(self.best, seat.bankroll, seat.bankroll - seat.result)
            for hand in seat.hands:
                self.blackjacks += hand.blackjack
                if hand.mark == "W":
                    self.wins += 1
                elif hand.mark == "T":
                    self.ties += 1
                else:
                    self.losses += 1
        seat, graph = table.seats[0], self.graph
        before = seat.bankroll - seat.result
        if not graph or graph[-1] != before:  # a new table, or chips were bought
            graph.append(before)
        graph.append(seat.bankroll)
        del graph[:-GRAPH_ROUNDS]
        return True

    def to_grade(self, table: Table) -> "list[Decision]":
        """The decisions of its round, without any that were made before Clear all."""
        first = self.cleared[-1] if self.cleared[:-1] == table.round_name() else 0
        return table.round.decisions[first:] if table.round else []

    def add_decision(self, right: bool, cents: int, grade_by: str = "") -> None:
        if self.decisions and not self.standards:
            self.standards = 1 << STANDARDS.index("")
        self.standards |= 1 << STANDARDS.index(grade_by)
        self.decisions += 1
        self.right += right
        self.cost += min(cents, _MOST_CENTS - self.cost)
