"""The table of activities: all code that is loaded when the player opens it, and forgotten after.

An entry is a function that imports that code and makes its screen. Its `keys` lead to it from
SELECT GAME. The menus make their rows from them, and the tests and the soak press them.
"""

from ..blackjack.rules import CASINO, VEGAS
from .activity import Activity

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ..course.exam.sitting import Kept
    from ..course.exam.verdict import Summary
    from .activity import Opener
    from .screen import Screen
    from .session import Session

ACTIVITIES: "dict[str, Activity]" = {}


def activity(
    name: str, label: str, keys: str = "", prompt: str = "", instead_of: str = ""
) -> "Callable[[Opener], None]":
    def enter(opener: "Opener") -> None:
        ACTIVITIES[name] = Activity(label, keys, prompt or name, instead_of, opener)

    return enter


def _load_coach(session: "Session", game: int) -> None:
    """Now, so that no key waits for it. Source compiles best on an empty heap."""
    if game == CASINO and session.settings["grade_by"] == "hi_lo":
        from ..strategy import indices  # noqa: F401
    from ..strategy import grading  # noqa: F401


def _table(session: "Session", game: int, players: int) -> "Screen":
    _load_coach(session, game)
    from .table.seating import take_seats

    return take_seats(session, game, players)


@activity("vegas", "Las Vegas 1978", "1 1", prompt="bet")
def _vegas(session: "Session", players: int) -> "Screen":
    return _table(session, VEGAS, players)


@activity("casino", "Casino", "2 1", prompt="bet")
def _casino(session: "Session", players: int) -> "Screen":
    return _table(session, CASINO, players)


@activity("help", "Help", "HELP")
def _manual(session: "Session", game: int) -> "Screen":
    from .table.help.manual import Manual

    return Manual(session, game)


@activity("lesson", "First lesson", "HELP YES")
def _lesson(session: "Session") -> "Screen":
    from .table.lesson import Lesson

    return Lesson(session)


@activity("trainer", "Trainer", "3")
def _trainer(session: "Session") -> "Screen":
    from .trainer.menu import TrainerMenu

    return TrainerMenu(session)


@activity("drill", "Strategy", "3 1", instead_of="trainer")
def _strategy(session: "Session") -> "Screen":
    _load_coach(session, session.settings["drill_game"])
    from .drills.strategy import StrategyDrill

    return StrategyDrill(session)


@activity("counting", "Counting", "3 2")
def _counting(session: "Session") -> "Screen":
    from .drills.counting import CountingDrill

    return CountingDrill(session)


@activity("true_count", "True count", "3 7")
def _true_count(session: "Session") -> "Screen":
    from .drills.true_count import TrueCountDrill

    return TrueCountDrill(session)


@activity("index_plays", "Index plays", "3 8", instead_of="trainer")
def _index_plays(session: "Session") -> "Screen":
    from .drills.index_plays import IndexDrill
    from .trainer.uncountable import uncountable

    return uncountable(session) or IndexDrill(session)


@activity("exam", "Exam", "3 9", instead_of="trainer")
def _exam(session: "Session") -> "Screen":
    from .exam.door import ExamDoor
    from .trainer.uncountable import uncountable

    refusal = uncountable(session)
    return refusal if refusal and not session.saves.exam_waiting() else ExamDoor(session)


@activity("marking", "Marking", instead_of="trainer")
def _marking(session: "Session", exam: "Kept | None", stack: "list[int] | None") -> "Screen":
    """An exam's own names can crowd the heap. The runtime then restarts, and comes back here."""
    home: Screen = session.home
    if session.needs_restart():
        session.crowded = session.marking_due = True
        return home
    from .exam.report import Report

    exam = exam or session.saves.exam.last()
    return Report(session, exam, stack) if exam else home


@activity("report", "Marking", instead_of="trainer")
def _report(session: "Session", summary: "Summary") -> "Screen":
    from .exam.report_pages import ReportPages

    return ReportPages(session, summary)


@activity("next_step", "Trainer", instead_of="trainer")
def _next_step(session: "Session") -> "Screen":
    from .trainer.next_step import next_step

    return next_step(session)


@activity("review", "Review", "3 0 0", instead_of="trainer")
def _review(session: "Session", state: "dict[str, Any] | None" = None) -> "Screen":
    from ..course.review import Review

    review = state and Review(session.saves.progress, state)
    if review and review.drill():
        drill: Any = ACTIVITIES[review.drill()].opener(session)
        drill.review = review
        return drill  # type: ignore[no-any-return]
    from .trainer.reviews import Reviews

    return Reviews(session, state)


@activity("card", "Strategy card", "3 6")
def _card(session: "Session") -> "Screen":
    from .trainer.card import StrategyCard

    return StrategyCard(session)


@activity("weakest", "Weakest hands", "3 0 1")
def _weakest(session: "Session") -> "Screen":
    from .trainer.weakest import weakest_hands

    return weakest_hands(session)


@activity("own_ramp", "Own ramp", "3 0 7")
def _own_ramp(session: "Session") -> "Screen":
    from .drills.own_ramp import OwnRamp

    return OwnRamp(session)


@activity("countdown", "Countdown", "3 0 8")
def _countdown(session: "Session") -> "Screen":
    from .drills.countdown import Countdown

    return Countdown(session)


@activity("casino_speed", "Casino speed", "3 0 9")
def _casino_speed(session: "Session") -> "Screen":
    from .exam.speed import casino_speed

    return casino_speed(session)


@activity("statistics", "Statistics", "4")
def _statistics(session: "Session") -> "Screen":
    from .menus.statistics import StatisticsMenu

    return StatisticsMenu(session)


@activity("settings", "Settings", "5")
def _settings(session: "Session") -> "Screen":
    from .menus.settings import SettingsMenu

    return SettingsMenu(session)


@activity("self_test", "Self-test", "5 4")
def _self_test(session: "Session") -> "Screen":
    from .menus.self_test import SelfTest

    return SelfTest(session)


@activity("key_setup", "Key set-up")
def _key_setup(session: "Session") -> "Screen":
    from .menus.key_setup import KeySetup

    return KeySetup(session)
