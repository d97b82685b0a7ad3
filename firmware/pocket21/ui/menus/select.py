"""SELECT GAME, and the question of how many play."""

from ...blackjack.rules import CASINO, VEGAS, Rules, rules_of
from ...blackjack.table import new_table
from ...keys import CLEAR, ENTER, YES
from ..activity import open_activity
from ..canvas import Canvas
from ..glyphs import BOLD
from ..layout import (
    BODY,
    FOOTER,
    LINE,
    TOP,
    WIDTH,
    draw_footer,
    draw_title,
    first_that_fits,
    line_y,
)
from ..menu import Menu
from ..screen import Screen
from ..table.hands import LARGE, draw_card
from ..text import GAME_NAMES, money

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...blackjack.table import Table
    from ..activity import Opener
    from ..session import Session
    from ..table.screen import TableScreen

_ACE_OF_SPADES = 0
_JACK_OF_HEARTS = 41


def _table(session: "Session", table: "Table") -> "TableScreen":
    # The coach is loaded now, so that no key waits for it. Source compiles best on an empty heap.
    if session.settings["grade_by"] == "hi_lo":
        from ...strategy import indices  # noqa: F401
    from ...strategy import grading  # noqa: F401
    from ..table.screen import TableScreen

    return TableScreen(session, table)


def _new_table(session: "Session", game: int, players: int) -> Screen:
    table = new_table(Rules(game, session.settings), players, session.new_key(), session.stack)
    screen = _table(session, table)
    session.keep_table(table)
    kept = session.saves.of(game).table()
    if kept and kept is not table:
        screen.felt.title = "STARTING OVER"
        screen.felt.small_print = "To keep your last game,", "press RESET, then ENTER."
    return screen


def _has_old_rules(session: "Session", table: "Table") -> bool:
    kept, now = table.rules.settings, session.settings
    return any(kept[rule.name] != now[rule.name] for rule in rules_of(table.rules.game))


def _kept_table(session: "Session", game: int) -> Screen:
    table = session.kept_table(game)
    if not table:  # its save was damaged
        return session.screen
    screen = _table(session, table)
    if table.question and _has_old_rules(session, table):
        screen.flag("TABLE KEEPS", "OLD RULES")
    return screen


def _trainer(session: "Session") -> Screen:
    from ..trainer.menu import TrainerMenu

    return TrainerMenu(session, _trainer)


def _statistics(session: "Session") -> Screen:
    from .statistics import StatisticsMenu

    return StatisticsMenu(session)


def _settings(session: "Session") -> Screen:
    from .settings import SettingsMenu

    return SettingsMenu(session)


def _manual(session: "Session", game: int) -> Screen:
    from ..table.manual import Manual

    return Manual(session, game, None if game else lambda: _start_lesson(session))


def _lesson(session: "Session") -> Screen:
    from ..table.lesson import Lesson

    return Lesson(session)


def _start_lesson(session: "Session") -> None:
    session.show(open_activity(session, "lesson", "FIRST LESSON", _lesson))


def open_key_setup(session: "Session") -> Screen:
    from .key_setup import KeySetup

    return KeySetup(session)


def continue_game(session: "Session", game: int) -> None:
    if game and session.saves.of(game).table_record.payload:
        _sit_down(session, game, lambda _: _kept_table(session, game))


def _sit_down(session: "Session", game: int, opener: "Opener") -> None:
    session.show(open_activity(session, "table", GAME_NAMES[game], opener))


class Players(Screen):
    name = "players"
    numbered = True

    def __init__(self, session: "Session", game: int) -> None:
        super().__init__(session)
        self._game = game
        self._kept = session.kept_table(game)

    def press(self, key: int) -> None:
        session = self.session
        if key == ENTER:
            continue_game(session, self._game)
        elif key in (1, 2):
            _sit_down(session, self._game, lambda _: _new_table(session, self._game, key))

    def help(self) -> None:
        _open_manual(self.session, self._game)

    def draw(self, canvas: Canvas) -> None:
        draw_title(canvas, GAME_NAMES[self._game])
        kept = self._kept
        y = BODY if kept else line_y(1)
        canvas.write(0, y, "HOW MANY PLAYERS?", BOLD)
        if not kept:
            canvas.keys(canvas.keys(0, y + 10, "1", "Player") + 8, y + 10, "2", "Players")
        else:
            canvas.write(0, y + 9, "1 or 2 starts over at $1,000")
            canvas.keys(0, line_y(3) - 2, "ENTER", "")
            for index, seat in enumerate(kept.seats):
                bankroll = "P%d %s" % (index + 1, money(seat.bankroll))
                left = canvas.right(WIDTH, line_y(3 + index) - 2, bankroll)
            room = left - 3 if index else WIDTH
            canvas.write(0, line_y(4) - 2, self._what_enter_does(kept, room))
        draw_footer(canvas, "RESET", "BACK", "HELP", "RULES")

    def _what_enter_does(self, kept: "Table", room: int) -> str:
        if not kept.question:
            return "GAME OVER"
        if _has_old_rules(self.session, kept):
            return first_that_fits(room, "CONTINUE WITH OLD RULES", "GO ON, OLD RULES", "OLD RULES")
        return "CONTINUE"


def _open_manual(session: "Session", game: int) -> None:
    session.show(open_activity(session, "help", "HELP", lambda _: _manual(session, game)))


class Select(Menu):
    name = "select"
    title = "SELECT GAME"
    rows = (
        ("Las Vegas 1978", lambda session: Players(session, VEGAS)),
        ("Casino", lambda session: Players(session, CASINO)),
        ("Trainer", lambda session: open_activity(session, "trainer", "TRAINER", _trainer)),
        ("Statistics", lambda s: open_activity(s, "statistics", "STATISTICS", _statistics)),
        ("Settings", lambda session: open_activity(session, "settings", "SETTINGS", _settings)),
    )

    def press(self, key: int) -> None:
        if key == ENTER:
            continue_game(self.session, self.session.settings["last_game"])
        elif key == YES and self._is_new():
            _start_lesson(self.session)
        elif key != CLEAR:
            super().press(key)

    def help(self) -> None:
        _open_manual(self.session, 0)

    def draw_header(self, canvas: Canvas) -> None:
        note = self.session.saves.course_note()
        if note and not canvas.unsaved:
            canvas.clear()
            canvas.write(0, TOP, self.title, BOLD)
            canvas.write(0, LINE, note)
        else:
            super().draw_header(canvas)

    def draw_footer(self, canvas: Canvas) -> None:
        draw_card(canvas, _ACE_OF_SPADES, 97, 22, LARGE)
        draw_card(canvas, _JACK_OF_HEARTS, 113, 28, LARGE)
        saves = self.session.saves
        game = saves.settings["last_game"]
        if saves.fault():
            canvas.write(0, FOOTER, saves.fault() + ": NOT SAVING")
        elif game and saves.of(game).table_record.payload and not saves.of(game).finished():
            draw_footer(canvas, "ENTER", "CONTINUE " + GAME_NAMES[game].split()[-1])
        elif self._is_new():
            draw_footer(canvas, "YES", "LEARN TO PLAY", "HELP", "")
        else:
            draw_footer(canvas, "HELP", "KEYS AND RULES")

    def _is_new(self) -> bool:
        saves = self.session.saves
        return not (saves.vegas.table_record.payload or saves.casino.table_record.payload)
