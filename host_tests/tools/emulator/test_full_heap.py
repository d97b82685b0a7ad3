"""Running out of memory never ends at the REPL, and loses no table."""

import pytest

from host_tests.tools.board.saved_games import continued, saves_after
from pocket21.saving.store import FOLDER
from pocket21_tools.dev.bench.heap_sizes import PICO_W_HEAP, with_heap
from pocket21_tools.dev.bench.visits import WAIT, press
from pocket21_tools.emulator import EmulatedPico

from .handheld import assert_shows, firmware, start

pytestmark = pytest.mark.emulator

SPARE_PIN = 21
# Takes every free block when the pin falls, and gives them all back when it rises.
GLUTTON = b"""
from machine import Pin
eaten = None
def eat(pin):
    global eaten
    eaten = None
    for size in () if pin() else (4096, 256, 16, 0):
        try:
            while True:
                eaten = (eaten, bytes(size))
        except MemoryError:
            pass
Pin(%d, Pin.IN, Pin.PULL_UP).irq(eat)
"""


def saves():
    return saves_after("2 1", animation="off")


def keys(pico, words):
    press(pico, WAIT)
    for word in words.split():
        press(pico, word)
        press(pico, WAIT)


def assert_continues(pico):
    keys(pico, "RESET RESET ENTER")
    with continued(saves()) as twin:
        assert_shows(pico, twin)


def crash_on_a_full_heap(pico, way):
    start(pico)
    keys(pico, way)
    pico.join(SPARE_PIN)
    press(pico, WAIT)
    keys(pico, "5 ENTER")
    pico.run(6000)


@pytest.fixture
def pico():
    files = with_heap(firmware() | saves(), PICO_W_HEAP)
    files["boot.py"] += GLUTTON % SPARE_PIN
    with EmulatedPico(files) as pico:
        yield pico


@pytest.mark.parametrize("way", ["ENTER", pytest.param("", marks=pytest.mark.full)])
def test_a_soft_reset_frees_a_heap_that_would_stay_full(pico, way):
    crash_on_a_full_heap(pico, way)
    assert "soft reboot" in pico.serial_text and ">>>" not in pico.serial_text, pico.serial_text
    if way:  # the table's code is forgotten to make room for the log
        assert "MemoryError" in pico.files()[f"{FOLDER}/crash.log"].decode()
    assert_continues(pico)


@pytest.mark.parametrize(
    "line",
    [
        pytest.param(b"nonsense\n", id="mistakes"),
        pytest.param(b"# a remark that goes on\n", id="remarks", marks=pytest.mark.full),
        pytest.param(b"x", id="one line", marks=pytest.mark.full),
    ],
)
def test_a_wiring_file_of_10_kb_lets_the_game_start(line):
    wiring = {"pocket21.cfg": line * (10_240 // len(line))}
    with EmulatedPico(with_heap(firmware() | saves() | wiring, PICO_W_HEAP)) as pico:
        start(pico, 10_000)
        assert_continues(pico)
        assert "Error" not in pico.serial_text
