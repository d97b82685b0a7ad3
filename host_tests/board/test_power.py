import pytest

from pocket21.keys import YES
from pocket21_tools.hosts.virtual.board import VirtualBoard

from .helpers import deal, shows_the_game

WRAP_MS = 1 << 30


@pytest.mark.parametrize("wraps_after_ms", [WRAP_MS, 100, 7000, 30_000, 125_000])
def test_dims_then_sleeps_and_a_key_only_wakes_it(tmp_path, wraps_after_ms):
    board = VirtualBoard(str(tmp_path), start_ms=WRAP_MS - wraps_after_ms)
    deal(board)  # its last key was 6 s ago
    frame, bright = board.panel.frame(), board.panel.contrast
    board.run(23_500)
    assert board.panel.contrast == bright
    board.run(1000)
    assert board.panel.contrast < bright
    board.run(89_000)
    assert board.panel.on
    board.run(11_000)
    assert not board.panel.on
    assert board.light_sleep_us > 125_000_000
    board.tap(YES)
    assert (board.panel.frame(), board.panel.contrast) == (frame, bright)


def test_every_key_wakes_it_even_while_another_is_stuck(board):
    board.power_on()
    board.matrix.press(13)
    board.run(125_000)
    assert board.light_sleep_us > 120_000_000
    board.tap(2, hold_ms=90, gap_ms=90)  # in the stuck key's column, so it makes no edge
    assert shows_the_game(board)


def test_a_panel_that_lost_power_during_sleep_wakes_too(board):
    board.power_on()
    board.run(121_000)
    board.panel.reset()
    board.tap(1)
    assert shows_the_game(board)


@pytest.mark.parametrize("senses_usb", [True, False])
def test_asleep_on_usb_it_neither_spins_nor_cuts_off_the_host(board, senses_usb):
    board.usb_host = True
    if senses_usb:
        board.plug_usb()
    board.power_on()
    board.run(121_000)
    turns = board.turns
    board.run(10_000)
    assert board.turns - turns <= 21
    assert (board.panel.on, board.light_sleep_us) == (False, 0)


def test_waiting_takes_few_turns_and_next_to_nothing_on_the_bus(board):
    deal(board)
    turns, sent = board.turns, board.module.bus_bytes
    board.run(20_000)
    assert board.turns - turns < 30
    assert board.module.bus_bytes - sent <= 40  # a status read every 2 s


@pytest.mark.parametrize("pico_w", [False, True])
def test_the_battery_sign_follows_vsys_and_is_absent_on_usb(board, pico_w):
    board.pico_w = pico_w
    board.power_on()
    full = board.panel.frame()
    assert abs(board.runtime.parts.power.millivolts() - 3900) < 5
    board.vsys_mv = 2800
    board.run(4100)
    assert board.panel.frame() != full
    board.plug_usb()
    board.run(4100)
    assert board.runtime.parts.power.millivolts() == 0
    assert board.panel.frame() == full


def test_a_tune_keeps_time_across_the_wrap_and_ends_in_silence(tmp_path):
    board = VirtualBoard(str(tmp_path), start_ms=WRAP_MS - 120)
    board.power_on()
    board.runtime.parts.buzzer.play((440, 100, 0, 50, 880, 50))
    heard = []
    for _ in range(10):
        board.run(13)
        heard.append(board.tones.get(15))
        board.run(12)
    assert heard == [440] * 4 + [None] * 2 + [880] * 2 + [None] * 2


def test_a_key_clicks(board):
    board.power_on()
    board.await_question()
    heard = set()
    board.matrix.press(1)
    for _ in range(100):
        board.run(1)
        heard.update(board.tones)
    assert (heard, board.tones) == ({15}, {})
