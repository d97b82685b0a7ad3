"""The way into the review, and out of it: a graph of the last reviews."""

from ...compat import const
from ...course.review_plan import KEPT, plan, record
from ...course.skills import follow_table, has_casino_speed, next_skill
from ...keys import ENTER, YES
from .. import tunes
from ..activity import open_activity
from ..canvas import Canvas
from ..layout import BODY, TOP, draw_footer, draw_prose, draw_title, line_y
from ..pages import Pager
from ..screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..session import Session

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


class Reviews(Screen):
    name = "review"
    pages = (("THE REVIEW", _ABOUT), ("THE GRAPH", _GRAPH))

    def __init__(self, session: "Session", finished: "dict[str, Any] | None") -> None:
        super().__init__(session)
        progress = self._progress = session.saves.progress
        self._title = "REVIEW DONE" if finished else "REVIEW"
        if finished:
            record(progress, finished)
            session.saves.save_progress()
            session.play(tunes.WIN)
        self._plan = plan(progress, follow_table(progress, session.settings))
        self._wants_speed = not (next_skill(progress) or has_casino_speed(progress))

    def press(self, key: int) -> None:
        if key in (ENTER, YES) and self._plan:
            open_activity(self.session, self.name, self._plan)
        elif key == _SPEED_KEY and self._wants_speed:
            open_activity(self.session, "casino_speed")
        else:
            super().press(key)

    def help(self) -> None:
        self.session.show(Pager(self.session, self.pages))

    def draw(self, canvas: Canvas) -> None:
        draw_title(canvas, self._title)
        if not canvas.unsaved:
            canvas.right(canvas.room(TOP), 3, "HELP")
        reviews, base = self._progress.reviews[-2 * KEPT :], line_y(5 - self._wants_speed) - 3
        if len(reviews) > 1 and self._plan:
            shares = [reviews[at - 1] for at in range(1, len(reviews), 2)]
            tenths = [reviews[at] for at in range(1, len(reviews), 2)]
            canvas.keys(0, BODY, "%d%%" % shares[-1], "right")
            _draw_bars(canvas, 0, base, shares, 100)
            canvas.keys(_RIGHT_X, BODY, "%d.%d" % divmod(tenths[-1], 10), "seconds")
            _draw_bars(canvas, _RIGHT_X, base, tenths, max(tenths))
        else:
            draw_prose(canvas, _ABOUT if self._plan else _NOTHING)
        if self._wants_speed:
            canvas.keys(0, line_y(4), str(_SPEED_KEY), "Next goal: casino speed")
        draw_footer(canvas, "CLEAR", "BACK", *("ENTER", "START") * bool(self._plan))


def _draw_bars(canvas: Canvas, x: int, base: int, bars: "list[int]", most: int) -> None:
    canvas.fill(x, base, _BAR * KEPT - 1, 1, 2)
    for at, value in enumerate(bars):
        height = max((base - line_y(1) - 2) * min(value, most) // max(most, 1), 1)
        canvas.fill(x + _BAR * at, base - 1 - height, _BAR - 1, height)
