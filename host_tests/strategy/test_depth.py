"""The Pico has 8 KB of stack, so the search must not run under the generators that ask for it."""

import inspect

import pytest

from host_tests.playing import play
from pocket21.strategy.coach.search import Search


@pytest.mark.parametrize("keys", ["2 1 5 ENTER NO", "3 1 WAIT=1 NO"])
def test_the_search_runs_just_under_its_driver(keys, monkeypatch):
    depths, begin = [], Search.__init__

    def watched(*arguments):
        depths.append(len(inspect.stack(0)) - here)
        begin(*arguments)

    handheld = play(key_ms=3000, grade_by="hi_lo")
    here = len(inspect.stack(0))
    monkeypatch.setattr(Search, "__init__", watched)
    handheld.press(keys)
    handheld.finish_work()
    assert depths
    assert max(depths) <= 14  # under the generators of a Hi-Lo grade, it would be about 20
