"""The fakes must be able to show the faults that the drivers are said not to have."""

import os
import subprocess

import pytest

from pocket21_tools.hosts.virtual.chip import Chip
from pocket21_tools.hosts.virtual.fakes.machine import Pin
from pocket21_tools.hosts.virtual.fakes.utime import sleep_us
from pocket21_tools.paths import firmware_files


@pytest.mark.parametrize("diodes", [False, True])
def test_three_corners_make_a_ghost_only_without_diodes(diodes):
    chip = Chip()
    chip.matrix.diodes = diodes
    column = Pin(11, Pin.IN, Pin.PULL_UP)
    for position in (0, 4, 5):
        chip.matrix.press(position)
    Pin(6, Pin.OUT, value=0)
    sleep_us(20)
    assert column() == diodes


def test_a_row_driven_high_shorts_through_two_keys():
    chip = Chip()
    Pin(6, Pin.OUT, value=0)
    Pin(7, Pin.OUT, value=1)
    chip.matrix.press(0)
    assert chip.pins.shorts == 0
    chip.matrix.press(4)
    assert chip.pins.shorts == 1


def test_a_column_follows_its_row_only_after_20_us():
    chip = Chip()
    column = Pin(10, Pin.IN, Pin.PULL_UP)
    chip.matrix.press(0)
    sleep_us(20)
    Pin(6, Pin.OUT, value=0)
    sleep_us(19)
    assert column() == 1
    sleep_us(1)
    assert column() == 0


ON_MICROPYTHON = """
import sys
from pocket21_tools.hosts.virtual.board import VirtualBoard
board = VirtualBoard(sys.argv[1])
board.power_on()
board.tap(2, 1, 5, 0)
print(board.app.prompt, board.panel.frame() == board.app.canvas.frame, board.clock.dropped)
"""


@pytest.mark.micropython
def test_the_virtual_board_runs_on_micropython_too(tmp_path):
    from pocket21_tools.building.toolchain import unix_micropython

    firmware = firmware_files()["main.py"].parent
    output = subprocess.check_output(
        [unix_micropython(), "-c", ON_MICROPYTHON, tmp_path],
        env={**os.environ, "MICROPYPATH": f"{firmware}:{firmware.parent / 'tools'}"},
        text=True,
    )
    assert output == "bet True []\n"
