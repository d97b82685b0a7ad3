"""`pocket21 release`, and its very UF2 on the emulated Pico."""

import re
import subprocess
import zipfile

import pytest

from host_tests.checkout import ROOT
from host_tests.tools.board.saved_games import continued
from host_tests.tools.emulator.handheld import assert_shows, firmware, start
from pocket21 import VERSION
from pocket21.keys import ENTER, NAMES, NO
from pocket21_tools import cli
from pocket21_tools.board.installing import uf2
from pocket21_tools.board.installing.install import starters
from pocket21_tools.board.port.files import Entry
from pocket21_tools.emulator import EmulatedPico, images

STEM = f"pocket21-{VERSION}"


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    folder = tmp_path_factory.mktemp("release")
    assert cli.main(["release", "--out", str(folder)]) == 0
    return folder


@pytest.mark.packaging
def test_it_holds_what_its_readme_and_checksums_name(release):
    names = {path.name for path in release.iterdir()}
    checked = subprocess.check_output(["sha256sum", "-c", "SHA256SUMS"], cwd=release, text=True)
    assert set(re.findall("(.+): OK", checked)) == names - {"SHA256SUMS"}
    readme = (release / "README.txt").read_text()
    assert [name for name in names if name not in readme] == ["README.txt"]
    for archive, members in {
        "site.zip": {"index.html", "worker.js", "LICENCES.txt"},
        "hardware.zip": {"board/pocket21.kicad_pcb", "case/back-shell.stl", "handheld/bom.csv"},
        "py3-none-any.whl": {"pocket21/runtime.py", "pocket21_tools/board_main.py"},
    }.items():
        assert members <= set(zipfile.ZipFile(release / f"{STEM}-{archive}").namelist())
    licences = (release / "LICENCES.txt").read_text()
    for holder in ("Damien P. George", "Raspberry Pi", "Ha Thach", "littlefs authors", "Barrett"):
        assert holder in licences
    assert "#include" not in licences


@pytest.mark.packaging
def test_its_uf2_plays_a_round_over_the_saves_of_a_flashed_game(release):
    file = release / f"{STEM}-pico.uf2"
    assert uf2.parse(file.name, file.read_bytes()).model.name == "Pico"
    with EmulatedPico(firmware()) as pico:
        start(pico)
        pico.tap(2, 1, 5, ENTER)
        # The flashed game is spoiled, so that only the frozen one can go on.
        pico.replace_files(pico.files() | {"pocket21/runtime.mpy": b""})
        pico.load_flash(images.firmware_image(file))
        start(pico)
        with continued(pico.files()) as twin:
            pico.tap(ENTER)
            assert_shows(pico, twin)
            stats = twin.app.saves.of(2).stats
            goal = stats.rounds + 1
            while stats.rounds < goal:
                for key in (5, ENTER) if twin.app.prompt == "bet" else (NO,):
                    pico.tap(key)
                    twin.press(NAMES[key])
                    assert_shows(pico, twin)
        with continued(pico.files()) as reopened:
            assert reopened.app.saves.of(2).stats.rounds == goal


@pytest.mark.packaging
@pytest.mark.parametrize("commit", ["c8c40c3", "ef7ec97"])
def test_flash_knows_the_main_py_of_every_release(commit):
    def git(*arguments):
        return subprocess.check_output(["git", *arguments], cwd=ROOT)

    names = git("ls-tree", "-r", "--name-only", commit).decode().split()
    mains = [name for name in names if name.endswith(("firmware/main.py", "/mip_main.py"))]
    assert mains and {Entry.of(git("show", f"{commit}:{name}")) for name in mains} <= starters(b"")


def test_a_folder_in_use_is_left_alone(tmp_path, capsys):
    (tmp_path / "mine.txt").touch()
    assert cli.main(["release", "--out", str(tmp_path)]) == 1
    assert "is not empty" in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["mine.txt"]
