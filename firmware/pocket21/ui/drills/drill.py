"""What every drill is: a question, then a verdict, then ENTER for the next question."""

from ... import memory
from ...blackjack.generator import Generator
from ...compat import const
from ...course.charts import put_first
from ...course.skills import follow_table, next_skill, note_goal
from ...keys import ENTER
from .. import tunes
from ..activity import open_activity, open_step
from ..canvas import Canvas
from ..glyphs import BOLD, TEXT
from ..layout import CENTRE, LINE, RULE, TOP, WIDTH, draw_footer, draw_title, line_y
from ..pages import Pager
from ..screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...course.review import Review
    from ...course.skills import Skill
    from ..pages import Page
    from ..session import Session

NOVICE = const(3)  # below so many points, a drill's own screen says what to do


class Drill(Screen):
    """A subclass has `deal`, `answer`, `score`, `draw_question` and `draw_verdict`."""

    skill: "Skill"
    right: "bool | None" = None  # until the question is answered
    last_pages: "tuple[tuple[str, str], ...]" = ()  # after those in explanations.py
    review: "Review | None" = None  # the one that this drill asks questions for
    _thinking_ms = 0  # over this question, in a review

    def __init__(self, session: "Session") -> None:
        super().__init__(session)
        self.progress = session.saves.progress
        self.rules = follow_table(self.progress, session.settings)
        self.table_name = memory.briefly(self._name_table)
        self.generator = Generator(session.new_key())
        self._learned = self._praising = False

    @property
    def pages(self) -> "Sequence[tuple[str, str]]":
        """The drill's idea, for HELP and for a first visit."""
        from ..trainer.explanations import pages_of

        return pages_of(self.name) + self.last_pages

    def _name_table(self) -> str:
        from ..trainer.table_name import table_name

        return table_name(self.session.settings)

    def deal(self) -> None:
        """Make the next question. Call it at the end of `__init__` too."""
        raise NotImplementedError

    def answer(self, key: int) -> bool:
        """A key at the question; `conclude` once it is answered. False if it meant nothing."""
        raise NotImplementedError

    def draw_question(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def draw_verdict(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def own_pages(self) -> "list[Page]":
        """What HELP shows about this very question."""
        return []

    def score(self, right: bool) -> None:
        """Changes the learner's progress, which `conclude` then saves."""
        raise NotImplementedError

    def conclude(self, right: bool, scored: bool = True) -> None:
        """The score is saved before the verdict can be seen. Praise comes once in a visit."""
        session, progress = self.session, self.progress
        if scored:
            self._learned = self._learned or self.skill.percent(progress) == 100
            self.score(right)
            put_first(progress, progress.table)
            note_goal(progress)
            session.saves.save_progress()
            if self.review:
                self.review.add_answer(right, self._thinking_ms)
            self._praising = right and not self._learned and self.skill.percent(progress) == 100
        self.right = right
        session.play(tunes.BLACKJACK if self._praising else tunes.WIN if right else tunes.LOSE)
        session.pace.ask()

    def save(self) -> None:
        """For what the coach has found, which may show that a skill is learned already."""
        if self.progress.goal:
            note_goal(self.progress)
        self.session.saves.save_progress()

    def go_on(self) -> None:
        review = self.review
        if review:
            review.state["asked"] += 1
            if review.drill() != self.name:
                self.leave()
                open_activity(self.session, "review", review.state)
                return
        self.right, self._praising, self._thinking_ms = None, False, 0
        self.deal()
        self.session.pace.ask()

    def tick(self, elapsed_ms: int) -> bool:
        """Only the time in which a question waits for its answer counts for a review's speed."""
        if self.review:
            self.review.state["elapsed_ms"] += elapsed_ms
            if self.right is None and not (self.animating() or self.watched()):
                self._thinking_ms += elapsed_ms
        return False

    def press(self, key: int) -> None:
        if self.right is not None and key == ENTER:
            self.go_on()
        elif self.right is not None or not self.answer(key):
            super().press(key)

    def help(self) -> None:
        open_step(self.session, "help", "HELP", self.open_help)

    def open_help(self, session: "Session") -> Screen:
        prose = "Rules\t%s\n\nNO in the trainer's menu\nchooses another table."
        return Pager(
            session, self.own_pages() + list(self.pages) + [("YOUR TABLE", prose % self.table_name)]
        )

    def percent(self) -> int:
        """For a meter: how far the skill has come, or the review."""
        return self.review.percent_done() if self.review else self.skill.percent(self.progress)

    def draw(self, canvas: Canvas) -> None:
        if self.right is None:
            self.draw_question(canvas)
        elif self._praising:
            self._draw_praise(canvas)
        else:
            self.draw_verdict(canvas)

    def draw_title(self, canvas: Canvas, title: str) -> None:
        """The rule under it fills up as the skill is learned."""
        draw_title(canvas, title)
        room = canvas.room(RULE)
        canvas.fill(0, RULE - 1, room * self.percent() // 100, 3)

    def draw_keys(self, canvas: Canvas, *legend: str) -> None:
        """Under a title. HELP stands beside that, unless a sign does."""
        draw_footer(canvas, *legend)
        if canvas.room(TOP) == canvas.room(LINE) == WIDTH:
            canvas.right(WIDTH, 3, "HELP")

    def _draw_praise(self, canvas: Canvas) -> None:
        self.draw_title(canvas, "RIGHT!")
        canvas.centre(CENTRE, line_y(0) + 4, "WELL DONE!", BOLD)
        for x in (16, 27, 96, 107):
            canvas.stamp(x, line_y(0) + 4, "*", TEXT)
        canvas.centre(CENTRE, line_y(2), self.skill.name + ": 100% learned")
        skill = next_skill(self.progress)
        if skill:
            canvas.centre(CENTRE, line_y(3) + 3, "Next in the menu: " + skill.name.lower())
        draw_footer(canvas, "CLEAR", "MENU", "ENTER", "GO ON")
