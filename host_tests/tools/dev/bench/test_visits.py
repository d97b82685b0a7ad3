"""The soak's keys, on CPython, where the screens that they reach can be seen."""

from pathlib import Path

import pytest

from pocket21.saving.store import FOLDER
from pocket21.ui.activities import ACTIVITIES
from pocket21.ui.activity import Loading
from pocket21_tools.board.backups.folders import LocalFiles
from pocket21_tools.dev.bench.soak import hops
from pocket21_tools.dev.bench.visits import (
    HUNGRIEST,
    LISTED,
    MARKED,
    RECEIPT_VISIT,
    WAIT,
    hungriest_saves,
    words,
)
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


def test_a_lap_opens_every_activity_and_leaves_the_hungriest_settings(handheld, monkeypatch):
    passed, opened, load = set(), set(), Loading.work
    monkeypatch.setattr(Loading, "work", lambda screen: opened.add(screen.name) or load(screen))
    for hop in hops(1, laps=1):
        passed.update(prompts_on_the_way(handheld, hop))
        assert handheld.app.prompt == "select"
    assert set(ACTIVITIES) - opened == {"key_setup"}  # which only power-on shows
    assert passed >= {ACTIVITIES[name].prompt for name in LISTED} | {"exam_over", "report"}
    assert {name: handheld.app.saves.settings[name] for name in HUNGRIEST} == HUNGRIEST


def test_the_receipt_is_reached_whatever_the_cards():
    for seed in range(60):
        handheld = Handheld(None, seed=seed, settings=HUNGRIEST)
        list(prompts_on_the_way(handheld, RECEIPT_VISIT))
        assert "RECEIPT" in " ".join(handheld.words()), seed


def test_a_seed_fixes_the_hops():
    assert hops(1, 2) == hops(1, 2) != hops(2, 2)
