"""Boards and displays other than the reference, each modelled at the pins or the bus."""

import pytest

from pocket21.keys import YES
from pocket21.saving.store import FOLDER
from pocket21_tools.hosts.virtual.chip import VBUS

from .helpers import built, deal, shows_the_game


def test_a_board_without_an_led_waits_for_a_late_display(board, tmp_path):
    board.has_led = False
    board.module.unplug()
    board.power_on()
    board.run(3000)
    board.module.connected = True
    board.run(300)
    assert shows_the_game(board)
    assert not (tmp_path / FOLDER / "crash.log").exists()


@pytest.mark.parametrize("reading_mv", [0, 90, 900, 1790, 5600, 9900])
def test_a_vsys_that_cannot_be_true_shows_no_battery_and_risks_no_usb(board, reading_mv):
    board.vsys_mv = reading_mv
    board.power_on()
    board.run(5000)
    assert (board.app.session.battery_mv, board.app.canvas.battery_low) == (0, False)
    assert board.naps == 0
    board.run(130_000)
    assert board.light_sleep_us > 0  # in the dark


@pytest.mark.parametrize("stray_mv", [1900, 2300, 2900, 4000, 5000])
@pytest.mark.parametrize("rp2350", [False, True])
def test_a_clones_floating_pins_show_no_battery_and_never_stop_the_game(board, stray_mv, rp2350):
    board.rp2350, board.has_divider, board.vsys_mv = rp2350, False, stray_mv
    board.pins.stray = 1 << VBUS
    deal(board)
    assert (board.app.session.battery_mv, board.app.canvas.battery_low) == (0, False)
    assert board.naps == 0  # It cannot tell whether a host is there.
    board.run(130_000)
    assert board.light_sleep_us > 0


def test_a_gp29_that_measures_something_else_can_be_ignored(tmp_path):
    board = built(tmp_path, "battery = none")
    board.vsys_mv = 2100
    deal(board)
    assert not board.app.canvas.battery_low


@pytest.mark.parametrize("rp2350", [False, True])
@pytest.mark.parametrize("pico_w", [False, True])
def test_every_pico_reads_vsys_right_also_after_blinking(board, rp2350, pico_w):
    board.rp2350, board.pico_w, board.vsys_mv = rp2350, pico_w, 2900
    board.module.unplug()
    board.power_on()
    for _ in range(3):
        assert board.runtime.parts.power.millivolts() == pytest.approx(2900, abs=5)
        board.run(1100)


def test_an_ssd1315_stays_lit_at_the_least_contrast(tmp_path):
    board = built(tmp_path, "display = ssd1315", told="")
    board.power_on()
    board.run(40_000)
    assert shows_the_game(board)
    board.runtime.parts.display.show(board.app.canvas.frame, False, 0, False)
    assert shows_the_game(board)


@pytest.mark.parametrize(
    "setting", ["display sh1106", "display ssd1309", "display ssd1309\nreset 14", "reset 14"]
)
def test_each_controller_gets_only_what_its_data_sheet_allows(tmp_path, setting):
    board = built(tmp_path, setting)
    board.module.answer = "nack"  # so that it is set up again and again while lit
    deal(board)
    for pause_ms in (25_000, 140_000):
        board.run(pause_ms)
        board.tap(0)
        assert shows_the_game(board)
    board.module.unplug()
    board.module.connected = True
    board.run(10_300)
    assert shows_the_game(board)
    assert board.panel.misuses == []


@pytest.mark.parametrize("name", ["ssd1306", "ssd1315", "ssd1309", "sh1106"])
def test_the_panel_is_driven_as_when_its_current_was_measured(tmp_path, name):
    board = built(tmp_path, "display " + name)
    after_reset = board.panel.precharge, board.panel.vcomh
    board.power_on()
    assert shows_the_game(board)
    assert (board.panel.precharge, board.panel.vcomh) == after_reset


def test_a_module_with_a_reset_pin_needs_its_setting(tmp_path):
    board = built(tmp_path, "display ssd1309\nreset 14", told="display ssd1309")
    board.power_on()
    assert not board.panel.on


@pytest.mark.parametrize("fault", ["loose wire", "garbled", "hung bus"])
def test_a_panel_that_misses_the_command_to_go_dark_gets_it_again(board, fault):
    deal(board)
    draw = board.app.step

    def step(key, now_ms):
        was_asleep = board.app.asleep
        draw(key, now_ms)
        if board.app.asleep and not was_asleep:
            board.module.connected = fault != "loose wire"
            board.module.garbled = 2 * (fault == "garbled")
            if fault == "hung bus":
                board.module.hang()

    board.app.step = step
    while not board.app.asleep:
        board.run(500)
    assert board.panel.on
    board.module.connected = True
    board.run(4100)
    assert not board.panel.on
    board.run(10_000)
    sent = board.module.bus_bytes
    board.run(600_000)
    assert board.module.bus_bytes == sent
    board.tap(YES)
    assert shows_the_game(board)
