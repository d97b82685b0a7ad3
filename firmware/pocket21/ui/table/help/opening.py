"""Opens HELP at a table.

A Pico W has no room for all of HELP at once. So each piece of code that finds what the pages say
is forgotten before the next one loads.
"""

from .... import memory
from ....blackjack.question import Decision
from ....blackjack.table import Table
from ....strategy.due_slice import run_due_slice
from ...layout import BODY_LINES
from .sheets import page_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ...pages import Page
    from ...screen import Screen
    from ...session import Session
    from .sheets import Sheet


def open_help(
    session: "Session",
    table: Table,
    end_game: "Callable[[], None]",
    open_manual: "Callable[[], None]",
) -> "Screen":
    question = table.question
    if isinstance(question, Decision) and not question.reason:
        memory.briefly(lambda: _explain(session, question))
    topics = memory.briefly(lambda: _topics(question.prompt if question else ""))
    if isinstance(question, Decision):
        pages = sheet_pages(table) + topics
        from .coaching import CoachingHelp

        return CoachingHelp(session, question, pages, open_manual)
    pages = topics + sheet_pages(table, with_receipt=True)
    from .standing import StandingHelp

    return StandingHelp(session, pages, end_game, open_manual)


def sheet_pages(table: Table, with_receipt: bool = False) -> "list[Page]":
    """The cards of the round, where the felt does not show them all."""
    return [page_of(sheet) for sheet in memory.briefly(lambda: _sheets(table, with_receipt))]


def _sheets(table: Table, with_receipt: bool) -> "list[Sheet]":
    round_ = table.round
    sheets: list[Sheet] = []
    if round_ and with_receipt:
        from .receipt import receipt_sheets

        sheets += receipt_sheets(round_, BODY_LINES - 1, BODY_LINES)
    if round_ and round_.others:
        from .cards import card_sheets

        sheets += card_sheets(round_)
    return sheets


def _topics(prompt: str) -> "list[Page]":
    from .explanations import AT_PROMPT

    return [AT_PROMPT[prompt]] if prompt in AT_PROMPT else []


def _explain(session: "Session", decision: Decision) -> None:
    from ....strategy.book import choose

    while session.mentor.think_ahead():  # or the heap would have to hold two searches
        pass
    for _ in choose(decision):  # The card keeps this cell, so `explain` need not search for it.
        run_due_slice()
    from .why import explain

    for _ in explain(decision):
        run_due_slice()
