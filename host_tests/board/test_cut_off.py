"""Revision C switches itself off after ten minutes asleep. Other builds say to switch off."""

import pytest

from host_tests.tools.emulator.handheld import assert_continues, firmware, start
from pocket21.keys import ENTER, YES
from pocket21_tools.emulator import EmulatedPico
from pocket21_tools.hosts.virtual.chip import CUT_OFF

from .helpers import BET, built, deal, shows_the_game

MINUTE_MS = 60_000


def pulses(board):
    """A list that gains an item whenever the firmware drives the cut-off's pin high."""
    seen, latch = [], board.pins.watchers.get(CUT_OFF, id)

    def driven(level):
        seen.extend([1] * (board.pins.driven_high >> CUT_OFF & 1))
        latch(level)

    board.pins.watchers[CUT_OFF] = driven
    return seen


@pytest.mark.parametrize("pico_w", [False, True])
def test_it_cuts_twelve_minutes_after_the_last_key_and_does_not_warn(board, pico_w):
    board.pico_w = pico_w
    board.fit_cut_off()
    deal(board)
    board.run(11 * MINUTE_MS)
    board.tap(0)
    assert not board.app.session.drains_asleep
    board.run(12 * MINUTE_MS - 1000)
    assert board.cut_off_us is None
    board.run(MINUTE_MS)
    assert board.cut_off_us and not board.panel.on


def test_if_the_power_stays_it_lets_go_of_the_pin_and_plays_on(board):
    board.fit_cut_off()
    seen = pulses(board)
    deal(board)
    board.run(21 * MINUTE_MS)
    assert (len(seen), board.pins.driven_high >> CUT_OFF & 1) == (1, 0)
    board.tap(YES)
    assert shows_the_game(board)


@pytest.mark.parametrize("pico_w", [False, True])
@pytest.mark.parametrize("vsys_mv", [4800, 4300], ids=["strong port", "weak port"])
def test_it_never_cuts_on_usb_but_does_once_that_is_unplugged(board, pico_w, vsys_mv):
    board.pico_w = pico_w
    board.fit_cut_off()
    board.plug_usb()
    board.vsys_mv = vsys_mv
    board.power_on()
    board.run(13 * MINUTE_MS)
    assert (board.cut_off_us, board.app.session.drains_asleep) == (None, False)
    board.plug_usb(False)
    board.run(11 * MINUTE_MS)
    assert board.cut_off_us


@pytest.mark.parametrize("reason", ["revision B", "power_off none", "piezo 22", "battery none"])
def test_a_build_that_cannot_cut_leaves_the_pin_alone_and_warns_on_cells(tmp_path, reason):
    board = built(tmp_path, "" if reason == "revision B" else reason)
    if reason != "revision B":
        board.fit_cut_off()
    seen = pulses(board)
    board.power_on()
    board.run(14 * MINUTE_MS)
    assert (seen, board.app.session.drains_asleep) == ([], True)
    board.plug_usb()
    board.run(MINUTE_MS + 1000)
    assert not board.app.session.drains_asleep


def test_it_keeps_the_power_and_warns_while_a_game_is_not_saved(board, tmp_path):
    (tmp_path / "pocket21-data").write_text("A file is in the way of the saves' folder.")
    board.fit_cut_off()
    board.power_on()
    board.tap(*BET)
    board.run(14 * MINUTE_MS)
    assert board.app.canvas.unsaved
    assert (board.cut_off_us, board.app.session.drains_asleep) == (None, True)


def test_a_game_that_cannot_start_does_not_blink_the_cells_empty(board):
    board.fit_cut_off()
    board.power_on(lambda *_: 1 // 0)
    board.run(9 * MINUTE_MS)
    assert board.cut_off_us is None
    board.run(2 * MINUTE_MS)
    assert board.cut_off_us


@pytest.mark.emulator
def test_on_the_emulator_it_switches_off_and_enter_continues():
    with EmulatedPico(firmware()) as pico:
        pico.fit_cut_off()
        pico.supply(3900, usb=False)
        pico.power_cycle()
        start(pico)
        pico.tap(2, 1, 5, ENTER)
        pico.run(11 * MINUTE_MS)
        assert pico.powered
        operations, saves = len(pico.flash_operations), pico.files()
        pico.run(2 * MINUTE_MS + 20_000)
        assert not pico.powered and not pico.panel.on
        assert len(pico.flash_operations) == operations
        pico.power_cycle()
        assert_continues(pico, saves)
