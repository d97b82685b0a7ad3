"""No key answers a question that the player has not seen, and `tap` waits to see it."""

import pytest

from host_tests.tools.board.saved_games import continued
from pocket21.keys import ENTER, YES
from pocket21_tools.building.compiler import board_files
from pocket21_tools.dev.bench.saved_tables import files_of
from pocket21_tools.emulator import EmulatedPico

from .helpers import BET, Seeded, deal, stacked


def cards(app):
    return len(app.table.seats[0].hands[0].cards)


@pytest.mark.parametrize(("hasty", "held"), [(False, 4), (True, 3)])
def test_a_hasty_double_tap_hits_once(board, hasty, held):
    deal(board)
    board.tap(YES, YES, hasty=hasty)
    assert cards(board.app) == held


def test_taps_as_fast_as_a_program_makes_them_all_count(board):
    board.power_on(stacked)
    board.tap(*BET, YES, YES, hold_ms=20, gap_ms=30)
    assert cards(board.app) == 4


def test_a_slow_erase_does_not_pass_for_time_to_see_the_question(board):
    deal(board)
    step = board.app.step

    def slow_step(key, *times):
        step(key, *times)
        if key is not None:
            board.erase_flash(400)

    board.app.step = slow_step
    board.matrix.press(3)
    board.matrix.release(3, 30_000)
    board.matrix.press(3, 450_000)
    board.matrix.release(3, 500_000)
    presses = board.app.presses
    board.run(2000)
    assert (board.app.presses - presses, cards(board.app)) == (2, 3)


@pytest.mark.emulator
@pytest.mark.parametrize(("hasty", "answers"), [(False, 2), (True, 1)])
def test_the_emulators_tap_waits_unless_it_is_hasty(hasty, answers):
    table = low_hand()
    with EmulatedPico(board_files() | files_of(table)) as pico:
        pico.run_until(lambda: pico.panel.on)
        pico.tap(ENTER, YES)
        pico.tap(YES, hasty=hasty)
        with continued(pico.files()) as twin:
            assert len(twin.app.table.answers) == len(table.answers) + answers


def low_hand():
    """A table at which the first hit leaves another to decide on."""

    def play(number, keys):
        app = Seeded("", b"", number)
        for key in keys:
            app.step(key, 0)
            app.finish_animation()
        return app

    for number in range(256):
        if play(number, BET).prompt == play(number, (*BET, YES)).prompt == "hit":
            return play(number, BET).table
