"""MicroPython with the game frozen in, and the commands on such a board."""

import re

import pytest

from host_tests.tools.board.saved_games import saves_after
from pocket21 import VERSION
from pocket21_tools import cli
from pocket21_tools.board.installing.frozen import REPLACES
from pocket21_tools.board.installing.install import UNFINISHED
from pocket21_tools.building.toolchain import frozen_firmware
from pocket21_tools.emulator import EmulatedPico

from .handheld import assert_continues, assert_selects_a_game, firmware, start

pytestmark = pytest.mark.emulator


@pytest.fixture
def pocket21(capsys):
    def run(command, pico, *options):
        status = cli.main([command, "--port", pico.port, *map(str, options)])
        said = " ".join(capsys.readouterr().out.split())
        assert status == 0, said
        return said

    return run


def frozen(files=None):
    return EmulatedPico(files, firmware=frozen_firmware())


def copy_of(version, folder="pocket21"):
    """Stands for an installed copy, and says so if it is started."""
    return {
        f"{folder}/__init__.py": f"VERSION = {version!r}".encode(),
        f"{folder}/runtime.py": b"print('the files started')",
        "main.py": b"import pocket21.runtime",
    }


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"main.py": b"print('blink')"}, ""),
        (copy_of("1.1.0"), f"the frozen {VERSION} runs, and not the 1.1.0"),
        (copy_of(VERSION, "lib/pocket21"), f"the frozen {VERSION} runs"),
        (copy_of("1.1.0") | {REPLACES: b"1.1.0"}, f"the frozen {VERSION} runs"),
        (copy_of("1.1.0") | {"pocket21/__init__.py": b"damaged("}, ""),
    ],
    ids=["a stranger's main", "older", "the same", "flashed over an older UF2", "damaged"],
)
def test_the_frozen_game_starts_in_spite_of_these_files(files, said):
    with frozen(files) as pico:
        start(pico)
        assert_selects_a_game(pico)
        pico.type(b"\x03")
        pico.run(100)
        pico.type(b"\x04")  # USB comes up too late for what is said at power-on
        pico.run(300)
        assert said in pico.serial_text and "the files started" not in pico.serial_text


@pytest.mark.parametrize("folder", ["pocket21", "lib/pocket21"])
def test_later_files_start_instead(folder):
    with frozen(copy_of("1.10.0", folder)) as pico:
        pico.run(500)
        pico.type(b"\x04")
        pico.run(300)
        assert "not the frozen" in pico.serial_text and "the files started" in pico.serial_text
        assert not pico.panel.on


def test_a_boot_py_that_never_ends_is_set_aside_and_the_saves_stay():
    deaf = b"import time\nwhile True:\n try: time.sleep(1)\n except: pass\n"
    saves = saves_after("2 1 2 5 ENTER")
    with frozen(saves | {"boot.py": deaf, "boot.off": b"earlier"}) as pico:
        pico.run_until(lambda: pico.panel.on, 33_000)
        assert pico.files() == saves | {"boot.off": b"earlier", "boot.off_": deaf}
        assert_continues(pico, saves)


def test_one_that_ends_stays_and_a_traceback_has_names_and_lines():
    with frozen({"boot.py": b"mine = 21"}) as pico:
        pico.run(32_000)
        pico.type(b"\x03")
        pico.run(200)
        pico.type(b"mine * 2\r")
        pico.run(100)
        assert re.search(r'"pocket21/loop.py", line \d\d+, in turn', pico.serial_text)
        assert "42" in pico.serial_text.rpartition("mine * 2")[2] and "boot.py" in pico.files()


def test_doctor_backup_and_restore(pocket21, tmp_path):
    saves = saves_after("2 1 2 5 ENTER")
    with frozen(saves | copy_of("1.1.0")) as pico:
        said = pocket21("doctor", pico, "--no-questions")
        assert "frozen into MicroPython" in said and "pocket21/ is not used" in said
        assert "which is enough" in said
        assert "Casino" in pocket21("backup", pico, tmp_path / "saves.zip")
        pico.replace_files({})
        pocket21("restore", pico, tmp_path / "saves.zip")
        assert_continues(pico, saves)


def test_half_a_flash_starts_nothing_and_a_whole_one_takes_over(pocket21):
    saves = saves_after("2 1 2 5 ENTER")
    half = {name: data for name, data in firmware().items() if "_plain" not in name}
    with frozen(half | saves | {"main.py": UNFINISHED, REPLACES: VERSION.encode()}) as pico:
        pico.run(1000)
        assert not pico.panel.on
        pico.replace_files(half | saves)
        pocket21("flash", pico)
        said = pocket21("doctor", pico, "--no-questions")
        assert "files intact" in said and "instead of the frozen" in said
        assert_continues(pico, saves)
