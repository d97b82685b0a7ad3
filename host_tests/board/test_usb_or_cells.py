"""A weak USB port gives 4.55 V and fresh cells 4.65 V, so the voltage cannot tell them apart."""

import pytest

from host_tests.tools.emulator.handheld import firmware, start
from pocket21_tools.emulator import EmulatedPico

WEAK_PORT_MV, FRESH_CELLS_MV = 4550, 4650


def plug(board, millivolts, host_after_ms):
    """A host takes a while to speak, and has not set the board up."""
    board.plug_usb()
    board.usb_host, board.vsys_mv = False, millivolts
    board.clock.after(host_after_ms * 1000, lambda: setattr(board, "enumerating", True))


@pytest.mark.parametrize("kind", ["Pico", "Pico W", "clone with no GP24"])
def test_a_slow_host_on_a_weak_port_meets_no_nap(board, kind):
    board.pico_w = kind == "Pico W"
    plug(board, WEAK_PORT_MV, 3000)
    if kind.startswith("clone"):
        board.pins.fed = 0
        board.pins.update()
    board.power_on()
    board.run(140_000)
    assert (board.naps, board.app.session.battery_mv) == (0, 0)


@pytest.mark.parametrize("pico_w", [False, True])
def test_fresh_cells_nap_are_measured_and_switch_off(board, pico_w):
    board.pico_w, board.vsys_mv = pico_w, FRESH_CELLS_MV
    board.fit_cut_off()
    board.power_on()
    board.run(100_000)
    assert board.light_sleep_us > 92_000_000
    assert board.app.session.battery_mv == pytest.approx(FRESH_CELLS_MV, abs=10)
    board.run(11 * 60_000)
    assert board.cut_off_us


@pytest.mark.parametrize(
    ("cells_mv", "host_after_ms"),
    [(3700, 3000), (4300, 3000), (FRESH_CELLS_MV, 100)],
    ids=["low cells", "good cells", "cells above the port"],
)
def test_a_napping_pico_w_wakes_for_a_weak_port(board, cells_mv, host_after_ms):
    board.pico_w, board.vsys_mv = True, cells_mv
    board.power_on()
    board.run(10_000)
    plug(board, max(WEAK_PORT_MV, cells_mv), host_after_ms)
    board.run(700)
    naps = board.naps
    board.run(20_000)
    assert board.naps == naps > 0


def test_a_board_that_senses_nothing_keeps_its_host_in_the_dark(board):
    board.has_divider, board.usb_host = False, True
    board.power_on()
    board.run(140_000)
    assert (board.panel.on, board.naps) == (False, 0)


def test_a_pico_w_on_a_charger_does_not_switch_off(board):
    board.pico_w = True
    board.fit_cut_off()
    board.plug_usb()
    board.usb_host = False
    board.power_on()
    board.run(13 * 60_000)
    assert board.cut_off_us is None


@pytest.mark.emulator
def test_on_the_emulator_fresh_cells_nap_and_a_host_alone_keeps_it_awake():
    with EmulatedPico(firmware()) as pico:
        pico.supply(FRESH_CELLS_MV, usb=False)
        pico.power_cycle()
        start(pico)
        pico.run(10_000)
        assert pico.counts.naps
        pico.float_supply_pins()
        pico.supply(WEAK_PORT_MV)
        pico.power_cycle()
        naps = pico.counts.naps
        pico.run(130_000)
        assert (pico.panel.on, pico.counts.naps) == (False, naps)
