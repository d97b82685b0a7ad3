"""The scenes of the counting drills, the exam and casino speed."""

from collections.abc import Callable
from typing import Any

from pocket21.app import App
from pocket21.blackjack.tables import table_settings

from ..examinee import Ignorer, play_until, right_keys, typed
from .course import in_turn, learned, make_ready, press
from .scene import Scene

_EXAM = "3 9 4 2 ENTER "
_SHORT = table_settings("downtown")
_FULL = _SHORT | {"others": 4}
_RAMP = "3 0 7 1 ENTER 1 ENTER 3 ENTER 5 ENTER "
_DECK = "3 0 8 YES WAIT=27.4 " + "YES " * 26


def _sit(prompt: str, then: str = "", **habits: str) -> Callable[[App], None]:
    def play(app: App) -> None:
        play_until(app, prompt, **habits)
        press(app, then)

    return play


def _counted(then: str = "", off: int = 0, **points: int) -> Callable[[App], None]:
    """The true count that is asked, or one that is `off` by so much."""

    def count(app: App) -> None:
        learned("", **points)(app)
        drill: Any = app.session.screen
        drill.running, drill.unseen = 20, 146
        press(app, f"{typed(6 + off)} {then}")

    return count


def _half_way(app: App) -> None:
    for _ in range(6):
        play_until(app, "count")
        play_until(app, "hit")


def _close_look(app: App) -> None:
    _half_way(app)
    press(app, "HELP")


def _careless(then: str) -> Callable[[App], None]:
    return _sit("exam_over", then, hit="NO", count="0 ENTER", bet="2 0 ENTER")


def _dawdle(app: App) -> None:
    while app.prompt != "exam_over":
        app.finish_animation()
        app.session.screen.tick(4000 * (app.prompt == "bet"))
        press(app, right_keys(app, knows_indices=True))
    press(app, "ENTER")


def _ignore_the_others(app: App) -> None:
    counter = Ignorer()
    while app.prompt != "exam_over":
        press(app, counter.keys(app))
    press(app, "ENTER HELP")


def _then(keys: str) -> Callable[[App], None]:
    return lambda app: press(app, keys)


EXAM_SCENES = {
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
    "true-count-later": Scene("3 7", then=learned(true_count_points=5)),
    "true-count-close": Scene("3 7", then=_counted(off=1)),
    "true-count-bet": Scene("3 7", then=_counted("3", true_count_points=12)),
    "true-count-bet-wrong": Scene("3 7", then=_counted("5 ENTER", true_count_points=12)),
    "true-count-learned": Scene("3 7", then=_counted("3 0 ENTER", true_count_points=19)),
    "true-count-ramp": Scene("3 7 HELP HELP"),
    "true-count-steep": Scene("3 7 HELP HELP", settings={"ramp": "steep", "spread": 12}),
    "true-count-one-deck": Scene("3 7 NO 1", settings={"decks": 1}),
    "true-count-graded": Scene("3 7 2 0 ENTER"),
    "own-ramp": Scene("3 0 7"),
    "own-ramp-typing": Scene(_RAMP + "1 2"),
    "own-ramp-refused": Scene(_RAMP + "2 0 ENTER"),
    "own-ramp-leaving": Scene(_RAMP + "CLEAR"),
    "own-ramp-saved": Scene(_RAMP + "8 ENTER YES"),
    "own-ramp-help": Scene("3 0 7 HELP"),
    "countdown": Scene("3 0 8"),
    "countdown-pair": Scene("3 0 8 YES WAIT=12 YES"),
    "countdown-count": Scene(_DECK),
    "countdown-best": Scene(_DECK + "NO 3 ENTER"),
    "countdown-wrong": Scene(_DECK + "9 ENTER"),
    "casino-speed": Scene("3", then=in_turn(make_ready, learned("0 9", countdown_run=2))),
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
    "exam-count-right": Scene(_EXAM, then=in_turn(_sit("count"), _sit("bet"))),
    "exam-over": Scene(_EXAM, settings=_SHORT, then=_sit("exam_over")),
    "exam-passed": Scene(_EXAM, settings=_SHORT, then=_sit("exam_over", "ENTER")),
    "exam-failed": Scene(_EXAM, settings=_SHORT, then=_careless("ENTER")),
    "exam-drill-next": Scene(_EXAM, settings=_SHORT, then=_careless("ENTER HELP")),
    "exam-missed": Scene(_EXAM, settings=_SHORT, then=_careless("ENTER HELP HELP HELP")),
    "exam-missed-index": Scene(
        _EXAM, settings=_SHORT, then=_sit("exam_over", "ENTER" + " HELP" * 3)
    ),
    "exam-record": Scene(_EXAM, settings=_SHORT, then=_sit("exam_over", "ENTER HELP HELP")),
    "exam-best": Scene(_EXAM, settings=_SHORT, then=_careless("ENTER" + " HELP" * 5)),
    "exam-standard": Scene("3 9 HELP HELP"),
    "exam-ready-standard": Scene("3 9 HELP HELP HELP"),
    "exam-full-table": Scene("3 9", settings=_FULL),
    "exam-replacing": Scene(_EXAM + "5 ENTER RESET 3 9 7 ENTER"),
    "exam-unmarked": Scene(_EXAM, settings=_SHORT, then=_sit("exam_over", "RESET 3 9 7 ENTER")),
    "exam-slow": Scene(_EXAM, settings=_FULL, then=_dawdle),
    "exam-pace": Scene(_EXAM, settings=_FULL, then=in_turn(_dawdle, _then("HELP"))),
    "exam-others-cards": Scene(_EXAM, settings=_FULL, then=_ignore_the_others),
}
