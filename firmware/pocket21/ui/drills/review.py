"""The review: five minutes of questions from the other drills, and a graph of the last reviews."""

from ...compat import const
from ...course.cells import STRIDE
from ...course.flashes import level_reached
from ...course.review import KEPT, Review
from ...course.skills import (
    COUNTING,
    INDEX_PLAYS,
    STRATEGY,
    TRUE_COUNT,
    follow_table,
    has_casino_speed,
    next_skill,
)
from ...keys import ENTER, YES
from .. import tunes
from ..activity import open_activity
from ..canvas import Canvas
from ..layout import BODY, TOP, draw_footer, draw_prose, draw_title, line_y
from ..pages import Pager
from ..screen import NEVER, Screen
from .counting import CountingDrill
from .index_plays import IndexDrill
from .strategy import StrategyDrill
from .true_count import TrueCountDrill

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from ...course.skills import Skill
    from ..session import Session
    from .drill import Drill

_ABOUT = (
    "Five minutes of mixed questions: first what you missed, then what you were asked longest ago."
)
_GRAPH = (
    "Each bar is one review, the latest on the right. Aim for tall bars of right answers, and"
    " short ones of seconds an answer."
)
_NOTHING = "There is nothing to review yet. Begin a skill in the trainer's menu first."
_BAR = const(5)  # its width, with the gap
_RIGHT_X = const(66)  # where the second graph starts
_SPEED_KEY = const(9)


class _Hands(StrategyDrill):
    review: Review

    def choose_problem(self) -> "Generator[None, None, bytes]":
        """After the missed hands, the needed cells take turns, from one review to the next."""
        if self.review.missed_hands:
            return self.review.missed_hands.pop()
        turn, card = self.progress.review_turn, self.card
        while True:
            at = (turn[0] + STRIDE) % card.size
            needed = yield from card.needed(at)
            turn[0] = at
            if needed:
                return (yield from card.problem_at(self.generator, at))


class _Plays(IndexDrill):
    review: Review

    def choose_play(self, marks: "list[int]") -> int:
        if self.review.missed_plays:
            return self.review.missed_plays.pop()
        turn = self.progress.review_turn
        taught = [at for at, shown in enumerate(marks) if shown] or [0]
        turn[1] = min([at for at in taught if at > turn[1]] or taught)
        return turn[1]


def _drill_for(session: "Session", skill: "Skill") -> "Drill":
    if skill is COUNTING:
        return CountingDrill(session, level_reached(session.saves.progress))
    return {STRATEGY: _Hands, INDEX_PLAYS: _Plays, TRUE_COUNT: TrueCountDrill}[skill](session)


class ReviewScreen(Screen):
    """Shows the graph. While a review runs, it stands for the drill whose question is asked."""

    name = "review"
    pages = (("THE REVIEW", _ABOUT), ("THE GRAPH", _GRAPH))

    def __init__(self, session: "Session") -> None:
        super().__init__(session)
        self._progress = session.saves.progress
        self._title = "REVIEW"
        self._prepare()

    def _prepare(self) -> None:
        self._review = Review(self._progress, follow_table(self._progress, self.session.settings))
        self._wants_speed = not (next_skill(self._progress) or has_casino_speed(self._progress))
        self._drills: dict[Skill, Drill] = {}
        self.drill: Drill | None = None
        self.name = "review"

    def _ask(self) -> None:
        review = self._review
        if review.percent_done() == 100:
            self.leave()
            review.record()
            self.session.saves.save_progress()
            self.session.play(tunes.WIN)
            self._title = "REVIEW DONE"
            self._prepare()
        else:
            skill = review.next_skill()
            drill = self._drills.get(skill)
            if drill and skill is not COUNTING:  # which starts afresh, as no count is carried
                drill.go_on()
            else:
                drill = self._drills[skill] = _drill_for(self.session, skill)
                drill.back, drill.review = self.back, review
            self.drill, self.name, drill.thinking_ms = drill, drill.name, 0
        self.session.pace.ask()

    def press(self, key: int) -> None:
        drill = self.drill
        if not drill:
            if key in (ENTER, YES) and self._review.turns:
                self._ask()
            elif key == _SPEED_KEY and self._wants_speed:
                self.session.show(self.session.home)  # which makes room
                open_activity(self.session, "trainer")
                open_activity(self.session, "casino_speed")
            else:
                super().press(key)
        elif drill.goes_on(key):
            self._ask()
        else:
            drill.press(key)

    def tick(self, elapsed_ms: int) -> bool:
        drill = self.drill
        if not drill:
            return False
        # Only the time in which a question waits for its answer counts for speed.
        if drill.right is None and not (drill.animating() or drill.watched()):
            drill.thinking_ms += elapsed_ms
        self._review.elapsed_ms += elapsed_ms
        return drill.tick(elapsed_ms)

    def help(self) -> None:
        if self.drill:
            self.drill.help()
        else:
            self.session.show(Pager(self.session, self.pages))

    def leave(self) -> None:
        for drill in self._drills.values():
            drill.leave()

    def work(self) -> bool:
        return bool(self.drill and self.drill.work())

    def takes_early(self, key: int) -> bool:
        return bool(self.drill and self.drill.takes_early(key))

    def animating(self) -> bool:
        return bool(self.drill and self.drill.animating())

    def watched(self) -> bool:
        return bool(self.drill and self.drill.watched())

    def wait_ms(self) -> int:
        return self.drill.wait_ms() if self.drill else NEVER

    def draw(self, canvas: Canvas) -> None:
        if self.drill:
            self.drill.draw(canvas)
            return
        draw_title(canvas, self._title)
        if not canvas.unsaved:
            canvas.right(canvas.room(TOP), 3, "HELP")
        reviews, base = self._progress.reviews[-2 * KEPT :], line_y(5 - self._wants_speed) - 3
        if len(reviews) > 1 and self._review.turns:
            shares = [reviews[at - 1] for at in range(1, len(reviews), 2)]
            tenths = [reviews[at] for at in range(1, len(reviews), 2)]
            canvas.keys(0, BODY, "%d%%" % shares[-1], "right")
            _draw_bars(canvas, 0, base, shares, 100)
            canvas.keys(_RIGHT_X, BODY, "%d.%d" % divmod(tenths[-1], 10), "seconds")
            _draw_bars(canvas, _RIGHT_X, base, tenths, max(tenths))
        else:
            draw_prose(canvas, _ABOUT if self._review.turns else _NOTHING)
        if self._wants_speed:
            canvas.keys(0, line_y(4), str(_SPEED_KEY), "Next goal: casino speed")
        draw_footer(canvas, "CLEAR", "BACK", *("ENTER", "START") * bool(self._review.turns))


def _draw_bars(canvas: Canvas, x: int, base: int, bars: "list[int]", most: int) -> None:
    canvas.fill(x, base, _BAR * KEPT - 1, 1, 2)
    for at, value in enumerate(bars):
        height = max((base - line_y(1) - 2) * min(value, most) // max(most, 1), 1)
        canvas.fill(x + _BAR * at, base - 1 - height, _BAR - 1, height)
