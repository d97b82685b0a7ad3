"""The Pico's stack holds the coach's search only just under whoever drives a task."""

import random
import sys

import pytest

from pocket21.app import App
from pocket21.keys import NAMES
from pocket21.strategy.coach import search
from pocket21_tools.dev.examinee import play_until

ANSWERS = ("YES", "NO", "NO", "2", "1", "ENTER", "5 ENTER", "HELP HELP CLEAR")
PAIRS = {"drill_hands": "pairs"}
COUNTER = {"grade_by": "hi_lo", "flag_mistakes": True}


@pytest.fixture
def callers(monkeypatch):
    """The names of the functions that have run a slice of the search."""
    names = set()
    run_slice = search._Turns.run_slice

    def watched(turns):
        names.add(sys._getframe(1).f_code.co_name)
        run_slice(turns)

    monkeypatch.setattr(search._Turns, "run_slice", watched)
    return names


@pytest.mark.parametrize("slices", [0, 300], ids=["at once", "after a pause"])
@pytest.mark.parametrize(
    ("way", "settings"),
    [
        ("2 2", COUNTER),
        ("2 1 5 ENTER HELP", {}),
        ("3 1", PAIRS),
        ("3 1", PAIRS | COUNTER),
        ("3 6 3", {"decks": 4}),
        ("3 8", {"decks": 4}),
        ("5 5 1", {}),
    ],
)
def test_no_slice_of_the_search_runs_deep_in_nested_generators(way, settings, slices, callers):
    app = App("", b"stack")
    app.paced = True
    app.saves.settings.update(settings, animation="off")
    names = " ".join([way, *random.Random(way).choices(ANSWERS, k=20)]).split()
    for count, name in enumerate(names):
        for now_ms in (1000 * count, 1000 * count + 500):
            app.step(None, now_ms)
        app.step(NAMES.index(name), now_ms)
        app.draw()
        for _ in range(slices + 1):
            app.work()
            app.draw()
    assert callers == {"run_due_slice"}


def test_nor_does_one_in_the_marking_of_an_exam(callers):
    app = App("", b"stack")
    app.saves.settings.update(COUNTER, decks=1)
    play_until(app, "exam_over", select="3", trainer="9", exam="7 ENTER")
    callers.clear()  # The examinee has been asking the coach, too.
    play_until(app, "report", exam_over="ENTER")
    while app.work():
        pass
    assert callers == {"run_due_slice"}
