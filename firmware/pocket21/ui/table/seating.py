"""Seats the players at a new table, or at the one that their game has kept."""

from ...blackjack.rules import Rules
from ...blackjack.table import Table, new_table
from .screen import TableScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..screen import Screen
    from ..session import Session


def take_seats(session: "Session", game: int, players: int) -> "Screen":
    """With no `players`, the kept table goes on."""
    return _new_table(session, game, players) if players else _kept_table(session, game)


def _screen_for(session: "Session", table: Table) -> TableScreen:
    if table.rules.vegas:
        from .vegas import VegasScreen

        return VegasScreen(session, table)
    return TableScreen(session, table)


def _new_table(session: "Session", game: int, players: int) -> "Screen":
    table = new_table(Rules(game, session.settings), players, session.new_key(), session.stack)
    screen = _screen_for(session, table)
    session.keep_table(table)
    kept = session.saves.of(game).table()
    if kept and kept is not table:
        screen.felt.title = "STARTING OVER"
        screen.felt.small_print = "To keep your last game,", "press RESET, then ENTER."
    return screen


def _kept_table(session: "Session", game: int) -> "Screen":
    table = session.kept_table(game)
    screen: Screen = session.screen  # which stays if the save was damaged
    if table:
        screen = _screen_for(session, table)
        if table.question and session.has_old_rules(table):
            screen.flag("TABLE KEEPS", "OLD RULES")
        elif table.round and table.round.others:  # it may have been left among their hands
            screen.flag("OTHERS' CARDS", "ARE IN HELP")
    return screen
