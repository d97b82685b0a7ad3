"""Saves that released formats wrote still open whole, and bring the same cards."""

import json
import shutil

import pytest

from host_tests.endurance.handheld import Handheld
from host_tests.saving.checked import check_folder
from pocket21.blackjack.rules import RULES
from pocket21.keys import ENTER
from pocket21.saving.packing import MARK
from pocket21.saving.saves import Saves

from . import samples
from .write_release import RELEASES

STORED = sorted(RELEASES.glob("*/*.json"))
DEFAULTS = [repr(rule.default) for rule in RULES]
# These scores of one table became marks and runs. course/test_upgrades.py follows them there.
ONE_TABLE = (
    *("index_points", "index_plays", "plays_taught", "casino_cells", "vegas_cells"),
    *("exam_table", "passed_rounds", "passed_exams", "raised_bets", "departures"),
)


def as_known_then(found, expected):
    """Without the settings and scores that came later."""
    if isinstance(found, dict) and isinstance(expected, dict):
        names = set(expected) - set(ONE_TABLE)
        return {name: as_known_then(found[name], expected[name]) for name in names}
    return found


def test_every_release_has_samples():
    assert {path.parent.name for path in STORED} >= {"1.0.0", "1.1.0", "1.2.0", "1.3.0"}


@pytest.mark.parametrize("path", STORED, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_a_stored_save_opens_whole_and_deals_the_same_cards(path, tmp_path):
    expected = json.loads(path.read_text(encoding="utf-8"))
    flash = shutil.copytree(path.with_suffix(""), tmp_path / "flash")
    assert check_folder(flash) == []
    handheld = Handheld(flash.as_posix(), b"another seed")
    handheld.press([ENTER])
    found = samples.contents(handheld)
    found["clock"] = handheld.app.table.played_ms
    found["future"] = samples.future(handheld)
    found["exam future"] = samples.exam_future(handheld)
    stored_rules = [expected[game]["rules"] for game in ("vegas", "casino") if expected[game]]
    for rules in stored_rules + (expected.get("exam") or [])[:1]:
        rules += DEFAULTS[len(rules) :]  # those that came later must be at their defaults
    assert as_known_then(found, expected) == as_known_then(expected, expected)
    assert handheld.app.notices == []


class TestGoingBackToTheFirstRelease:
    """It cannot read a table of format 2, but counts on in statistics of format 1."""

    @pytest.fixture
    def flash(self, tmp_path):
        """Its last round is settled and counted. The table is then saved in format 2."""
        flash = shutil.copytree(RELEASES / "1.0.0/casino-second-bet", tmp_path / "flash")
        casino = Saves(flash.as_posix()).casino
        casino.save_table(casino.table())
        return flash

    def test_the_statistics_are_converted_with_the_table(self, flash):
        assert Saves(flash.as_posix()).casino.stats_record.payload.startswith(MARK)

    def test_a_round_is_not_counted_twice_where_they_were_not(self, flash):
        shutil.rmtree(flash / "progress")
        shutil.copytree(RELEASES / "1.0.0/casino-every-setting/progress", flash / "progress")
        rounds = Saves(flash.as_posix()).casino.stats.rounds
        for _ in range(2):
            handheld = Handheld(flash.as_posix())
            handheld.press([ENTER])
            assert handheld.app.table.round.settled
            assert handheld.app.saves.casino.stats.rounds == rounds
