"""HELP at a decision: the odds, and the reason, which is known by now."""

from ....blackjack.question import Decision
from ....strategy.coach import advise
from ..choices import answer_for, choice_label
from ..flags import whose
from .advice import draw_advice
from .pages import TableHelp

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ...pages import Page
    from ...session import Session


class CoachingHelp(TableHelp):
    second_page = "WHY"

    def __init__(
        self,
        session: "Session",
        decision: Decision,
        last_pages: "list[Page]",
        open_manual: "Callable[[], None]",
    ) -> None:
        super().__init__(session, open_manual)
        self._decision = decision
        who, show_count = whose(self.table, decision.seat), session.settings["show_count"]
        why = "%sWHY %s?" % (who, choice_label(decision, advise(decision).best))
        pages: list[Page] = [
            lambda canvas: draw_advice(canvas, decision, show_count, who=who),
            (why, decision.reason),
        ]
        self.pages = pages + last_pages

    def press(self, key: int) -> None:
        if not self.index and answer_for(self._decision, key) >= 0:
            self.close()
            self.back.press(key)
        else:
            super().press(key)
