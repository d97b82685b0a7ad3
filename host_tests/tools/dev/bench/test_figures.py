import json

import pytest
from rich.console import Console

from pocket21_tools import cli
from pocket21_tools.building.toolchain import cache
from pocket21_tools.dev.bench import battery, page, report
from pocket21_tools.dev.bench.glow import Glow, glow_until
from pocket21_tools.dev.bench.key_rows import latency_rows, playthrough_rows
from pocket21_tools.dev.bench.outside import Playthrough
from pocket21_tools.dev.bench.recording import DIGIT, HIT, OTHER, Stroke
from pocket21_tools.dev.bench.responses import Moment, Response
from pocket21_tools.dev.bench.rows import Row
from pocket21_tools.emulator import Counts, Transfer
from pocket21_tools.errors import UserError


def key(kind, ms, bus_bytes=10, erased=False):
    return Response(Stroke(1, 0, kind, f"the key of {ms} ms", b""), ms, bus_bytes, erased)


def counts(awake, asleep):
    return Counts(0, awake, asleep, 0, 0, 0, 0)


def by_name(rows):
    return {row.name: row for row in rows}


OURS = [key(DIGIT, 3, 20), key(DIGIT, 5, 30), key(DIGIT, 9, 90), key(HIT, 10, 150)]
OURS += [key(HIT, 20, 260), key(OTHER, 105), key(OTHER, 145, erased=True)]
BASELINE = [key(DIGIT, 30, 1044), key(HIT, 40, 1044)]
REPORT = report.Report(
    True,
    "Emulated",
    "quick",
    [Row("digit_ms", 4.26, "9 keys", 36), Row("hit_ms", 45.01), Row("awake_playing", 10)],
    OURS,
)


def test_medians_and_worst_cases():
    rows = by_name(latency_rows(OURS, BASELINE))
    assert (rows["digit_ms"].value, rows["digit_ms"].baseline) == (5, 30)
    assert (rows["hit_ms"].value, rows["hit_of_baseline"].value) == (15, 37.5)
    assert rows["worst_key_ms"].note == "the key of 105 ms; 1 of 6 keys over"
    assert rows["erase_key_ms"].note == "the key of 145 ms; 1 of 7 keys met one"


def test_a_board_that_cannot_see_erases_gives_no_verdict_on_the_worst_key():
    rows = by_name(latency_rows([key(DIGIT, 3, None, None), key(HIT, 70, None, None)], []))
    assert set(rows) == {"digit_ms", "hit_ms", "erase_key_ms"}
    assert (rows["erase_key_ms"].value, rows["erase_key_ms"].holds) == (70, None)


def test_playthroughs_add_up():
    first = Playthrough(300, OURS, [b""], 1000, counts(1, 9), counts(1, 99), counts(1, 999))
    second = Playthrough(320, [], [b""], 500, counts(1, 29), counts(3, 97), None)
    values = {row.name: row.value for row in playthrough_rows([first, second], [], 6000)}
    expected = {"digit_bytes": 30, "hit_bytes": 205, "total_bytes": 1500, "bytes_of_adafruit": 25}
    expected |= {"boot_ms": 320, "awake_playing": 5, "awake_waiting": 3, "awake_asleep": 0.1}
    assert {name: values[name] for name in expected} == pytest.approx(expected)


@pytest.mark.parametrize(("value", "holds"), [(20, True), (20.001, False), (None, None)])
def test_a_target_is_the_most_that_a_row_may_read(value, holds):
    assert Row("digit_ms", value).holds is holds


def test_hours_are_the_least_that_a_row_may_read():
    assert [Row("hours_130", hours).holds for hours in (79.9, 80)] == [False, True]


@pytest.mark.parametrize(
    ("lit", "contrast", "ma"),
    [(0, 255, 0.47), (0.5, 127, 8.1), (1, 255, 20.7), (0.25, 191, 5.01), (1, 1, 10.3)],
)
def test_the_display_draws_by_its_lit_pixels_and_contrast(lit, contrast, ma):
    assert battery.display_ma(lit, contrast) == pytest.approx(ma)


def test_a_picture_counts_for_as_long_as_it_stands():
    def moment(ms, picture, contrast):
        return Moment(Transfer(ms, ms, 0x3C, True, b"", 0), picture, contrast)

    moments = [moment(0, b"\x0f" * 1024, 255), moment(10, None, 31), moment(20, bytes(1024), 31)]
    glow = glow_until([*moments, moment(50, b"\xff" * 1024, 255)], 40)
    assert (glow.lit_share, glow.ma) == pytest.approx((0.25, (11 + 5.6 + 2 * 0.47) / 4))


def test_battery_life_tells_halted_from_asleep():
    # The Pico: (2.3 + 1.05 + 1.275) mA x 5 / 3.4 = 6.80 mA. The panel: 4 mA x 3.3 / 3.4 / 0.85.
    values = {"awake_playing": 10, "clocks_playing": 15, "display_playing": 4, "awake_asleep": 1}
    playing, halted, asleep = battery.battery_lines(values)
    assert playing[1:4] == ("10.00 %", "5.00 %", "85.00 %")
    assert playing[4:6] == ("11.4 mA, 88 hours", "14.3 mA, 70 hours")
    assert (halted[4], asleep[4]) == ("35.7 mA, 28 hours", "2.6 mA, 16 days")
    spent = Counts(0, 10, 90, 0, 0, 0, 0, 85)
    played = Playthrough(300, OURS, [b""], 1, spent, spent, None, Glow(0.2, 4))
    assert by_name(playthrough_rows([played], [], 1))["hours_096"].value == pytest.approx(
        88, abs=0.1
    )


def test_the_table_and_the_json_say_what_holds_and_on_what():
    console = Console(width=120)
    with console.capture() as captured:
        console.print(report.as_table(REPORT))
    text = " ".join(captured.get().split())
    assert text.startswith("Emulated; quick run")
    assert "Typed digit, median 4.3 ms 20 ms yes 36.0 ms 9 keys" in text
    assert "45 ms NO" in text and "1 of 2 targets hold" in text
    data = json.loads(json.dumps(report.as_json(REPORT)))
    assert data["emulated"] and len(data["keys"]) == len(OURS)
    assert [row["holds"] for row in data["rows"].values()] == [True, False, None]


def test_only_the_figures_of_a_page_are_rewritten(tmp_path):
    path = tmp_path / "page.md"
    path.write_text(f"Before ±\n{page.START}\nstale\n{page.END}\nAfter\n", encoding="utf-8")
    for _ in range(2):
        page.rewrite(path, REPORT)
    text = path.read_text(encoding="utf-8")
    assert text == f"Before ±\n{page.START}\n{page.as_markdown(REPORT)}\n{page.END}\nAfter\n"
    assert "| Typed digit, median | 4.3 ms | 20 ms | yes |" in text and "23 hours" in text


def test_a_page_with_no_place_for_figures_is_left_alone(tmp_path):
    path = tmp_path / "page.md"
    path.write_text("Mine\n")
    with pytest.raises(UserError, match="no place for the figures"):
        page.rewrite(path, REPORT)
    assert path.read_text() == "Mine\n"


def test_without_the_emulators_tools_it_says_what_to_install(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("POCKET21_CACHE", str(tmp_path))
    monkeypatch.delenv("POCKET21_UF2", raising=False)
    monkeypatch.setattr(cache.shutil, "which", lambda _: None)
    assert cli.main(["bench", "--emulator"]) == 1
    message = capsys.readouterr().err
    assert "pip install" in message or "POCKET21_UF2" in message
