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
from ..examinee import play_until, typed
from .scene import Scene

_EXAM = "3 9 4 2 ENTER "
_SHORT = table_settings("downtown")
_MISSES = "3 1 " + "NO ENTER " * 14


def _press(app: App, words: str) -> None:
    for word in words.split():
        app.step(keys.NAMES.index(word), 0)


def _in_turn(*steps: Callable[[App], None]) -> Callable[[App], None]:
    def take(app: App) -> None:
        for step in steps:
            step(app)

    return take


def _sit(prompt: str, then: str = "", **habits: str) -> Callable[[App], None]:
    def play(app: App) -> None:
        play_until(app, prompt, **habits)
        _press(app, then)

    return play


def _learned(then: str = "", **points: int) -> Callable[[App], None]:
    def learn(app: App) -> None:
        for name, value in points.items():
            setattr(app.saves.progress, name, value)
        _press(app, then)

    return learn


def _drilled(hands: int, then: str = "") -> Callable[[App], None]:
    """So many hands of the strategy drill, each played as on the card."""

    def drill(app: App) -> None:
        for _ in range(hands):
            decision = app.session.screen.decision
            _press(app, key_label(finish(book.choose(decision))) + " ENTER")
        _press(app, then)

    return drill


def _dealt(up: int, points: list[int], then: str) -> Callable[[App], None]:
    def deal(app: App) -> None:
        drill: Any = app.session.screen
        drill.lay_out(problem_of(drill.rules, HARD, up, points))
        _press(app, then)

    return deal


def _counted(then: str = "", off: int = 0, **points: int) -> Callable[[App], None]:
    """The true count that is asked, or one that is `off` by so much."""

    def count(app: App) -> None:
        _learned("", **points)(app)
        drill: Any = app.session.screen
        drill.running, drill.unseen = 20, 146
        _press(app, f"{typed(6 + off)} {then}")

    return count


def _ready(app: App) -> None:
    run = app.saves.progress.change_run(app.saves.progress.table)
    run.passed_rounds, run.raised_bets, run.departures = 86, 14, [3, 0]


def _half_way(app: App) -> None:
    for _ in range(6):
        play_until(app, "count")
        play_until(app, "hit")


def _close_look(app: App) -> None:
    _half_way(app)
    _press(app, "HELP")


def _careless(then: str) -> Callable[[App], None]:
    return _sit("exam_over", then, hit="NO", count="0 ENTER", bet="2 0 ENTER")


TRAINER_SCENES = {
    "trainer": Scene("3"),
    "trainer-under-way": Scene(
        "3 1", then=_in_turn(_learned(counting_points=17), _drilled(9, "CLEAR"))
    ),
    "trainer-ready": Scene("3", then=_ready),
    "trainer-page-2": Scene("3 ENTER"),
    "trainer-more": Scene("3 0"),
    "trainer-help": Scene("3 HELP"),
    "trainer-help-edge": Scene("3 HELP HELP"),
    "trainer-which-table": Scene("3 YES"),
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
    "counting-ready": Scene("3 2"),
    "counting": Scene("3 2 WAIT=7"),
    "counting-pairs": Scene("3 2 WAIT=7", settings={"drill_cards": "pairs"}),
    "counting-table": Scene("3 2 WAIT=2", settings={"drill_cards": "shoe"}),
    "counting-typed": Scene("3 2 WAIT=25 NO 3"),
    "counting-too-long": Scene("3 2 WAIT=25 1 2 3 4 ENTER"),
    "counting-leaving": Scene("3 2 WAIT=25 CLEAR"),
    "counting-graded": Scene("3 2 WAIT=25 NO 9 ENTER"),
    "counting-review": Scene("3 2 WAIT=25 NO 9 ENTER HELP HELP"),
    "counting-help": Scene("3 2 HELP"),
    "true-count": Scene("3 7"),
    "true-count-later": Scene("3 7", then=_learned(true_count_points=5)),
    "true-count-close": Scene("3 7", then=_counted(off=1)),
    "true-count-bet": Scene("3 7", then=_counted("3", true_count_points=12)),
    "true-count-bet-wrong": Scene("3 7", then=_counted("5 ENTER", true_count_points=12)),
    "true-count-learned": Scene("3 7", then=_counted("3 0 ENTER", true_count_points=19)),
    "true-count-ramp": Scene("3 7 HELP HELP"),
    "true-count-steep": Scene("3 7 HELP HELP", settings={"ramp": "steep", "spread": 12}),
    "true-count-one-deck": Scene("3 7 NO 1", settings={"decks": 1}),
    "true-count-graded": Scene("3 7 2 0 ENTER"),
    "index": Scene("3 8"),
    "index-graded": Scene("3 8 NO ENTER NO"),
    "index-list": Scene("3 8" + " NO ENTER YES ENTER" * 5 + " HELP"),
    "exam": Scene("3 9"),
    "exam-too-long": Scene("3 9 1 2 3 4 5 ENTER"),
    "exam-running": Scene(_EXAM + "RESET 3 9"),
    "exam-other-number": Scene(_EXAM + "RESET 3 9 7"),
    "exam-finished": Scene(_EXAM, settings=_SHORT, then=_careless("ENTER CLEAR 9")),
    "exam-hit": Scene(_EXAM, then=_half_way),
    "exam-split": Scene(_EXAM + "5 ENTER 2 2 YES YES", "8S 7H 8D 8C 2S 2D 3C"),
    "exam-close-look": Scene(_EXAM, then=_close_look),
    "exam-count": Scene(_EXAM, then=_sit("count", "NO 1 2")),
    "exam-count-wrong": Scene(_EXAM, then=_sit("count", "2 0 ENTER")),
    "exam-count-right": Scene(_EXAM, then=_in_turn(_sit("count"), _sit("bet"))),
    "exam-over": Scene(_EXAM, settings=_SHORT, then=_sit("exam_over")),
    "exam-passed": Scene(_EXAM, settings=_SHORT, then=_sit("exam_over", "ENTER")),
    "exam-failed": Scene(_EXAM, settings=_SHORT, then=_careless("ENTER")),
    "exam-drill-next": Scene(_EXAM, settings=_SHORT, then=_careless("ENTER HELP")),
    "exam-missed": Scene(_EXAM, settings=_SHORT, then=_careless("ENTER HELP HELP HELP")),
    "exam-record": Scene(_EXAM, settings=_SHORT, then=_sit("exam_over", "ENTER HELP HELP")),
    "exam-best": Scene(_EXAM, settings=_SHORT, then=_careless("ENTER" + " HELP" * 5)),
    "exam-standard": Scene("3 9 HELP HELP"),
    "exam-ready-standard": Scene("3 9 HELP HELP HELP"),
}
