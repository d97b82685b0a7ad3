"""The whole tool on the emulated Pico. No figure is held to its target here."""

import dataclasses
import json

import pytest

from pocket21.blackjack.rules import CASINO
from pocket21.strategy.book import PAIR
from pocket21_tools import cli
from pocket21_tools.building.compiler import board_files
from pocket21_tools.dev.bench import footprint, outside, plan, recording, saved_tables, sum_rows
from pocket21_tools.dev.bench.rows import MEASURES
from pocket21_tools.emulator import EmulatedPico
from pocket21_tools.errors import UserError

pytestmark = pytest.mark.emulator


def bench(capsys, *arguments):
    status = cli.main(["bench", "--quick", "--json", *arguments])
    output, errors = capsys.readouterr()
    assert status == 0, errors
    return json.loads(output)


@pytest.mark.full
def test_a_quick_run_fills_the_table(capsys):
    result = bench(capsys, "--emulator")
    rows = result["rows"]
    assert result["emulated"] and result["measured_on"].startswith("Emulated")
    assert set(MEASURES) - set(rows) == {"awake_asleep", "clocks_asleep"}
    assert None not in [row["value"] for row in rows.values()]
    assert rows["digit_bytes"]["baseline"] == 1037 + 7  # and an address for each transaction
    for key in result["keys"]:  # the bus's own time is in the clock
        assert key["ms"] > (key["bus_bytes"] - 1) * 9 / 400 or "hurried" in key["where"]


def test_two_rounds_give_the_figures_for_keys(capsys, monkeypatch):
    monkeypatch.setattr(plan, "QUICK", dataclasses.replace(plan.QUICK, rounds=2))
    result = bench(capsys, "--emulator", "--only", "keys")
    assert all(result["rows"][name]["value"] for name in ("digit_ms", "hit_ms", "hours_130"))


def test_the_tour_sees_an_activity_load_and_fill_the_heap():
    rows = footprint.flashed_rows(board_files(), plan.QUICK, lambda items, description: items)
    values = {row.name: row.value for row in rows}
    assert 0 < values["start_heap_kb"] < values["fullest_heap_kb"] and values["load_ms"] > 0


@pytest.mark.full
def test_a_board_is_measured_from_inside_and_keeps_its_files(capsys, monkeypatch):
    monkeypatch.setattr(plan, "QUICK", dataclasses.replace(plan.QUICK, rounds=2, wait_ms=100))
    # The emulator takes longer over the hardest cases than the link waits for a board.
    easy = {"index_ms": ("find_index", {"20 against 6": (CASINO, {}, PAIR + 10, 6)})}
    monkeypatch.setattr(sum_rows, "CASES", easy)
    files = {**board_files(), **saved_tables.files_of(saved_tables.fresh_table(CASINO, 2))}
    with EmulatedPico(files) as pico:
        pico.run_until(lambda: pico.panel.on)
        result = bench(capsys, "--port", pico.port)
        assert pico.files() == files
    assert not result["emulated"] and "from inside" in result["measured_on"]
    assert result["rows"]["hit_ms"]["baseline"] is not None
    assert {"digit_ms", "coach_casino_ms", "continue_ms", "heap_kb", "index_ms"} <= set(
        result["rows"]
    )


def test_a_board_without_this_build_is_told_to_flash(capsys):
    with EmulatedPico() as pico:
        pico.run(300)
        assert cli.main(["bench", "--port", pico.port]) == 1
    assert "Run `pocket21 flash` first" in capsys.readouterr().err


def test_a_game_that_leaves_the_recording_gives_no_figures():
    [recorded] = recording.record(plan.QUICK)
    opening = recorded.games[:3]
    opening[2] = dataclasses.replace(opening[2], key=9)
    wrong = dataclasses.replace(recorded, games=opening, tour=[])
    with pytest.raises(UserError, match="left the recorded game at key 3"):
        outside.play_through(board_files(), wrong, lambda items, description: items, "", False)
