"""The scenes of the course."""

from collections.abc import Callable
from typing import Any

from pocket21 import keys
from pocket21.app import App
from pocket21.blackjack.tables import table_settings
from pocket21.course.problems import HARD, problem_of
from pocket21.strategy import book
from pocket21.ui.table.choices import key_label

from ...analysis.slices import finish
from .scene import Scene

_MISSES = "3 1 " + "NO ENTER " * 14


def press(app: App, words: str) -> None:
    for word in words.split():
        app.step(keys.NAMES.index(word), 0)


def in_turn(*steps: Callable[[App], None]) -> Callable[[App], None]:
    def take(app: App) -> None:
        for step in steps:
            step(app)

    return take


def learned(then: str = "", **points: object) -> Callable[[App], None]:
    def learn(app: App) -> None:
        for name, value in points.items():
            setattr(app.saves.progress, name, value)
        press(app, then)

    return learn


def _drilled(hands: int, then: str = "") -> Callable[[App], None]:
    """So many hands of the strategy drill, each played as on the card."""

    def drill(app: App) -> None:
        for _ in range(hands):
            decision = app.session.screen.decision
            press(app, key_label(finish(book.choose(decision))) + " ENTER")
        press(app, then)

    return drill


def _dealt(up: int, points: list[int], then: str) -> Callable[[App], None]:
    def deal(app: App) -> None:
        drill: Any = app.session.screen
        drill.lay_out(problem_of(drill.rules, HARD, up, points))
        press(app, then)

    return deal


def make_ready(app: App) -> None:
    run = app.saves.progress.change_run(app.saves.progress.table)
    run.passed_rounds, run.raised_bets, run.departures = 86, 14, [3, 0]


def _reviewed(then: str, reviews: bytes = b"") -> Callable[[App], None]:
    return in_turn(_drilled(4, "CLEAR"), make_ready, learned(then, reviews=reviews))


_REVIEWS = bytes((78, 52, 85, 47, 82, 44, 90, 39, 92, 41, 90, 33, 95, 30, 97, 26))

TRAINER_SCENES = {
    "trainer": Scene("3"),
    "trainer-under-way": Scene(
        "3 1", then=in_turn(learned(counting_points=17), _drilled(9, "CLEAR"))
    ),
    "trainer-ready": Scene("3", then=make_ready),
    "trainer-page-2": Scene("3 ENTER"),
    "trainer-more": Scene("3 0"),
    "trainer-help": Scene("3 HELP"),
    "trainer-help-edge": Scene("3 HELP HELP"),
    "trainer-which-table": Scene("3 YES"),
    "trainer-long-name": Scene("3 NO 5"),
    "trainer-more-2": Scene("3 0 ENTER"),
    "trainer-introduction": Scene("3 YES 2"),
    "trainer-uncountable": Scene("3 9", settings={"penetration": 0}),
    "trainer-weakest": Scene(_MISSES + "CLEAR 0 1"),
    "trainer-weakest-none": Scene("3 0 1"),
    "drill-first": Scene("3 1"),
    "drill": Scene("3 1", then=_drilled(4)),
    "drill-no-double": Scene("3 1", then=_dealt(6, [2, 4, 5], "NO")),
    "drill-off-the-card": Scene("3 1", settings={"decks": 1}, then=_dealt(10, [4, 4, 4, 4], "NO")),
    "drill-beaten": Scene("3 1", settings=table_settings("strip"), then=_dealt(4, [10, 2], "1")),
    "drill-no-total": Scene("3 1", settings={"drill_total": False, "drill_hands": "soft"}),
    "drill-hit": Scene("3 1 YES"),
    "drill-stand": Scene("3 1 NO"),
    "drill-soft-miss": Scene("3 1 3", settings={"drill_hands": "soft"}),
    "drill-coach": Scene("3 1 HELP"),
    "drill-helped": Scene("3 1 HELP CLEAR NO"),
    "drill-letters": Scene("3 1 HELP HELP HELP HELP"),
    "card-hard": Scene("3 6 ENTER"),
    "card-left": Scene("3 1", then=_drilled(60, "CLEAR 6 ENTER")),
    "card-soft": Scene("3 6 2 ENTER"),
    "card-pairs": Scene("3 6 3 ENTER"),
    "card-1978": Scene("3 6 4", settings={"drill_game": 1}),
    "card-help": Scene("3 6 HELP"),
    "card-long-name": Scene("3 6 3", settings=table_settings("atlantic")),
    "drill-table": Scene("3 1" + " HELP" * 5),
    "review-first": Scene("3 1", then=_reviewed("YES")),
    "review-graph": Scene("3 1", then=_reviewed("YES", _REVIEWS)),
    "review-hand": Scene("3 1", then=_reviewed("YES ENTER NO ENTER NO ENTER")),
    "review-nothing": Scene("3 0 0"),
    "index-asked": Scene("3 8" + " NO ENTER" * 9, settings=table_settings("atlantic")),
    "statistics-cleared": Scene("4 4 YES"),
    "index": Scene("3 8"),
    "index-graded": Scene("3 8 NO ENTER NO"),
    "index-list": Scene("3 8" + " NO ENTER YES ENTER" * 5 + " HELP"),
}
