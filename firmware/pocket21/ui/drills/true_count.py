"""The true-count drill: a discard tray and a running count, and later the bet too."""

from ...blackjack.money import from_dollars
from ...compat import const
from ...course.skills import TRUE_COUNT
from ...course.true_counts import deal_count, judged_halves
from ...strategy.count import accepted_counts, ramp, true_count
from ..canvas import Canvas
from ..layout import WIDTH, line_y
from ..text import money, signed
from .count_entry import CountEntry
from .drill import NOVICE, Drill
from .ramp import ramp_pages
from .tray import draw_tray

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..session import Session

_BESIDE = const(29)  # the tray
_SOUND = const(10)  # from so many points on, a right count goes on to the bet


class TrueCountDrill(Drill):
    name = "true_count"
    skill = TRUE_COUNT

    def __init__(self, session: "Session") -> None:
        super().__init__(session)
        self._ramp = self.rules, session.settings["spread"], session.settings["ramp"]
        self.last_pages = ramp_pages(*self._ramp)
        self._count = CountEntry(session, self._check_count)
        self._bet = CountEntry(session, self._check_bet, self.rules.table_max)
        self.deal()

    def deal(self) -> None:
        self.running, self.unseen = deal_count(self.generator, self.rules)
        self._entry = self._count

    def takes_early(self, key: int) -> bool:
        return self.right is None and self._entry.takes_early(key)

    def answer(self, key: int) -> bool:
        return self._entry.press(key)

    def _check_count(self, count: int) -> None:
        right = count in accepted_counts(self.running, self.unseen)
        self._halves = judged_halves(self.running, self.unseen, count)
        self._true = true_count(self.running, 26 * self._halves)
        if right and TRUE_COUNT.points(self.progress) >= _SOUND:
            self._entry = self._bet
            self.session.pace.ask()
        else:
            self.conclude(right)

    def _check_bet(self, dollars: int) -> None:
        counts = self._true, self._count.count
        self.conclude(from_dollars(dollars) in [ramp(count, *self._ramp) for count in counts])

    def score(self, right: bool) -> None:
        """A wrong bet never takes away the points that bring the bets."""
        TRUE_COUNT.score(self.progress, right, _SOUND * (self._entry is self._bet))

    def draw_question(self, canvas: Canvas) -> None:
        entry, decks = self._entry, self.rules.decks
        if entry is self._bet:
            self._draw_sum(canvas, "NOW THE BET", ("Minimum", money(self.rules.min_bet)))
            entry.draw(canvas, _BESIDE, line_y(4), "BET?")
        else:
            novice = TRUE_COUNT.points(self.progress) < NOVICE
            tip = (("Divide by the decks", ""), ("left, and round down.", "")) * novice
            shoe = "Shoe", "%d deck%s" % (decks, "s" * (decks > 1))
            self._draw(canvas, "TRUE COUNT", shoe, *tip)
            entry.draw(canvas, _BESIDE, line_y(3 + novice), "TRUE COUNT?")
        self.draw_keys(canvas, *entry.legend())

    def draw_verdict(self, canvas: Canvas) -> None:
        said, bet = self._count.count, ("So bet", money(ramp(self._true, *self._ramp)))
        if not self.right:
            title = "WRONG BET" if self._entry is self._bet else "NOT " + signed(said)
            self._draw_sum(canvas, title, bet)
        elif said == self._true:
            self._draw_sum(canvas, "RIGHT!", bet)
        else:
            self._draw_sum(canvas, "RIGHT!", bet, ("Your %s also counts." % signed(said), ""))
        self.draw_keys(canvas, "CLEAR", "BACK", "ENTER", "NEXT")

    def _draw_sum(self, canvas: Canvas, title: str, *rows: "tuple[str, str]") -> None:
        left = "Decks left", "%d%s" % (self._halves // 2, ".5" * (self._halves & 1))
        self._draw(canvas, title, left, ("True count", signed(self._true)), *rows)

    def _draw(self, canvas: Canvas, title: str, *rows: "tuple[str, str]") -> None:
        decks = self.rules.decks
        self.draw_title(canvas, title)
        for index, (label, value) in enumerate((("Running count", signed(self.running)),) + rows):
            canvas.write(_BESIDE, line_y(index), label)
            if value:
                canvas.right(WIDTH, line_y(index), value)
        draw_tray(canvas, decks, 52 * decks - self.unseen)
