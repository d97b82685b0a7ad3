"""The manual's worked changes, each made in a copy of the firmware and then played."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest

from host_tests.checkout import ROOT

PAGE = (ROOT / "docs/make-it-yours.md").read_text(encoding="utf-8")
CHANGES = dict(re.findall(r"```diff\n--- (\S+)\n(.*?)```", PAGE, re.DOTALL))
WINNING = {"keys": "2 1 5 ENTER NO", "cards": "TS 9H TD 8C"}


def changed(tmp_path, file):
    """Runs Python with a copy of the firmware in which that file is changed."""
    shutil.copytree(ROOT / "firmware", tmp_path / "firmware")
    [(name, change)] = [pair for pair in CHANGES.items() if pair[0].endswith(file)]
    lines = change.splitlines(keepends=True)
    old, new = ("".join(line[1:] for line in lines if line[0] != sign) for sign in "+-")
    text = (tmp_path / name).read_text(encoding="utf-8")
    assert text.count(old) == 1
    (tmp_path / name).write_text(text.replace(old, new), encoding="utf-8")

    def run(*arguments, stdin=""):
        paths = os.environ | {"PYTHONPATH": str(tmp_path / "firmware")}
        command = [sys.executable, *arguments]
        return subprocess.check_output(command, input=stdin, env=paths, encoding="utf-8")

    return run


def replay(run, *scenarios):
    lines = "\n".join(map(json.dumps, scenarios))
    return map(json.loads, run("-m", "pocket21_tools", "replay", "-", stdin=lines).splitlines())


def test_another_bankroll(tmp_path):
    scenarios = WINNING, {"keys": "2 1 RESET 2"}, {"keys": "2 1 HELP YES"}
    won, *screens = replay(changed(tmp_path, "seat.py"), *scenarios)
    assert won["bankrolls"] == [50_500]
    for state in screens:
        words = " ".join(state["screen"])
        assert "$500" in words and "$1,000" not in words


def test_another_tune(tmp_path):
    script = (
        "from pocket21_tools.hosts.replay.handheld import Handheld\n"
        "from pocket21_tools.hosts.replay.scenario import parse_cards\n"
        f"handheld = Handheld(None, 0, parse_cards({WINNING['cards']!r}), {{'animation': 'off'}})\n"
        f"handheld.press({WINNING['keys']!r})\n"
        "print(*handheld.app.take_tune())"
    )
    heard = changed(tmp_path, "tunes.py")("-c", script)
    assert heard.split() == "2093 60 2637 60 3136 60 0 30 4186 150".split()  # noqa: SIM905


def test_another_table(tmp_path):
    played, asked, drilled = replay(
        changed(tmp_path, "tables.py"),
        {"keys": "5 5 8 POWER 2 1 2 ENTER", "seed": 1},
        {"keys": "3 NO"},
        {"keys": "3 1", "settings": {"table": "kitchen"}},
    )
    assert 104 - played["cards_left"] in (3, 4) and "BET $2" in played["screen"]
    assert {"Kitchen", "Europe"} <= set(asked["screen"])
    assert drilled["prompt"] == "drill"


@pytest.mark.slow
@pytest.mark.parametrize("file", CHANGES)
def test_flash_takes_the_change(tmp_path, file):
    changed(tmp_path, file)("-m", "pocket21_tools", "flash", "--out", str(tmp_path / "out"))
    assert (tmp_path / "out/main.py").exists()
