import json

import pytest

from pocket21_tools import cli
from pocket21_tools.building.toolchain import cache
from pocket21_tools.dev.bench import battery, report, rows, runs
from pocket21_tools.dev.bench.battery import Use
from pocket21_tools.dev.bench.recording import DIGIT, HIT, OPENING, OTHER, TURN, Stroke
from pocket21_tools.dev.bench.responses import Moment, Response
from pocket21_tools.dev.bench.rows import Row
from pocket21_tools.emulator import Counts, Transfer


def key(kind, ms, erased=False, next_ms=None, where=""):
    return Response(
        Stroke(1, 0, kind, where or f"the key of {ms} ms", b""), ms, 10, erased, next_ms
    )


def by_name(found):
    return {row.name: row for row in found}


OURS = [key(DIGIT, 3), key(DIGIT, 5), key(DIGIT, 9), key(HIT, 10), key(HIT, 20), key(OTHER, 105)]
OURS += [key(OTHER, 145, erased=True), key(TURN, 12), key(TURN, 31)]
PLAYING = Use(10, 5, 85, 400)
ROWS = [Row("a", "A digit", 4.26, "ms", 20, "[9 keys]", 36), Row("b", "A hit", 45.01, "ms", 45)]
REPORT = report.Report(True, "Emulated", "quick", ROWS, OURS, {rows.CASINO: PLAYING})


@pytest.fixture
def bench(monkeypatch, capsys):
    def run(result, *arguments):
        monkeypatch.setattr(runs, "on_emulator", lambda *_: result)
        return cli.main(["bench", "--emulator", *map(str, arguments)]), *capsys.readouterr()

    return run


def test_medians_and_worst_cases():
    found = by_name(rows.key_rows(OURS, [key(DIGIT, 30)]))
    assert [(row.value, row.baseline, row.holds) for row in found.values()] == [
        (5, 30, True), (15, None, True), (31, None, False), (105, None, False), (145, None, None)
    ]  # fmt: skip
    assert found["worst_key_ms"].detail == "the key of 105 ms; 1 of 8 over"


def test_a_board_that_cannot_see_erases_gives_no_verdict_on_the_worst_key():
    found = by_name(rows.key_rows([key(HIT, 70, erased=None)], []))
    assert set(found) == {"hit_ms", "erase_key_ms"} and found["erase_key_ms"].holds is None


def test_an_activity_is_timed_to_the_picture_after_its_title():
    keys = [key(OPENING, 30, next_ms=400), key(OTHER, 30, next_ms=900)]
    keys += [key(OPENING, 30, next_ms=650, where=rows.LONGEST_ROUND)]
    found = {row.name: row.value for row in rows.waiting_rows(700, keys)}
    assert found == {"boot_ms": 700, "load_ms": 400, "continue_ms": 650}


def test_a_target_is_the_most_time_and_the_fewest_hours():
    assert [Row("", "", ms, "ms", 20).holds for ms in (20, 20.001)] == [True, False]
    assert [Row("", "", hours, "h", 80).holds for hours in (79.9, 80)] == [False, True]


@pytest.mark.parametrize(
    ("lit", "contrast", "ma"),
    [(0, 255, 0.47), (0.5, 127, 8.1), (1, 255, 20.7), (0.25, 191, 5.01), (1, 1, 10.3)],
)
def test_the_display_draws_by_its_lit_pixels_and_contrast(lit, contrast, ma):
    assert battery.display_ma(lit, contrast) == pytest.approx(ma)


def test_a_picture_counts_for_as_long_as_it_stands():
    half, black, white = b"\x0f" * 1024, bytes(1024), b"\xff" * 1024
    shown = (0, half, 255), (15, None, 31), (25, black, 31), (35, None, 0), (50, white, 255)
    moments = [Moment(Transfer(ms, ms, 0x3C, True, b"", 0), *rest) for ms, *rest in shown]
    use = battery.use_between(5, 45, Counts(4e6, 36e6, 0, 0, 0, 0, 30e6), moments)
    assert use == Use(4, 6, 30, pytest.approx(10 * (11 + 5.6 + 0.47 + 0.03)))


def test_battery_life_tells_halted_from_asleep():
    # The Pico: (2.3 + 1.05 + 1.275) mA x 5 / 3.4 = 6.80 mA. The panel: 4 mA x 3.3 / 3.4 / 0.85.
    _, playing, halted = list(report.tables(REPORT).values())[1]
    assert playing[1:6] == ("10.0%", "5.0%", "85.0%", "11.4 mA, 88 h", "14.3 mA, 70 h")
    assert halted[4] == "35.7 mA, 28 h"
    [hours] = rows.hour_rows({rows.CASINO: PLAYING + PLAYING}, {})
    assert (round(hours.value), hours.holds) == (70, False)


def test_the_table_and_the_json_say_what_holds_and_on_what(bench):
    text = " ".join(bench(REPORT, "--slowest", 1)[1].split())
    assert text.startswith("Emulated; quick run") and text.endswith("yes the key of 145 ms")
    assert "A digit 4.3 ms 20 ms yes 36 ms [9 keys]" in text and "45 ms NO" in text
    data = json.loads(bench(REPORT, "--json")[1])
    assert data["emulated"] and len(data["keys"]) == len(OURS)
    assert [row["holds"] for row in data["rows"].values()] == [True, False]


def test_only_the_figures_of_a_page_are_rewritten(bench, tmp_path):
    path = tmp_path / "page.md"
    path.write_text(f"Before ±\n{report.START}\nstale\n{report.END}\nAfter\n", encoding="utf-8")
    assert bench(REPORT, "--page", path)[0] == 0
    text = path.read_text(encoding="utf-8")
    assert text.startswith(f"Before ±\n{report.START}\nEmulated") and "stale" not in text
    assert text.endswith(f" h |\n{report.END}\nAfter\n") and "| A digit | 4.3 ms |" in text


@pytest.mark.parametrize(
    ("text", "words"),
    [("Mine", "no place for the figures"), (report.START + report.END, "It crashed")],
)
def test_a_page_is_left_alone_without_a_place_or_whole_figures(bench, tmp_path, text, words):
    path = tmp_path / "page.md"
    path.write_text(text)
    status, _, errors = bench(
        report.Report(True, "", "", [], [], {}, ["It crashed"]), "--page", path
    )
    assert (status, path.read_text()) == (1, text) and words in errors


def test_without_the_emulators_tools_it_says_what_to_install(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("POCKET21_CACHE", str(tmp_path))
    monkeypatch.delenv("POCKET21_UF2", raising=False)
    monkeypatch.setattr(cache.shutil, "which", lambda _: None)
    assert cli.main(["bench", "--emulator"]) == 1
    message = capsys.readouterr().err
    assert "pip install" in message or "POCKET21_UF2" in message
