"""The course's menu. Each drill is loaded when it is opened, and makes room for the next."""

from ... import memory
from ...blackjack.rules import VEGAS
from ...course.skills import (
    COUNTING,
    EXAM,
    INDEX_PLAYS,
    SKILLS,
    STRATEGY,
    TRUE_COUNT,
    card_unchecked,
    follow_table,
    next_skill,
    note_goal,
)
from ...keys import YES
from ..activity import open_activity
from ..canvas import Canvas
from ..glyphs import BOLD
from ..layout import LINE, TOP
from ..menu import Menu
from .introduction import introduce
from .uncountable import uncountable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ...course.cells import Cells
    from ..activity import Opener
    from ..screen import Screen
    from ..session import Session


def _strategy(session: "Session") -> "Screen":
    from ..drills.strategy import StrategyDrill

    return StrategyDrill(session)


def _counting(session: "Session") -> "Screen":
    from ..drills.counting import CountingDrill

    return CountingDrill(session)


def _true_count(session: "Session") -> "Screen":
    from ..drills.true_count import TrueCountDrill

    return TrueCountDrill(session)


def _index_plays(session: "Session") -> "Screen":
    from ..drills.index_plays import IndexDrill

    return uncountable(session) or IndexDrill(session)


def _exam(session: "Session") -> "Screen":
    from ..exam.door import ExamDoor

    refusal = uncountable(session)
    return refusal if refusal and not session.saves.exam_waiting() else ExamDoor(session)


def _card(session: "Session") -> "Screen":
    from .card import StrategyCard

    return StrategyCard(session)


def _weakest(session: "Session") -> "Screen":
    from .weakest import weakest_hands

    return weakest_hands(session)


class _LoadingMenu(Menu):
    name = "trainer"

    def __init__(self, session: "Session") -> None:
        super().__init__(session)
        self.modules = memory.loaded()  # whatever comes after the menu goes when it is left

    def choose(self, index: int) -> None:
        row = self.rows[index]
        if isinstance(row, tuple) and callable(row[1]):
            self.load(row[0], row[1])
        else:
            super().choose(index)

    def load(self, label: str, opener: "Opener") -> None:
        self.session.show(open_activity(self.session, self.name, label.upper(), opener))


class MoreMenu(_LoadingMenu):
    title = "MORE"
    rows = (
        ("Weakest hands", _weakest),
        "drill_total",
        "drill_cards",
        "grade_by",
        "spread",
        "ramp",
    )


class TrainerMenu(_LoadingMenu):
    """Its first rows are SKILLS, in their order."""

    title = "TRAINER"
    digits = (1, 2, 7, 8, 9, 6, 3, 4, 5, 0)
    rows = (
        (STRATEGY.name, _strategy),
        (COUNTING.name, _counting),
        (TRUE_COUNT.name, _true_count),
        (INDEX_PLAYS.name, _index_plays),
        (EXAM.name, _exam),
        ("Strategy card", _card),
        "drill_game",
        "drill_hands",
        "drill_ms",
        ("Weakest hands, options", MoreMenu),
    )

    def __init__(self, session: "Session", reopen: "Opener | None" = None) -> None:
        """`reopen` loads this menu anew. With it, the menu makes room for the coach."""
        super().__init__(session)
        self._reopen = reopen
        self._progress = session.saves.progress
        follow_table(self._progress, session.settings)

    def press(self, key: int) -> None:
        self.task = None  # a check of the card keeps the coach in memory
        progress, settings = self._progress, self.session.settings
        begun = progress.goal or any(skill.points(progress) for skill in SKILLS)
        if key != YES:
            super().press(key)
            follow_table(progress, settings)
        elif begun or settings["drill_game"] == VEGAS:
            self._start_next()
        else:
            self.load("Trainer", self._ask_table)

    def load(self, label: str, opener: "Opener") -> None:
        session = self.session
        if self._reopen and label in (STRATEGY.name, INDEX_PLAYS.name, EXAM.name):
            self.close()
            way_back = open_activity(session, self.name, self.title, self._reopen)
            way_back.modules = self.back.modules
            session.show(way_back)
        super().load(label, opener)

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
        yield from cells.check()
        cells.keep(self._progress)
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
        """A skill that has no points yet is explained first."""
        skill = next_skill(self._progress) or EXAM
        opener: Opener = self.rows[SKILLS.index(skill)][1]  # type: ignore[assignment]
        if skill.points(self._progress) or (skill is EXAM and self._progress.exams):
            super().press(skill.digit)
        else:
            self.load(skill.name, lambda session: introduce(opener(session)))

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
