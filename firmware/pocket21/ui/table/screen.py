"""The table's screen: turns keys into answers, and saves each before its result is shown."""

from ... import keys
from ...blackjack.money import from_dollars
from ...blackjack.question import DECLINE, HIT, STAND, Decision, Question
from ...blackjack.table import Table
from ...compat import const
from .. import tunes
from ..activity import open_step
from ..canvas import Canvas
from ..glyphs import BOLD
from ..layout import BAND, CENTRE, HINT, LINE, TOP
from ..pages import Pager
from ..screen import NEVER, Entry, Screen
from . import flags, prompt
from .choices import answer_for, choice_label, choice_of_digit, draw_question
from .dealing import Dealing
from .felt import Felt, minutes_left
from .moments import draw_moment

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..session import Session

_CLOCK_SAVE_MS = const(10_000)  # the most of a timed game's clock that a power cut gives back
_FLAG_MS = const(3000)
_DEALER_WIDTH = const(53)  # of the total and two large cards
_MIDDLE = const(53)  # of the prompt's band


class TableScreen(Screen):
    """A table that is not the game's kept one, like the exam's, overrides `sit_down`, `save`
    and `follow_table`, and is not `coached`."""

    table: Table
    coached = True
    felt_class = Felt

    def __init__(self, session: "Session", table: Table) -> None:
        super().__init__(session)
        self.table = table
        self.dealing = Dealing(table)
        self.felt = self.felt_class(table, self.dealing)
        self._entry = Entry(6, session.pace)
        self._refusal = ""
        self._limits = "HELP" if table.rules.vegas else "$%d-$%d" % table.rules.limits
        self._flag: tuple[str, ...] = ()
        self._flag_ms = 0
        self._saved_ms = table.played_ms
        self.sit_down()
        self._ask()

    def sit_down(self) -> None:
        self.session.saves.sit_down(self.table.rules.game)

    def save(self) -> None:
        self._saved_ms = self.table.played_ms
        self.session.keep_table(self.table)

    def follow_table(self) -> None:
        """The table has come to a new question."""
        question = self.table.question
        self.session.mentor.ahead = question if isinstance(question, Decision) else None
        self.session.count_round(self.table)

    def takes_early(self, key: int) -> bool:
        question = self.table.question
        wanted = self._wants_number(question) and not self.dealing.others
        return wanted and self._entry.takes_early(key)

    def press(self, key: int) -> None:
        self._interrupt()
        table, entry = self.table, self._entry
        question = table.question
        if question is None:
            return
        if self._wants_number(question):
            if key == keys.YES and entry.text and (entry.checking or question.prompt != "bet"):
                key = keys.ENTER
            if entry.press(key):
                return
            if key == keys.ENTER:
                self._stake(question)
                return
        answer = answer_for(question, key)
        if answer >= 0:
            self.answer(answer)
        elif table.round and choice_of_digit(key) in table.round.unfunded(question):
            self._refuse("NO FUNDS TO " + choice_label(question, choice_of_digit(key)))

    def answer(self, answer: int) -> None:
        session, table = self.session, self.table
        question = table.question
        table.answer(answer)
        table.pass_time(0)
        self._move_on()
        if self.coached and isinstance(question, Decision) and session.settings["flag_mistakes"]:
            session.mentor.urgent = question
            self.flag()
        elif unfunded := flags.skipped_insurance(table):
            self.flag(*unfunded)

    def flag(self, *lines: str) -> None:
        """Shows two short lines for a while. Without them, it shows the last decision's grade."""
        self._flag, self._flag_ms = lines, _FLAG_MS

    def play(self, tune: "tuple[int, ...]") -> None:
        self.session.play(tune)

    def help(self) -> None:
        others, question = self.dealing.others, self.table.question
        if others:  # they wait under the page, and the question has not been asked yet
            others.start_again()
            open_step(self.session, "help", "HELP", self._open_cards)
            return
        self._interrupt()
        if self.coached and isinstance(question, Decision) and not question.helped:
            question.helped = True
            self.save()
        open_step(self.session, "help", "HELP", self._open_help)

    def leave(self) -> None:
        if self.table.played_ms != self._saved_ms:
            self.save()

    def animating(self) -> bool:
        return self.dealing.running

    def finish_animation(self) -> None:
        self.dealing.finish()

    def hurry(self) -> None:
        self.play(self.dealing.hurry())

    def tick(self, elapsed_ms: int) -> bool:
        table, dealing = self.table, self.dealing
        changed = False
        if self._deals():
            tune = dealing.pass_time(elapsed_ms)
            self.play(tune or ())
            changed = tune is not None
        elif self._flag_ms:  # its time runs only while nothing else draws the eye
            self._flag_ms = max(self._flag_ms - elapsed_ms, 0)
            changed = not self._flag_ms
        if table.rules.minutes:
            minutes = minutes_left(table)
            if table.pass_time(elapsed_ms):
                self._move_on()
            elif table.played_ms - self._saved_ms >= _CLOCK_SAVE_MS:
                self.save()
            changed = changed or minutes != minutes_left(table)
        return changed

    def wait_ms(self) -> int:
        table = self.table
        wait = self.dealing.wait_ms() if self._deals() else self._flag_ms or NEVER
        if table.rules.minutes and table.question and table.ms_left():
            next_save = self._saved_ms + _CLOCK_SAVE_MS - table.played_ms
            wait = min(wait, next_save, (table.ms_left() - 1) % 60_000 + 1)
        return wait

    def draw(self, canvas: Canvas) -> None:
        dealing = self.dealing
        aside = self._flag_ms and not (dealing.running or canvas.unsaved) and self._hints_matter()
        flag = self._shown_flag(canvas.room(TOP) - _DEALER_WIDTH if aside else 0)
        self.felt.draw(canvas, flag if aside else ())
        warning = self._refusal or ("" if aside or not flag else " ".join(flag))
        if dealing.showing_others():
            return
        if not dealing.running:
            self.draw_prompt(canvas, warning)
        elif canvas.region(HINT, BAND, (warning, dealing.shown <= 0, dealing.frame)):
            _draw_warning(canvas, warning)
            y = HINT + LINE if warning else _MIDDLE
            if dealing.frame:
                draw_moment(canvas, self.table, dealing.moment, dealing.frame, y)
            elif dealing.shown <= 0:
                canvas.centre(CENTRE, y, "Shuffling")

    def draw_prompt(self, canvas: Canvas, warning: str) -> None:
        table, typed, checking = self.table, self._entry.text, self._entry.checking
        question, cramped = table.question, self.felt.cramped
        if canvas.region(HINT, LINE, (warning, question, typed != "", checking, cramped)):
            if warning:
                _draw_warning(canvas, warning)
            elif checking:
                canvas.keys(0, HINT, "ENTER", "CONFIRM", "CLEAR", "ERASE")
            else:
                prompt.draw_hint(canvas, table, typed != "", cramped)
        if not question:
            if canvas.region(HINT + LINE, LINE, "over"):
                prompt.draw_game_over(canvas, table)
            return
        note = self._note(question)
        if canvas.region(
            HINT + LINE, LINE, (question.prompt, question.seat, typed, note, checking)
        ):
            player = question.seat + 1 if len(table.seats) > 1 else 0
            draw_question(canvas, question, player, typed, note, checking)

    def _deals(self) -> bool:
        return self.dealing.running and self.session.screen is self

    def _open_cards(self, session: "Session") -> Screen:
        from .help.opening import sheet_pages

        return Pager(session, sheet_pages(self.table))

    def _open_help(self, session: "Session") -> Screen:
        from .help.opening import open_help

        return open_help(session, self.table, lambda: self.answer(DECLINE), self._turn_to_manual)

    def _turn_to_manual(self) -> None:
        open_step(self.session, "help", "HELP", self._open_manual)

    def _open_manual(self, session: "Session") -> Screen:
        from .help.manual import Manual

        return Manual(session, self.table.rules.game)

    def _wants_number(self, question: "Question | None") -> bool:
        if not (question and question.limit):
            return False
        return question.prompt == "bet" or self.table.rules.part_insurance

    def _hints_matter(self) -> bool:
        """Whether a flag must leave the line of hints alone, and stand beside the dealer."""
        question = self.table.question
        if not isinstance(question, Decision):
            return False
        return len(self.table.seats) > 1 or question.choices != (HIT, STAND)

    def _shown_flag(self, room: int) -> "tuple[str, ...]":
        decision = self.session.mentor.urgent
        if not self._flag_ms or (self._flag and self.dealing.running):
            return ()
        return self._flag or (flags.mistake(self.table, decision, room) if decision else ())

    def _note(self, question: Question) -> str:
        if question.prompt == "bet":
            return self._limits
        return "NOT IN STATS" if isinstance(question, Decision) and question.helped else "HELP"

    def _interrupt(self) -> None:
        self.finish_animation()
        self._refusal = ""
        self._flag_ms = 0

    def _stake(self, question: Question) -> None:
        table = self.table
        stake = from_dollars(self._entry.take())
        if stake < 0 and question.prompt == "bet":
            stake = table.seats[question.seat].bet
        if stake > 0 and table.accepts(stake):
            self.answer(stake)
        else:
            self._refuse(prompt.refusal(table, question, stake))

    def _refuse(self, reason: str) -> None:
        self._refusal = reason
        self.play(tunes.REFUSE)
        self.session.pace.ask()

    def _move_on(self) -> None:
        self.save()
        self._ask()
        self.play(self.dealing.follow(self.session.settings))

    def _ask(self) -> None:
        question = self.table.question
        self.name = question.prompt if question else "game_over"
        self._entry.take()
        self._entry.unforeseen = self.name == "insurance"
        self._refusal = ""
        self.session.pace.ask()
        self.follow_table()


def _draw_warning(canvas: Canvas, warning: str) -> None:
    if warning:
        canvas.write(canvas.write(0, HINT, "!", BOLD), HINT, warning)
