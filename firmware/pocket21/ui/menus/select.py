"""SELECT GAME, and the question of how many play."""

from ...blackjack.rules import CASINO, VEGAS
from ...blackjack.seat import BUY_IN
from ...keys import CLEAR, ENTER, YES
from ...saving.formats import is_dealt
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
from ..table.hands import LARGE, WHITE, draw_card
from ..text import GAME_NAMES, GAME_TITLES, money

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...blackjack.table import Table
    from ..session import Session

_ACE_OF_SPADES = 0
_JACK_OF_HEARTS = 41


def continue_game(session: "Session", game: int) -> None:
    if game and session.saves.of(game).table_record.payload:
        _sit_down(session, game, 0)


def _sit_down(session: "Session", game: int, players: int) -> None:
    open_activity(session, "vegas" if game == VEGAS else "casino", players, title=GAME_TITLES[game])


def _draw_blackjack(canvas: Canvas, ace_y: int, white: int = 0) -> None:
    draw_card(canvas, _ACE_OF_SPADES + white, 97, ace_y, LARGE)
    draw_card(canvas, _JACK_OF_HEARTS + white, 113, 28, LARGE)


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
            _sit_down(session, self._game, key)

    def help(self) -> None:
        open_activity(self.session, "help", self._game)

    def draw(self, canvas: Canvas) -> None:
        draw_title(canvas, GAME_TITLES[self._game])
        kept = self._kept
        y = BODY if kept else line_y(1)
        canvas.write(0, y, "HOW MANY PLAYERS?", BOLD)
        if not kept:
            canvas.keys(canvas.keys(0, y + 10, "1", "Player") + 8, y + 10, "2", "Players")
            if self._game == VEGAS:
                _draw_blackjack(canvas, 33, WHITE)
        else:
            canvas.write(0, y + 9, "1 or 2 starts over at " + money(BUY_IN))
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
        if self.session.has_old_rules(kept):
            return first_that_fits(room, "CONTINUE WITH OLD RULES", "GO ON, OLD RULES", "OLD RULES")
        return "CONTINUE"


class Select(Menu):
    name = "select"
    title = "SELECT GAME"
    path = ""
    rows = (
        ("Las Vegas 1978", lambda session: Players(session, VEGAS)),
        ("Casino", lambda session: Players(session, CASINO)),
    )

    def press(self, key: int) -> None:
        if key == ENTER:
            continue_game(self.session, self.session.settings["last_game"])
        elif key == YES and self._is_new():
            open_activity(self.session, "lesson")
        elif key == YES and self._leads_on():
            open_activity(self.session, "next_step")
        elif key != CLEAR:
            super().press(key)

    def help(self) -> None:
        open_activity(self.session, "help", 0)

    def draw_header(self, canvas: Canvas) -> None:
        note = self.session.saves.course_note()
        if note and not canvas.unsaved:
            canvas.clear()
            canvas.write(0, TOP, self.title, BOLD)
            canvas.write(0, LINE, note)
            if self._leads_on():
                canvas.right(WIDTH, LINE, "YES", BOLD)
        else:
            super().draw_header(canvas)

    def draw_footer(self, canvas: Canvas) -> None:
        _draw_blackjack(canvas, 22)
        saves = self.session.saves
        game = saves.settings["last_game"]
        if saves.fault():
            canvas.write(0, FOOTER, saves.fault() + ": NOT SAVING")
        elif self._is_new():
            draw_footer(canvas, "YES", "LEARN TO PLAY", "HELP", "")
        elif game and saves.of(game).table_record.payload and not saves.of(game).finished():
            draw_footer(canvas, "ENTER", "CONTINUE " + GAME_NAMES[game].split()[-1])
        else:
            draw_footer(canvas, "HELP", "KEYS AND RULES")

    def _leads_on(self) -> bool:
        """Whether YES takes the course's next step, or its review."""
        saves = self.session.saves
        return saves.progress.goal > 0 and not (saves.exam_waiting() or self._is_new())

    def _is_new(self) -> bool:
        """No drill has been answered, and no card dealt."""
        saves = self.session.saves
        progress, games = saves.progress, (saves.vegas, saves.casino)
        if progress.asked or progress.counts or progress.tested or progress.goal > 1:
            return False
        if saves.exam_waiting() or any(any(game.stats.last_round) for game in games):
            return False
        return not any(is_dealt(game.table_record.payload) for game in games)
