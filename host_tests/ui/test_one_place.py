"""A maker changes a value in one place, and the whole game follows."""

import re
import sys

import pytest

from host_tests.playing import play
from pocket21.blackjack import seat, table, tables
from pocket21_tools.paths import firmware_files

HAND = "2 1 1 0 0 ENTER NO "


@pytest.fixture
def change_buy_in(monkeypatch):
    def change(dollars):
        play(HAND + "HELP")  # loads every module that holds the value
        for name, module in list(sys.modules.items()):
            if name.startswith("pocket21.") and hasattr(module, "BUY_IN"):
                monkeypatch.setattr(module, "BUY_IN", 2 * dollars)
        monkeypatch.setattr(seat.Seat.__init__, "__defaults__", (2 * dollars, 0, 0))
        monkeypatch.setattr(table.Table.__init__, "__defaults__", (2 * dollars,))

    return change


def test_no_string_spells_the_starting_bankroll():
    for name, path in firmware_files().items():
        if "/migrations/" not in name:  # they speak of what earlier releases had
            assert not re.search(r'"[^"\n]*\$1,?000\b', path.read_text(encoding="utf-8")), name


def test_a_kept_table_goes_by_the_bankroll_that_it_began_with(change_buy_in, tmp_path):
    lost = play(HAND + "NO", seed=1, flash=tmp_path).app.table.seats[0].result
    change_buy_in(500)
    handheld = play("2", flash=tmp_path)
    assert "1 or 2 starts over at $500" in handheld.words()
    handheld.press("ENTER HELP HELP")
    words = handheld.words()
    assert (lost, words[words.index("Won or lost") + 1]) == (-200, "-$100")


def test_a_new_tables_buy_in_outlives_the_value(change_buy_in, monkeypatch, tmp_path):
    change_buy_in(100)
    handheld = play(HAND, seed=1, flash=tmp_path)
    assert "CASH DESK: $100, OR END" in handheld.words()
    handheld.press("YES")
    monkeypatch.undo()
    resumed = play("ENTER", flash=tmp_path).app.table
    assert (resumed.buy_in, resumed.seats[0].bankroll, resumed.seats[0].bought) == (200, 200, 200)


def test_an_eighth_table_is_one_entry_even_with_limits_of_its_own(monkeypatch, tmp_path):
    eighth = "home", "My kitchen", {"decks": 2, "limits": (2, 50)}
    monkeypatch.setattr(tables, "TABLES", (*tables.TABLES, eighth))
    settings = tables.table_settings("home")
    assert tables.table_label(settings) == "My kitchen"
    handheld = play("POWER 2 1 POWER ENTER", flash=tmp_path, **settings)
    assert "$2-$50" in handheld.words()
    handheld.press("RESET 5 2 1")
    assert handheld.app.saves.settings["limits"] == (1, 100)
