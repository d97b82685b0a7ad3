"""The course's menu. Its drills come from the table of activities."""

from ...blackjack.rules import VEGAS
from ...course.skills import (
    EXAM,
    SKILLS,
    card_unchecked,
    follow_table,
    next_skill,
    note_goal,
)
from ...keys import YES
from ..activity import open_activity, open_step
from ..canvas import Canvas
from ..glyphs import BOLD
from ..layout import LINE, TOP
from ..menu import Menu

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
        ("Weakest hands, options", MoreMenu),
    )

    def __init__(self, session: "Session") -> None:
        super().__init__(session)
        self._progress = session.saves.progress
        follow_table(self._progress, session.settings)

    def press(self, key: int) -> None:
        self.task = None  # a check of the card keeps the coach in memory
        progress, settings = self._progress, self.session.settings
        begun = progress.goal or any(skill.begun(progress) for skill in SKILLS)
        if key != YES:
            super().press(key)
            follow_table(progress, settings)
        elif begun or settings["drill_game"] == VEGAS:
            self._start_next()
        else:
            open_step(self.session, self.name, self.title, self._ask_table)

    def help(self) -> None:
        from .explanations import pages_of

        self.task, self.pages = None, pages_of(self.name)
        super().help()
        self.pages = ()

    def work(self) -> bool:
        """After a change of rules, this finds the cells of the strategy card that still hold."""
        if not self.task and card_unchecked(self._progress):
            from ...course.cells import Cells

            rules = follow_table(self._progress, self.session.settings)
            self.start_task(self._check(Cells(rules, self._progress)))
            return True
        return super().work()

    def _check(self, cells: "Cells") -> "Iterator[None]":
        yield from cells.find_card()
        self._save()

    def _save(self) -> None:
        note_goal(self._progress)
        self.session.saves.save_progress()

    def _ask_table(self, session: "Session") -> "Screen":
        from .which_table import WhichTable

        return WhichTable(session, self._begin)

    def _begin(self) -> None:
        follow_table(self._progress, self.session.settings)
        self._save()
        self._start_next()

    def _start_next(self) -> None:
        """A skill that is not begun yet is explained first."""
        skill = next_skill(self._progress) or EXAM
        if skill.begun(self._progress) or (skill is EXAM and self._progress.exams):
            super().press(skill.digit)
        else:
            for name, activity in self.session.activities.items():
                if activity.keys == self.path + str(skill.digit):
                    open_activity(self.session, "introduction", name, title=skill.name.upper())

    def note(self, index: int) -> str:
        if index >= len(SKILLS):
            return super().note(index)
        if SKILLS[index] is EXAM and self.session.saves.exam_waiting():
            return "WAITING"
        return SKILLS[index].spell(self._progress)

    def draw_header(self, canvas: Canvas) -> None:
        skill = next_skill(self._progress)
        canvas.clear()
        canvas.write(0, TOP, self.title, BOLD)
        canvas.right(canvas.room(TOP), TOP, "HELP")
        if skill:
            canvas.keys(0, LINE, "YES", "next: " + skill.name.lower())
        else:
            canvas.write(0, LINE, "You are ready!")
