"""The first picture, with no setting."""

import pytest

from host_tests.tools.emulator.handheld import firmware, start
from pocket21 import wiring
from pocket21.keys import YES
from pocket21_tools.emulator import EmulatedPico
from pocket21_tools.hosts.replay.handheld import Handheld

from .helpers import built, deal, shows_the_game

DEAF = ["nack", 0x00, 0xA5, 0xFF]  # This is how such a module answers any read.


def shifted(frame):
    """Two columns to the left, with nothing in their place."""
    return b"".join(frame[start + 2 : start + 128] + bytes(2) for start in range(0, 1024, 128))


@pytest.mark.parametrize("told", ["", "display = auto"])
@pytest.mark.parametrize("controller", ["ssd1306", "ssd1315", "sh1106"])
def test_each_controller_is_found(tmp_path, controller, told):
    board = built(tmp_path, "display " + controller, told)
    board.power_on()
    assert shows_the_game(board)
    board.tap(2)
    assert shows_the_game(board)
    assert board.panel.misuses == []


@pytest.mark.parametrize("answer", DEAF)
def test_an_ssd1306_that_answers_no_read_has_a_true_picture(board, answer):
    board.module.answer = answer
    board.power_on()
    board.tap(2)
    assert shows_the_game(board)


@pytest.mark.parametrize("rotation", ["", "rotation 180"])
@pytest.mark.parametrize("answer", DEAF)
def test_an_sh1106_that_answers_no_read_is_only_shifted(tmp_path, answer, rotation):
    board = built(tmp_path, "display sh1106\n" + rotation, told=rotation)
    board.module.answer = answer
    deal(board)
    board.tap(YES)
    assert board.panel.frame() == shifted(board.app.canvas.frame)
    board.panel.reset()  # It loses power for a moment, and has noise in its memory again.
    board.run(10_100)
    assert board.panel.frame() == shifted(board.app.canvas.frame)


def test_the_setting_decides_when_it_is_given(tmp_path):
    board = built(tmp_path, "display sh1106")
    board.module.answer = "nack"
    board.power_on()
    assert shows_the_game(board)
    board = built(tmp_path, "display sh1106", told="display ssd1306")
    board.power_on()
    assert board.panel.frame() == shifted(board.app.canvas.frame)


def test_an_sh1106_that_powers_up_late_is_found(tmp_path):
    board = built(tmp_path, "display sh1106", told="")
    board.module.unplug()
    board.power_on()
    board.module.connected = True
    board.run(300)
    assert shows_the_game(board)


def test_a_window_that_another_program_left_does_no_harm(board):
    board.panel.write(bytes.fromhex("00 20 00 21 05 06 22 02 03"))
    board.power_on()
    assert shows_the_game(board)


@pytest.mark.emulator
@pytest.mark.parametrize("answers_reads", [True, False])
def test_an_sh1106_on_the_emulator(answers_reads):
    really = wiring.Wiring()
    really.display = "sh1106"
    with EmulatedPico(firmware(), wiring=really) as pico:
        pico.attach_display(answers_reads=answers_reads)
        start(pico)
        frame = Handheld(None).final_frame()
        assert pico.panel.frame() == (frame if answers_reads else shifted(frame))
