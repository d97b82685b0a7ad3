"""MicroPython itself finishes a restore that lost its power, before the game starts."""

import pytest

from host_tests.tools.board.saved_games import only_saves, saves_after
from pocket21_tools import cli
from pocket21_tools.board.backups import archive
from pocket21_tools.emulator import EmulatedPico

from .handheld import assert_continues, firmware, start

pytestmark = pytest.mark.emulator


def test_a_cut_after_the_deciding_rename(tmp_path):
    old, new = saves_after("2 1 9 ENTER"), saves_after("1 2 5 ENTER 7 ENTER")
    boot = {"boot.py": b"print('my own boot.py')"}
    archive.write(tmp_path / "new.zip", archive.Backup(new, True))
    with EmulatedPico(firmware() | old | boot) as pico:
        restore = ["restore", str(tmp_path / "new.zip"), "--port"]
        start(pico)
        image, first = pico.flash_image(), len(pico.flash_operations)
        assert cli.main([*restore, pico.port]) == 0
        pico.run(0)
        operations = len(pico.flash_operations) - first

        pico.load_flash(image)
        start(pico)
        pico.cut_power_at(operations - 10, torn=True)
        assert cli.main([*restore, pico.port]) == 1
        assert only_saves(pico.files()) == {}, "the cut must come in the midst of the moves"
        pico.serial_output.clear()
        pico.power_cycle()
        pico.run_until(lambda: pico.panel.on, 10_000)
        assert pico.files() == firmware() | new | boot
        assert_continues(pico, new)
