"""The course's menu. Its drills come from the table of activities."""

from ...course.skills import (
    EXAM,
    SKILLS,
    card_unchecked,
    follow_table,
    next_skill,
    note_goal,
)
from ...keys import NO, YES
from ..activity import open_activity, open_step
from ..canvas import Canvas, measure
from ..glyphs import BOLD, TEXT
from ..layout import LINE, TOP
from ..menu import Menu
from .table_name import table_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ...course.cells import Cells
    from ..screen import Screen
    from ..session import Session


class MoreMenu(Menu):
    name = "trainer"
    path = "3 0 "
    title = "MORE"
    rows = (
        "drill_total",
        "drill_cards",
        "grade_by",
        "spread",
        "ramp",
    )


class TrainerMenu(Menu):
    """Its first rows are SKILLS, in their order."""

    name = "trainer"
    path = "3 "
    title = "TRAINER"
    digits = (1, 2, 7, 8, 9, 6, 3, 4, 5, 0)
    rows = (
        "drill_game",
        "drill_hands",
        "drill_ms",
        ("More drills, options", MoreMenu),
    )

    def __init__(self, session: "Session") -> None:
        super().__init__(session)
        self._progress = session.saves.progress
        self._follow_table()

    def press(self, key: int) -> None:
        self.set_task(None)  # a check of the card keeps the coach in memory
        if key == YES:
            skill = next_skill(self._progress)
            title = skill.name.upper() if skill else "REVIEW"
            open_activity(self.session, "next_step", title=title * bool(self._progress.goal))
        elif key == NO:
            open_step(self.session, "which_table", "WHICH TABLE?", self._ask_table)
        else:
            super().press(key)
            if key <= 9:
                self._follow_table()

    def help(self) -> None:
        from .explanations import pages_of

        self.set_task(None)
        self.pages = pages_of(self.name)
        super().help()
        self.pages = ()

    def work(self) -> bool:
        """After a change of rules, this finds the cells of the strategy card that still hold."""
        if not self.task and card_unchecked(self._progress):
            from ...course.cells import Cells

            rules = follow_table(self._progress, self.session.settings)
            self.set_task(self._check(Cells(rules, self._progress)))
            return True
        return super().work()

    def _check(self, cells: "Cells") -> "Iterator[None]":
        yield from cells.find_card()
        if self._progress.goal:
            note_goal(self._progress)
        self.session.saves.save_progress()

    def _ask_table(self, session: "Session") -> "Screen":
        from .which_table import WhichTable

        return WhichTable(session, self._chosen)

    def _chosen(self) -> None:
        """With a goal, YES no longer asks for the table."""
        self._follow_table()
        note_goal(self._progress)
        self.session.saves.save_progress()

    def _follow_table(self) -> None:
        follow_table(self._progress, self.session.settings)
        self._table_name = table_name(self.session.settings)

    def note(self, index: int) -> str:
        if index >= len(SKILLS):
            return super().note(index)
        if SKILLS[index] is EXAM and self.session.saves.exam_waiting():
            return "WAITING"
        return SKILLS[index].spell(self._progress)

    def draw_header(self, canvas: Canvas) -> None:
        skill = next_skill(self._progress)
        canvas.clear()
        x = canvas.room(TOP) - measure(BOLD, "NO") - 3 - measure(TEXT, self._table_name)
        if x > measure(BOLD, self.title) + 3:
            canvas.write(0, TOP, self.title, BOLD)
        canvas.keys(x, TOP, "NO", self._table_name)
        if skill:
            x = canvas.keys(0, LINE, "YES", "next: " + skill.name.lower())
        else:
            x = 0 if canvas.unsaved else canvas.write(0, LINE, "You are ready!") + 2
            x = canvas.keys(x, LINE, "YES", "review")
        if x + measure(TEXT, "HELP") <= canvas.room(LINE):
            canvas.right(canvas.room(LINE), LINE, "HELP")
