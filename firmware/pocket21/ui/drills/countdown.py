"""The countdown: the player turns one deck against a stopwatch, and then types its count."""

from ... import memory
from ...blackjack.cards import hi_lo
from ...blackjack.generator import Generator
from ...blackjack.shoe import Shoe
from ...compat import const
from ...course.exam.speed import COUNTDOWN_SECONDS, score_countdown
from ...course.skills import COUNTDOWNS, follow_table, note_goal
from ...keys import CLEAR, ENTER, YES
from .. import tunes
from ..canvas import Canvas
from ..glyphs import BOLD
from ..layout import (
    BODY,
    CENTRE,
    FOOTER,
    HINT,
    LINE,
    TOP,
    WIDTH,
    draw_footer,
    draw_line,
    draw_title,
    line_y,
)
from ..pages import Pager
from ..screen import NEVER, Screen
from ..table.hands import FACE_DOWN, LARGE, MEDIUM, TALL, draw_card
from ..text import digits, signed
from .count_entry import CountEntry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..session import Session

# The stages of a run.
_READY = const(0)
_TURNING = const(1)
_ASKING = const(2)
_JUDGED = const(3)

_CARDS = const(24)  # the top of their band
# No key may wait for other work. So garbage is collected just after a card and its click, and the
# stopwatch is drawn with each card, and by itself only in a pause.
_TURNS_A_COLLECTION = const(4)
_COLLECT_MS = const(35)
_PAUSE_MS = const(1000)
_HELP = (
    ("THE COUNTDOWN", "Turn one deck as fast as you can count it, then type the count. Up to three"
     " cards stay hidden, so it is not always 0."),
    ("THE STOPWATCH", "It runs from the first card to the key after the last. Aim at %d seconds, %d"
     " times in a row. HELP in mid-deck makes it practice." % (COUNTDOWN_SECONDS, COUNTDOWNS)),
)  # fmt: skip


def _seconds(tenths: int) -> str:
    return "%d.%d s" % divmod(tenths, 10)


def _draw_head(canvas: Canvas) -> None:
    draw_title(canvas, "COUNTDOWN")
    canvas.right(min(canvas.room(TOP), canvas.room(LINE)), 3, "HELP")


class Countdown(Screen):
    """ENTER turns one card and YES two. One of them too many types nothing into the count."""

    name = "countdown"

    def __init__(self, session: "Session") -> None:
        super().__init__(session)
        self._progress = session.saves.progress
        self._generator = Generator(session.new_key())
        self._entry = CountEntry(session, self._judge)
        self._shuffle()

    def _shuffle(self) -> None:
        self._deck = Shoe(1, self._generator)
        self._hidden = 1 + self._generator.below(3)
        self._stage = _READY
        self._turns = self._in_view = self._ms = self._due_at = 0
        self._helped = self._littered = False
        self.session.pace.ask()

    def takes_early(self, key: int) -> bool:
        if self._stage == _TURNING:
            return key != CLEAR
        return self._stage == _ASKING and self._entry.takes_early(key)

    def press(self, key: int) -> None:
        stage = self._stage
        if stage == _ASKING:  # CLEAR only erases, so that one too many loses no run
            self._entry.press(key)
        elif key == CLEAR and stage == _TURNING:
            self._shuffle()
        elif key == CLEAR:
            self.close()
        elif stage == _JUDGED:
            if key == ENTER:
                self._shuffle()
        elif self._deck.left == self._hidden:  # any key stops the clock, and may begin the count
            self._stage = _ASKING
            self._entry.press(key)
        elif key in (ENTER, YES):
            self._turn(1 if key == ENTER else 2)

    def _turn(self, cards: int) -> None:
        deck = self._deck
        self._stage = _TURNING
        self._turns += 1
        self._littered = self._turns % _TURNS_A_COLLECTION == 1
        self._due_at = self._ms + (_COLLECT_MS if self._littered else _PAUSE_MS)
        self._in_view = min(cards, deck.left - self._hidden)
        for _ in range(self._in_view):
            deck.draw()
        self.session.play(tunes.CARD)

    def _judge(self, said: int) -> None:
        """The score is saved before the verdict can be seen."""
        session, progress, deck = self.session, self._progress, self._deck
        self._count = hi_lo(deck.by_points)
        self._tenths = max((self._ms + 99) // 100, 1)
        right, best = said == self._count, progress.countdown_best
        if not self._helped:
            follow_table(progress, session.settings)
            score_countdown(progress, right, self._tenths)
            note_goal(progress)
            session.saves.save_progress()
        record = progress.countdown_best != best
        self._verdict = (
            "YOUR BEST TIME!" if record else "RIGHT!" if right else "NOT " + signed(said)
        )
        while deck.left:
            deck.draw()
        self._stage = _JUDGED
        session.play(tunes.BLACKJACK if record else tunes.WIN if right else tunes.LOSE)
        session.pace.ask()

    def help(self) -> None:
        self._helped = self._helped or self._stage == _TURNING  # it stops the clock
        self.session.show(Pager(self.session, _HELP))

    def tick(self, elapsed_ms: int) -> bool:
        if self._stage != _TURNING:
            return False
        self._ms += elapsed_ms
        if self._ms < self._due_at:
            return False
        littered, self._littered = self._littered, False
        if littered:
            memory.collect()
        self._due_at = self._ms + _PAUSE_MS
        return not littered

    def wait_ms(self) -> int:
        return self._due_at - self._ms if self._stage == _TURNING else NEVER

    def draw(self, canvas: Canvas) -> None:
        if self._stage == _JUDGED:
            self._draw_verdict(canvas)
        elif self._stage == _ASKING:
            _draw_head(canvas)
            self._entry.draw(canvas, 30, line_y(2))
            draw_footer(canvas, "NO", "MINUS", "ENTER", "OK")
        else:
            self._draw_deck(canvas)

    def _draw_deck(self, canvas: Canvas) -> None:
        """Only the bands that change are drawn, so that a card shows at once."""
        deck, seconds, best = self._deck, self._ms // 1000, self._progress.countdown_best
        if canvas.content(FOOTER) is None:  # another picture was there
            _draw_head(canvas)
        if canvas.region(BODY, LINE, self._stage) and self._stage == _READY:
            canvas.centre(CENTRE, BODY, "Count one deck.")
        if canvas.region(_CARDS, TALL, self._turns):
            # The cards change sides, so that two of a rank cannot pass for one.
            x = CENTRE - LARGE * self._in_view * (self._turns & 1)
            for place in range(-self._in_view, 0):
                draw_card(canvas, deck.out[place], x, _CARDS + 1, LARGE)
                x += LARGE
            if not self._turns:
                draw_card(canvas, FACE_DOWN, CENTRE - LARGE // 2, _CARDS + 1, LARGE)
        if canvas.region(HINT, LINE, seconds):
            canvas.write(0, HINT, "Best " + _seconds(best) if best else "")
            canvas.right(WIDTH - 7, HINT, digits(seconds), BOLD)
            canvas.right(WIDTH, HINT, "s")
        if canvas.region(HINT + LINE, LINE, deck.left == self._hidden):
            if deck.left == self._hidden:
                draw_footer(canvas, "ENTER", "STOP THE CLOCK")
            else:
                draw_footer(canvas, "ENTER", "1 CARD", "YES", "2 CARDS")

    def _draw_verdict(self, canvas: Canvas) -> None:
        draw_title(canvas, self._verdict)
        for place, card in enumerate(self._deck.out[-self._hidden :]):
            draw_card(canvas, card, WIDTH - MEDIUM * (self._hidden - place), BODY, MEDIUM)
        canvas.write(0, line_y(0), "The count is " + signed(self._count))
        canvas.write(0, line_y(1), "Hidden cards:")
        draw_line(
            canvas,
            line_y(2),
            "Your time\t" + ("practice" if self._helped else _seconds(self._tenths)),
        )
        best, run = self._progress.countdown_best, self._progress.countdown_run
        draw_line(canvas, line_y(3), "Best time\t" + (_seconds(best) if best else "none yet"))
        draw_line(
            canvas, line_y(4), "In %d s, in a row\t%d of %d" % (COUNTDOWN_SECONDS, run, COUNTDOWNS)
        )
        draw_footer(canvas, "CLEAR", "BACK", "ENTER", "AGAIN")
