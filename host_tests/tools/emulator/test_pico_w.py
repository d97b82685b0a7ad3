"""A Pico W keeps its files further up the flash than a Pico, inside the Pico's place."""

import pytest

from host_tests.tools.board.saved_games import only_saves, saves_after
from pocket21.keys import NO
from pocket21_tools import cli
from pocket21_tools.building.toolchain import frozen_firmware
from pocket21_tools.commands import flash
from pocket21_tools.emulator import EmulatedPico
from pocket21_tools.emulator.images import (
    FILES_OFFSET,
    FLASH_SIZE,
    PICO_W_FILES_OFFSET,
    pack_files,
    unpack_files,
)

from .handheld import assert_continues, start

pytestmark = pytest.mark.emulator

# The end of a Pico W's MicroPython, which a smaller UF2 leaves where a Pico's files would start.
LEFT_OVER = bytes(range(256)) * ((PICO_W_FILES_OFFSET - FILES_OFFSET) // 256)


def as_a_pico_w_left_it(pico, files):
    pico.wire_as_pico_w()
    pico.load_flash(LEFT_OVER + pack_files(files, PICO_W_FILES_OFFSET), FILES_OFFSET)


def test_the_uf2_starts_with_its_saves_and_leaves_them_where_its_micropython_looks():
    saves = saves_after("2 1 2 5 ENTER") | {"mine.py": b"pass"}
    with EmulatedPico(firmware=frozen_firmware()) as pico:
        as_a_pico_w_left_it(pico, saves)
        assert_continues(pico, saves)
        pico.tap(NO, NO)
        pico.settle()
        image = pico.flash_image()
        assert image[FILES_OFFSET:PICO_W_FILES_OFFSET] == LEFT_OVER
        later = unpack_files(image, PICO_W_FILES_OFFSET)
        assert later["mine.py"] == b"pass" and only_saves(later) != only_saves(saves)


@pytest.mark.parametrize(
    ("wire", "offset"),
    [
        ("wire_as_pico_w", PICO_W_FILES_OFFSET),
        ("supply", FILES_OFFSET),
        ("float_supply_pins", FILES_OFFSET),
    ],
    ids=["Pico W", "Pico", "clone"],
)
def test_a_blank_board_gets_its_files_where_its_own_micropython_looks(wire, offset):
    with EmulatedPico(firmware=frozen_firmware()) as pico:
        getattr(pico, wire)()
        pico.load_flash(b"\xff" * (FLASH_SIZE - FILES_OFFSET), FILES_OFFSET)
        start(pico)
        pico.tap(2, 1)
        pico.settle()
        assert only_saves(unpack_files(pico.flash_image(), offset))


def test_where_both_places_hold_files_the_picos_are_the_later_ones():
    saves = saves_after("2 1 2 5 ENTER")
    with EmulatedPico(saves, firmware=frozen_firmware()) as pico:
        pico.load_flash(pack_files({}, PICO_W_FILES_OFFSET)[:8192], PICO_W_FILES_OFFSET)
        assert_continues(pico, saves)


def test_flash_rescues_them_from_the_plain_picos_micropython(tmp_path, monkeypatch, capsys):
    saves = saves_after("2 1 2 5 ENTER") | {"pocket21.cfg": b"piezo = 16"}
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(flash, "_checked_and_compiled", lambda _: {"main.py": b"pass"})
    monkeypatch.setattr(flash, "measure_heap", lambda _: (True, ""))
    with EmulatedPico() as pico:
        as_a_pico_w_left_it(pico, saves | {"mine.py": b"mine"})
        pico.settle()
        assert cli.main(["flash", "--port", pico.port]) == 0
        assert pico.files() == saves | {"main.py": b"pass"}
    [folder] = tmp_path.iterdir()
    assert (folder / "mine.py").read_bytes() == b"mine" and str(folder) in capsys.readouterr().out
