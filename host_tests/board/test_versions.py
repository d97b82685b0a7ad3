"""A game on cells, with light sleep, on another MicroPython than the other tests use.

POCKET21_OTHER_UF2 names a build to try in place of the one from Debian's testing suite.
"""

import os
from pathlib import Path

import pytest

from host_tests.tools.emulator.handheld import assert_continues, firmware, start
from pocket21.keys import ENTER, NO
from pocket21_tools.building.toolchain import later_pico_firmware
from pocket21_tools.emulator import EmulatedPico

pytestmark = pytest.mark.emulator

NAPPER = """
from pocket21.probe import Parts, Wiring
parts = Parts(Wiring())
while True:
    parts.power.sleep(parts.keypad, 100, True)
"""


def on_cells(files):
    other = os.environ.get("POCKET21_OTHER_UF2")
    pico = EmulatedPico(files, firmware=Path(other) if other else later_pico_firmware())
    pico.supply(3900, usb=False)
    pico.power_cycle()
    return pico


def test_a_game_is_played_between_naps_and_continued_after_a_power_cut():
    with on_cells(firmware()) as pico:
        start(pico)
        pico.tap(2, 1, 5, ENTER, NO, NO)
        pico.await_question()
        before = pico.counts
        pico.run(5000)
        assert (pico.counts - before).clocks_on_share < 0.05
        pico.run(125_000)
        assert not pico.panel.on
        pico.press(0)
        pico.run_until(lambda: pico.panel.on, 200)
        saves = pico.files()
        assert "pocket21-data/crash.log" not in saves
        pico.power_cycle()
        assert_continues(pico, saves)


def test_a_nap_that_ran_its_time_does_not_end_the_next_one():
    with on_cells({**firmware(), "main.py": NAPPER.encode()}) as pico:
        pico.run_until(lambda: pico.counts.naps)
        before = pico.counts
        pico.run(2000)
        assert 19 <= (pico.counts - before).naps <= 20
