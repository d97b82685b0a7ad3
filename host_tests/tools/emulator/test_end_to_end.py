"""From a Pico with only MicroPython to game over, through mpremote, the key matrix and I2C."""

import pytest

from host_tests.tools.board.saved_games import continued, only_saves, saves_after
from pocket21.keys import ENTER, NAMES, NO, RESET, YES
from pocket21_tools import cli
from pocket21_tools.board.installing.install import UNFINISHED
from pocket21_tools.emulator import EmulatedPico, images

from .handheld import (
    PRINTING_TIMER,
    assert_continues,
    assert_selects_a_game,
    assert_shows,
    firmware,
    mpremote,
    start,
)

pytestmark = pytest.mark.emulator


@pytest.fixture(scope="module")
def flashed():
    with EmulatedPico() as pico:
        blank = b"\xff" * (images.FLASH_SIZE - images.FILES_OFFSET)
        pico.load_flash(blank, images.FILES_OFFSET)
        pico.settle()
        assert cli.main(["flash", "--port", pico.port]) == 0
        start(pico)
        assert_selects_a_game(pico)
        assert pico.files() == firmware()
        return pico.flash_image()


def next_keys(table, careful):
    """Plays a few small bets as a player might, then loses everything as fast as it can."""
    question = table.question
    if question.prompt == "bet":
        return [*map(int, "10" if careful else str(question.limit // 2)), ENTER]
    if question.prompt == "hit":
        return [YES if not careful or len(question.cards) < 3 else NO]
    return [NO]


@pytest.mark.parametrize(
    ("game", "players"),
    [
        pytest.param(1, 1, id="Las Vegas 1978", marks=pytest.mark.full),
        pytest.param(2, 2, id="Casino"),
    ],
)
def test_a_whole_game_looks_as_on_cpython(flashed, game, players):
    with EmulatedPico() as pico:
        pico.load_flash(flashed)
        start(pico)
        pico.tap(game, players)
        with continued(pico.files()) as twin:  # the save holds the cards to come
            assert twin.app.table.rules.game == game
            while twin.app.table.question:
                assert len(pico.presses) < 300
                for key in next_keys(twin.app.table, careful=len(pico.presses) < 14):
                    pico.tap(key)
                    twin.press(NAMES[key])
                    assert_shows(pico, twin)
            assert twin.app.prompt == "game_over"
            pico.tap(RESET)
            twin.press("RESET")
            assert_shows(pico, twin)
        assert (pico.counts.boots, pico.counts.shorts, pico.serial_text) == (2, 0, "")
        assert pico.rising_edges[pico.wiring.piezo] > 0


def test_a_flash_interrupts_the_game_survives_a_power_cut_and_keeps_the_save():
    saves = saves_after("2 1 2 5 ENTER") | {"pocket21.cfg": b"piezo = none\n"}
    twins = {name: b"outdated" for name in firmware() if name.endswith("_plain.mpy")}
    with EmulatedPico(firmware() | twins | saves | {"lib/pocket21/app.py": b"stale"}) as pico:
        assert_continues(pico, saves)
        assert mpremote(pico, "eval", "6 * 7", "+", "reset").strip() == "42"
        pico.run(200)
        assert_continues(pico, saves)

        pico.cut_power_at(12, torn=True)
        assert cli.main(["flash", "--port", pico.port]) == 1
        assert pico.files()["main.py"] == UNFINISHED
        pico.power_cycle()
        assert cli.main(["flash", "--port", pico.port]) == 0
        assert pico.files() == firmware() | saves
        assert_continues(pico, saves)


def test_backup_restore_and_config_while_a_timer_prints(tmp_path):
    installed = firmware() | PRINTING_TIMER
    saves = saves_after("1 2 5 ENTER 7 ENTER") | {"pocket21-data/notes.txt": b"mine" * 1500}
    backup = str(tmp_path / "backup.zip")
    with EmulatedPico(installed | saves) as pico:
        assert cli.main(["backup", backup, "--port", pico.port]) == 0
        pico.replace_files(installed | saves_after("2 1 9 ENTER"))
        assert cli.main(["restore", backup, "--port", pico.port]) == 0
        assert only_saves(pico.files()) == saves

        pico.wiring.sda, pico.wiring.scl = 2, 3
        pico.attach_display()
        assert cli.main(["config", "--sda", "2", "--scl", "3", "--port", pico.port]) == 0
        pico.run(500)
        pico.type(b"\x03\rimport os; os.rename('boot.py', 'boot.off')\r\x04")  # as the tools advise
        pico.run(500)
        assert_continues(pico, saves)
