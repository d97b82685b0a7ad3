"""`pocket21 doctor`, with faults at the pins and on the flash."""

import pytest

from host_tests.tools.board.saved_games import saves_after
from pocket21.keys import LAYOUT, NAMES
from pocket21.wiring import Wiring
from pocket21_tools import cli
from pocket21_tools.board.doctor.findings import Builder
from pocket21_tools.emulator import EmulatedPico

from .handheld import PRINTING_TIMER, assert_selects_a_game, firmware, start

pytestmark = pytest.mark.emulator


@pytest.fixture
def doctor(capsys):
    def run(pico, *options):
        status = cli.main(["doctor", "--port", pico.port, *options])
        return status, " ".join(capsys.readouterr().out.split())

    return run


def test_with_a_builder_it_shows_every_pixel_and_finds_an_open_wire(doctor, monkeypatch):
    with EmulatedPico(firmware()) as pico:
        seen = []

        def look(_builder, _question):
            pico.run(0)
            seen.append((pico.panel.frame(), pico.rising_edges[15]))
            return True

        def press(_builder, request):
            key = NAMES.index(request.removeprefix("Press "))
            if LAYOUT.index(key) // 4 == 1:  # the second row's wire is off
                return
            pico.press(key, hold_ms=400)

        monkeypatch.setattr(Builder, "confirms", look)
        monkeypatch.setattr(Builder, "tell", press)
        pico.attach_display(0x3D, fastest_khz=100)
        status, said = doctor(pico, "--questions", "--wait", "1")
        assert (status, said.count("PROBLEM")) == (1, 1), said
        assert "Nothing came from 4, 5, 6, NO. Check the wire to GP7 (pin 10)." in said
        assert "answers at 0x3D" in said and "files intact" in said
        assert "Controller SSD1306 or its kin" in said
        assert "works only at 100 kHz" in said and "config --bus-khz 100" in said
        (lit, silent), (framed, _), (_, sounded) = seen
        assert lit == b"\xff" * 1024 and framed[0] == 255 and framed[512 + 64] == 0
        assert sounded > silent + 500
        start(pico)
        assert_selects_a_game(pico)


def test_many_faults_at_once(doctor):
    files = firmware() | PRINTING_TIMER | saves_after("1 1 5 ENTER") | {
        "pocket21.cfg": b"rotation = 90",
        "pocket21-data/tables/vegas.b": b"damaged",
        "pocket21-data/crash.log": b"Pocket21 1.0.0 crashed\nZeroDivisionError\n",
    }  # fmt: skip
    with EmulatedPico(files) as pico:
        pico.attach_display(swapped=True)
        pico.hold(5)
        pico.join(13)
        pico.supply(2800, usb=False)
        status, said = doctor(pico, "--no-questions")
    assert status == 1
    for words in (
        "SDA and SCL are swapped. Wire SDA to GP4 (pin 6), SCL to GP5 (pin 7).",
        "Key 5 is stuck down",
        "GP13 (pin 17) is shorted to ground",
        "Only 2.8 V at VSYS",
        "line 1: rotation is 0 or 180",
        "tables/vegas is damaged",
        "ZeroDivisionError",
    ):
        assert words in said


def test_a_healthy_board_then_a_clone_with_no_display_then_a_bus_held_low(doctor):
    standard = Wiring()
    standard.display = "sh1106"
    with EmulatedPico(firmware(), wiring=standard) as pico:
        status, said = doctor(pico, "--no-questions")
        assert status == 0 and "which is enough" in said and "kHz" not in said, said
        assert "Controller SH1106, found by reading its memory back" in said
        pico.attach_display(None)
        pico.float_supply_pins()
        pico.supply(2000)
        said = doctor(pico, "--no-questions")[1]
        assert "Nothing answers at 0x3C or 0x3D" in said
        assert "GP29 does not measure the supply" in said and said.count("PROBLEM") == 1
        pico.join(4)
        assert "VCC and GND are the wrong way round" in doctor(pico, "--no-questions")[1]


@pytest.mark.parametrize(
    ("debug", "left", "words"),
    [(False, 140_000, "KB more memory than the board has"), (True, 160_000, "too little memory")],
)
def test_a_boot_py_that_leaves_too_little_memory(doctor, debug, left, words):
    boot = b"import gc\ngc.collect()\ntaken = bytearray(gc.mem_free() - %d)\n" % left
    with EmulatedPico(firmware(debug) | {"boot.py": boot}) as pico:
        status, said = doctor(pico, "--no-questions")
    assert (status, said.count("PROBLEM")) == (1, 1), said
    assert words in said and "boot.py" in said


def test_a_board_without_the_game(doctor):
    with EmulatedPico() as pico:
        status, said = doctor(pico, "--no-questions")
    assert status == 1 and "Pocket21 is not installed. Run `pocket21 flash`" in said


def test_another_release_is_named_and_not_taken_for_damage(doctor):
    with EmulatedPico({"pocket21/__init__.py": b'VERSION = "1.2.0"'}) as pico:
        status, said = doctor(pico)
    assert status == 1 and "The board has Pocket21 1.2.0" in said
    assert "are not on the board" in said and "Error" not in said and "missing" not in said
