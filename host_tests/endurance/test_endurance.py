"""A share of each long run. The programs make their own checks; these see that they went far."""

import pytest

from . import launcher
from .wear_cases import CASES

pytestmark = pytest.mark.micropython


def test_a_power_cut_at_any_flash_operation_loses_nothing_that_was_shown(installed, full):
    rounds = 60 if full else 20
    figures = launcher.run(installed, "endurance.power_cuts", rounds)
    assert figures["rounds"] == rounds
    assert figures["splits"] and figures["erases"] > rounds // 3
    assert figures["cuts"] > 5 * (figures["programs"] + figures["erases"])


def test_ctrl_c_inside_littlefs_loses_nothing_that_was_shown(installed):
    figures = launcher.run(installed, "endurance.power_cuts", 20, True)
    assert min(figures["programs"], figures["reads"]) > 100 and figures["erases"] > 5


def test_a_power_cut_at_any_flash_operation_of_the_conversion_loses_nothing(installed):
    figures = launcher.run(installed, "endurance.conversion", 6)
    assert figures["sets"] == 6 and figures["cuts"] > 5 * figures["programs"] > 500


def test_the_power_cuts_expose_a_careless_save(tmp_path):
    launcher.install(tmp_path, "source")
    store = tmp_path / "pocket21/saving/store.py"
    store.write_bytes(store.read_bytes().replace(b'path + ".new"', b"path"))
    with pytest.raises(AssertionError, match="a false notice"):
        launcher.run(tmp_path, "endurance.power_cuts", 5)


@pytest.mark.parametrize("case", CASES)
def test_a_round_costs_at_most_one_erase(installed, case):
    figures = launcher.run(installed, "endurance.wear", 500, *CASES[case])
    assert 0 < figures["erases"] <= figures["rounds"] == 500


def test_random_keys_and_faults_neither_crash_nor_leak(tmp_path):
    figures = launcher.run(launcher.install(tmp_path, "linked"), "endurance.soak", 40_000)
    reached = (
        *("rounds", "splits", "at insurance", "at game_over", "at drill", "at counting"),
        *("at statistics", "at settings", "at key_setup", "pictures compared", "sleeps"),
        *("at card", "at true_count", "at index_plays", "at exam", "at count", "at weakest"),
        *("power cuts", "full flash", "failing flash", "bus faults", "tick wraps"),
    )
    assert [name for name in reached if not figures.get(name)] == []
    # What the tables and the trainer hold at the moment of a sample varies by about this much.
    assert figures["heap in use, late"] - figures["heap in use, early"] < 4096
