"""The power fails at flash operations of a running game, on real littlefs."""

import pytest

from host_tests.tools.board.saved_games import continued, only_saves, saves_after
from pocket21.keys import ENTER, NAMES, NO, YES
from pocket21_tools.board.backups import saved_data
from pocket21_tools.emulator import EmulatedPico

from .handheld import assert_continues, firmware

pytestmark = pytest.mark.emulator

# The operation, whether it is torn, and whether only erases are counted.
CUTS = [(n, torn, False) for n in (1, 2, 3, 5) for torn in (False, True)]
CUTS += [(1, True, True), (1, False, True)]


def saved_table(twin):
    return twin.app.saves.casino.table_record.payload


def play_until_dark(pico):
    """Returns the tables that the flash may hold: if the last answer was shown, only one."""
    with continued(pico.files()) as twin:
        while True:
            question = twin.app.table.question
            key = ENTER if question.prompt == "bet" else YES if len(question.cards) < 3 else NO
            before, picture = saved_table(twin), pico.panel.frame()
            twin.press(NAMES[key])
            pico.tap(key)
            if not pico.powered:
                shown = pico.panel.frame() != picture
                return [saved_table(twin)] + [before] * (not shown)
            assert pico.panel.frame() == twin.final_frame()


def test_no_decision_that_was_shown_is_lost():
    saves = saves_after("2 1 5 ENTER", animation="off")
    sure = 0
    with EmulatedPico(firmware() | saves) as pico:
        for cut in CUTS:
            assert_continues(pico, saves)
            pico.cut_power_at(*cut)
            allowed = play_until_dark(pico)
            saves = only_saves(pico.files())
            assert saved_data.problems(saves) == []
            with continued(saves) as survivor:
                assert saved_table(survivor) in allowed, cut
            sure += len(allowed) == 1
            pico.power_cycle()
        assert_continues(pico, saves)
    assert sure, "no cut came after a picture, so the strict case went untested"
