"""What the table points out for a few seconds: a mistake, or a lack of funds.

A flag is two short lines. They stand beside the dealer, or are joined in the line of hints.
"""

from ...blackjack.question import Decision
from ...blackjack.table import Table
from ..canvas import measure
from ..glyphs import TEXT
from ..text import PLAYER_NAMES, cents
from .choices import choice_label

TYPE_CHECKING = False
if TYPE_CHECKING:
    Flag = tuple[str, ...]

_LINE_ROOM = 123


def mistake(table: Table, decision: Decision, room: int) -> "Flag":
    """Each line has `room` beside the dealer. With 0 they are to be joined."""
    who, grade = whose(table, decision.seat), decision.grade
    if decision.helped:
        return who + "HELPED:", "NOT IN STATS"
    if not grade or grade.right:
        return ()
    better, cost = who + choice_label(decision, grade.expected), cents(grade.cents) + " BETTER"
    for first, second in ((better + " WAS", cost), (better, cost), (better, "WAS BETTER")):
        widths = measure(TEXT, first), measure(TEXT, second)
        if max(widths) <= room if room else sum(widths) + 4 <= _LINE_ROOM:
            break
    return first, second


def skipped_insurance(table: Table) -> "Flag":
    """Just after the deal: names those who bet so much that they are offered no insurance."""
    round_ = table.round
    if not round_ or table.answers or table.rules.on_credit or round_.dealer.cards[0] > 3:
        return ()
    seats = [
        index
        for index, (bankroll, _, bet) in enumerate(table.checkpoint[1])
        if bankroll == bet
        and not (table.seats[index].hands[0].blackjack and table.rules.even_money)
    ]
    if not seats:
        return ()
    return whose(table, seats[0]) * (len(seats) == 1) + "NO FUNDS", "TO INSURE"


def whose(table: Table, seat: int) -> str:
    return PLAYER_NAMES[seat] + ": " if len(table.seats) > 1 else ""
