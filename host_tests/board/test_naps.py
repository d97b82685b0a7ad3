"""Light sleep between keys, on the virtual board. test_naps_emulated.py has the real thing."""

import random

import pytest

from pocket21.keys import YES

from .helpers import built, deal, stacked, words


def share_asleep(board, ms):
    before = board.light_sleep_us
    board.run(ms)
    return (board.light_sleep_us - before) / (1000 * ms)


@pytest.mark.parametrize(
    ("line", "lit", "dark"), [("", 1, 1), ("light_sleep dark", 0, 1), ("light_sleep off", 0, 0)]
)
def test_a_line_in_the_wiring_file_turns_it_off(tmp_path, line, lit, dark):
    board = built(tmp_path, line)
    deal(board)
    assert share_asleep(board, 5000) == pytest.approx(lit, abs=0.01)
    board.run(130_000)
    assert share_asleep(board, 5000) == pytest.approx(dark, abs=0.01)


def test_it_naps_under_a_held_key_and_in_the_rests_of_a_tune(board):
    board.power_on()
    board.matrix.press(13)
    board.run(20)
    board.runtime.parts.buzzer.play((4000, 50, 0, 900, 4000, 50))
    assert 0.85 < share_asleep(board, 1000) < 0.9


@pytest.mark.parametrize("pico_w", [False, True])
@pytest.mark.parametrize("after_ms", [300, 1234, 150_000])
def test_plugging_in_usb_ends_the_naps(board, pico_w, after_ms):
    board.pico_w = pico_w
    board.power_on()
    plugged_us = board.clock.now_us + after_ms * 1000

    def plug():
        board.plug_usb()
        board.usb_host = False  # it has not found the board yet
        board.clock.after(510_000 if pico_w else 1000, lambda: seen.append(board.naps))

    seen = []
    board.clock.after(after_ms * 1000, plug)
    board.run(after_ms + 5000)
    assert seen == [board.naps]
    assert 0 < board.light_sleep_us < plugged_us + (510_000 if pico_w else 0)


@pytest.mark.parametrize("model", ["Pico", "Pico W", "Pico 2"])
@pytest.mark.parametrize("after_ms", [1000, 130_000], ids=["lit", "dark"])
def test_pulling_the_usb_plug_starts_them_again(board, model, after_ms):
    board.pico_w, board.rp2350 = model == "Pico W", model == "Pico 2"
    board.plug_usb()
    board.power_on()
    board.run(after_ms)
    assert board.naps == 0
    board.plug_usb(False)
    board.run(4100)
    assert share_asleep(board, 5000) > 0.99


@pytest.mark.parametrize("rp2350", [False, True])
def test_a_nap_that_ran_its_time_does_not_end_the_next_one(board, rp2350):
    board.rp2350 = rp2350
    board.power_on()
    board.run(3000)
    parts, naps = board.runtime.parts, board.naps
    for _ in range(10):
        parts.power.sleep(parts.keypad, 100, True)
    assert board.naps - naps == 10


def test_a_timed_games_clock_runs_through_the_naps(board):
    def timed(folder, seed):
        app = stacked(folder, seed)
        app.saves.set("minutes", 30)
        return app

    deal(board, timed)
    left_ms = board.app.table.ms_left()
    assert share_asleep(board, 100_000) > 0.99
    board.run(1)
    assert left_ms - board.app.table.ms_left() == pytest.approx(100_000, abs=2000)


def test_nearly_flat_cells_take_no_key_and_write_nothing(board, tmp_path):
    def flash():
        return {path: path.read_bytes() for path in tmp_path.rglob("*.[ab]")}

    deal(board)
    board.vsys_mv = 2300
    board.run(2100)
    before = flash()
    board.tap(YES, YES)
    assert "NEW CELLS" in words(board) and flash() == before
    board.plug_usb()
    board.run(2100)
    board.tap(YES)
    assert flash() != before


def test_bouncing_keys_at_any_moment_count_once(board):
    chance = random.Random(6)
    board.power_on()
    for presses in range(1, 200):
        board.matrix.bounce_us = sorted(chance.sample(range(1, 10_001), 2 * chance.randrange(8)))
        start_us, hold_us = chance.randrange(1, 60_000), chance.randrange(20_000, 120_000)
        board.matrix.press(13, start_us)
        board.matrix.release(13, start_us + hold_us)
        board.run((start_us + hold_us) // 1000 + 35)
        assert board.app.presses == presses
    assert board.light_sleep_us > 0.8 * board.clock.now_us
