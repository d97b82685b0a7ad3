"""The whole tool on the emulated Pico. No figure is held to its target here."""

import dataclasses
import json

import pytest

from pocket21.blackjack.rules import CASINO
from pocket21_tools import cli
from pocket21_tools.building.compiler import board_files
from pocket21_tools.dev.bench import outside, recording, runs
from pocket21_tools.dev.bench.saved_tables import files_of, fresh_table
from pocket21_tools.emulator import EmulatedPico
from pocket21_tools.errors import UserError

pytestmark = pytest.mark.emulator


@pytest.fixture
def bench(capsys, monkeypatch, full):
    def run(*arguments):
        status = cli.main(["bench", "--quick", "--json", *arguments])
        output, errors = capsys.readouterr()
        assert status == 0, errors
        return json.loads(output)

    if not full:
        one_game = [recording.record_game("Casino", fresh_table(CASINO, 1), 1)]
        monkeypatch.setattr(runs, "recordings", lambda _: (one_game, []))
    return run


def test_a_run_gives_the_figures_beside_the_baseline(bench):
    result = bench("--emulator", "--only", "baseline")
    rows = result["rows"]
    assert result["emulated"] and result["measured_on"].startswith("Emulated")
    assert all(rows[name]["value"] > 0 for name in ("boot_ms", "load_ms", "hours_casino"))
    assert rows["digit_ms"]["baseline"] > 1037 * 9 / 400  # the time of a whole frame on the bus
    for key in result["keys"]:  # the bus's own time is in the clock
        assert key["ms"] > (key["bus_bytes"] - 1) * 9 / 400 or key["kind"] == "other"


def test_a_board_is_measured_from_inside_and_keeps_its_files(bench):
    files = board_files() | files_of(fresh_table(CASINO, 2))
    with EmulatedPico(files) as pico:
        pico.run_until(lambda: pico.panel.on)
        result = bench("--port", pico.port, "--only", "keys")
        assert pico.files() == files
    assert not result["emulated"] and "from inside" in result["measured_on"]
    assert min(key["ms"] for key in result["keys"]) > 0 and "digit_ms" in result["rows"]


def test_a_board_without_this_build_is_told_to_flash(capsys):
    with EmulatedPico() as pico:
        pico.run(300)
        assert cli.main(["bench", "--port", pico.port]) == 1
    assert "Run `pocket21 flash` first" in capsys.readouterr().err


def test_a_game_that_leaves_the_recording_gives_no_figures():
    recorded = recording.record_game("Casino", fresh_table(CASINO, 1), 1)
    recorded.strokes[1:] = [dataclasses.replace(recorded.strokes[1], key=9)]
    with pytest.raises(UserError, match="left the recorded game at key 2"):
        outside.play_through(board_files(), recorded, False)
