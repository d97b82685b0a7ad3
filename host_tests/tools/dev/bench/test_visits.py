"""The soak's keys, on CPython, where the screens that they reach can be seen."""

import struct
from pathlib import Path

import pytest

from pocket21.saving.store import FOLDER
from pocket21.ui.activity import Loading
from pocket21.ui.canvas import Canvas
from pocket21_tools.board.backups.folders import LocalFiles
from pocket21_tools.dev.bench.soak import hops
from pocket21_tools.dev.bench.visits import HUNGRIEST, MARKED, VISITS, WAIT, hungriest_saves, words
from pocket21_tools.hosts.replay.handheld import Handheld


@pytest.fixture
def handheld(tmp_path):
    for name, data in hungriest_saves().items():
        LocalFiles(tmp_path).write(name, data)
    return Handheld(Path(tmp_path, FOLDER))


def prompts_on_the_way(handheld, keys):
    for word in words(keys):
        if word in (WAIT, MARKED):
            handheld.finish_work()
        else:
            handheld.press(word)
        yield handheld.app.prompt


@pytest.mark.parametrize("visit", VISITS, ids=lambda visit: visit.keys)
def test_a_visit_passes_the_screens_that_it_names(handheld, visit):
    assert set(visit.prompts.split()) <= set(prompts_on_the_way(handheld, visit.keys))


def test_the_hops_leave_the_hungriest_settings_as_they_are(handheld):
    for hop in hops(1, laps=2):
        assert list(prompts_on_the_way(handheld, hop))[-1] == "select"
    assert {name: handheld.app.saves.settings[name] for name in HUNGRIEST} == HUNGRIEST


def test_no_title_has_pixels_that_would_keep_the_last_activity_in_memory(handheld, monkeypatch):
    """MicroPython takes any word in the heap that could be an object's address for one."""
    titles, work = {}, Loading.work

    def drawn_first(loading):
        canvas = Canvas()
        loading.draw(canvas)
        titles[canvas.words()[0]] = struct.unpack("<256I", canvas.frame)
        return work(loading)

    monkeypatch.setattr(Loading, "work", drawn_first)
    for hop in hops(1, laps=1):
        list(prompts_on_the_way(handheld, hop))
    ram = range(0x2000_0000, 0x2008_2000, 16)
    assert {"LAS VEGAS 1978", "HELP", "MARKING"} <= set(titles)
    assert [title for title, frame in titles.items() if any(word in ram for word in frame)] == []


def test_a_seed_fixes_the_hops():
    assert hops(1, 2) == hops(1, 2) != hops(2, 2)
