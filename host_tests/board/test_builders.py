"""What goes wrong for builders, each fault put in at the pins or the bus."""

import os

import pytest

from pocket21.keys import LAYOUT, YES
from pocket21_tools.hosts.virtual.board import VirtualBoard

from .helpers import BET, blink_code, built, deal, shows_the_game, words


def test_a_module_at_0x3d_is_found(board):
    board.module.address = 0x3D
    deal(board)
    assert shows_the_game(board)


@pytest.mark.parametrize("setting", ["rotation = 180", "display sh1106\nrotation 180"])
def test_a_panel_that_is_upside_down_needs_its_setting_and_works_with_it(tmp_path, setting):
    board = built(tmp_path, setting, told="")
    board.power_on()
    assert not shows_the_game(board)
    board = built(tmp_path, setting)
    deal(board)
    assert shows_the_game(board)


@pytest.mark.parametrize("told", ["", "rotation = 180"])
def test_the_setting_on_the_device_turns_the_picture(tmp_path, told):
    board = built(tmp_path, "" if told else "rotation = 180", told)
    board.power_on()
    board.tap(5, 3, 4)
    assert shows_the_game(board)


def test_other_pins_work(tmp_path):
    board = built(tmp_path, "sda 26\nscl 27\nrows 0 1 2 3\ncolumns 19 18 17 16\npiezo none")
    deal(board)
    assert shows_the_game(board)


def test_a_mistake_in_the_file_is_named_and_the_game_starts(tmp_path, capsys):
    board = built(tmp_path, "", told="piezo = 15\ncolums = 1")
    board.power_on()
    assert "pocket21.cfg line 2: unknown name colums" in capsys.readouterr().out
    assert "LINE 2: UNKNOWN NAME COLUMS" in words(board)
    assert shows_the_game(board)
    board.tap(0)
    assert "SELECT GAME" in words(board)


def test_a_panel_that_powers_up_late_is_started(board):
    board.module.unplug()
    deal(board)
    board.module.connected = True
    board.run(300)
    assert shows_the_game(board)
    assert blink_code(board) == 0


@pytest.mark.parametrize("loses_power", [False, True])
@pytest.mark.parametrize("after_bytes", [0, 2, 3, 5, 6, 20])
def test_a_wire_that_works_loose_in_mid_transfer_costs_nothing(board, after_bytes, loses_power):
    deal(board)
    board.module.cut_after = after_bytes
    board.tap(YES)
    assert not board.module.connected
    if loses_power:
        board.module.unplug()
    board.run(1000)
    board.module.connected = True
    board.run(300)
    assert shows_the_game(board)
    assert len(board.app.table.seats[0].hands[0].cards) == 3


@pytest.mark.parametrize(
    ("status", "ms"), [(None, 2100), (0, 10_100), (0xFF, 10_100), ("nack", 10_100)]
)
def test_a_panel_that_lost_power_unnoticed_comes_back(board, status, ms):
    board.module.answer = status
    deal(board)
    board.panel.reset()
    board.tap(YES)
    board.run(ms)
    assert shows_the_game(board)


@pytest.mark.parametrize("display", ["ssd1306", "sh1106"])
@pytest.mark.parametrize("marginal", [False, True], ids=["silent", "fails in mid-frame"])
@pytest.mark.parametrize("fastest_khz", [399, 100, 50])
def test_a_module_on_long_wires_gets_a_slower_bus(tmp_path, capsys, display, marginal, fastest_khz):
    board = built(tmp_path, "display " + display)
    board.module.fastest_khz, board.module.marginal = fastest_khz, marginal
    deal(board)
    assert shows_the_game(board)
    board.run(130_000)
    assert not board.panel.on
    board.tap(0)
    assert shows_the_game(board)
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(("line", "ms"), [("", 24), ("bus_khz = 100", 97)])
def test_the_wiring_file_can_slow_the_bus(tmp_path, line, ms):
    board = built(tmp_path, line)
    board.power_on()
    before_us = board.clock.now_us
    inverted = bytearray(byte ^ 255 for byte in board.app.canvas.frame)
    board.runtime.parts.display.show(inverted, True, board.app.contrast, False)
    assert (board.clock.now_us - before_us) // 1000 == ms


def test_a_bus_that_hangs_in_mid_byte_is_freed(board):
    deal(board)
    board.module.hang()
    board.tap(YES)
    board.run(400)
    assert shows_the_game(board)


def swap_wires(module):
    module.sda, module.scl = module.scl, module.sda


@pytest.mark.parametrize(
    ("fault", "blinks", "cause"),
    [
        (lambda module: module.unplug(), 2, "no display answers on SDA GP4 and SCL GP5"),
        (swap_wires, 3, "SDA and SCL are swapped"),
        (lambda module: module.reverse_power(), 4, "VCC and GND"),
    ],
)
@pytest.mark.parametrize("pico_w", [False, True])
def test_a_dark_display_blinks_a_code_and_names_the_cause(
    board, capsys, fault, blinks, cause, pico_w
):
    board.pico_w = pico_w
    board.module.fastest_khz = 50
    fault(board.module)
    board.power_on()
    assert cause in capsys.readouterr().out
    assert blink_code(board) == blinks
    board.run(2000)
    assert capsys.readouterr().out.count(cause) == 1  # again, for a port that is opened late


def test_a_stuck_bus_does_not_hold_up_the_keys(board):
    board.module.reverse_power()
    board.power_on()
    for presses in range(1, 30):
        board.tap(0, hold_ms=2, gap_ms=2)
        assert board.app.presses == presses
        board.run(37)


@pytest.mark.parametrize(
    "ribbon", ["rows 13 12 11 10\ncolumns 9 8 7 6", "rows 10 11 12 13\ncolumns 6 7 8 9"]
)
def test_holding_any_key_at_power_on_learns_a_wrong_ribbon(tmp_path, ribbon):
    board = built(tmp_path, ribbon, told="")
    board.matrix.press(6)
    board.power_on()
    board.matrix.release(6)
    board.run(100)
    board.tap(*LAYOUT)
    board = built(tmp_path, ribbon, told="")
    deal(board)
    assert "50" in words(board)


def test_the_cards_differ_at_each_power_on_even_if_the_chips_randomness_is_stuck(
    tmp_path, monkeypatch
):
    def first_hands(name, hesitation_us):
        board = VirtualBoard(str(tmp_path / name))
        (tmp_path / name).mkdir(exist_ok=True)
        board.power_on()
        board.clock.spend(hesitation_us)
        board.tap(*BET)
        board.run(6000)
        return board.app.table.shoe.generator.key

    assert len({first_hands(f"alike {n}", 0) for n in range(4)}) == 4
    monkeypatch.setattr(os, "urandom", bytes)
    assert first_hands("one", 0) == first_hands("its twin", 0)  # or the rest would prove nothing
    assert len({first_hands(f"timed {us}", us) for us in range(4)}) == 4
    assert len({first_hands("saved", 0) for _ in range(4)}) == 4
