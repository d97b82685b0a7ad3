"""Runs the coach in the background: it grades past decisions and works ahead of the player."""

from ..blackjack.question import Decision
from ..blackjack.stats import Stats
from .due_slice import paused, run_due_slice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable


class Mentor:
    def __init__(self) -> None:
        self.grade_by = "book"
        self.ahead: Decision | None = None  # the decision on the screen
        self.urgent: Decision | None = None  # one just answered, whose grade is to be shown
        self._to_grade: list[tuple[Decision, Stats]] = []
        self._subject: tuple[Decision, bool] | None = None  # and whether it is being graded
        self._slices: Iterable[None] = ()

    def grade_later(self, decisions: "list[Decision]", stats: Stats) -> None:
        for decision in decisions:
            if not decision.helped:
                self._to_grade.append((decision, stats))

    def grade(self) -> bool:
        """Do one slice. False if there was nothing to do, as with `think_ahead`."""
        if self.urgent and not self.urgent.grade:
            return self._work(self.urgent, True)
        if not self._to_grade:
            return False
        decision, stats = self._to_grade[0]
        if not decision.grade:
            return self._work(decision, True)
        stats.add_decision(decision.grade.right, decision.grade.cents, self.grade_by)
        self._to_grade.pop(0)
        return True

    def rest(self) -> None:
        """Once no search will go on. Lets go of the decisions, and so of the coach's code."""
        self.ahead = self.urgent = None
        self.drop_search()

    def drop_search(self) -> None:
        """Where no screen will go on with its search, so that the next one need not copy it aside.

        A search of the mentor's own starts afresh.
        """
        self._subject = paused[0] = None
        self._slices = ()

    def think_ahead(self) -> bool:
        return bool(self.ahead and not self.ahead.advice and self._work(self.ahead, False))

    def _work(self, decision: Decision, grading: bool) -> bool:
        if self._subject != (decision, grading):
            from .coach import think
            from .grading import grade

            self._subject = decision, grading
            self._slices = grade(decision, self.grade_by) if grading else think(decision)
        for _ in self._slices:
            run_due_slice()
            return True
        self._subject, self._slices = None, ()
        return True
