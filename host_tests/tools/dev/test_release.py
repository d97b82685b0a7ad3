"""`pocket21 release`, and its very UF2 on the emulated Pico."""

import io
import re
import subprocess
import zipfile

import pytest

from host_tests.tools.board.saved_games import continued
from host_tests.tools.emulator.handheld import assert_shows, firmware, start
from host_tests.tools.emulator.test_images import uf2 as uf2_of
from pocket21 import VERSION
from pocket21.keys import ENTER, NAMES, NO
from pocket21_tools import cli
from pocket21_tools.board.installing import uf2
from pocket21_tools.dev.release import downloads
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
    assert "micropython-lib contributors" in licences and "Python Software Foundation" in licences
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


def test_a_later_releases_files_have_a_later_date(monkeypatch):
    def date_at(seconds):
        monkeypatch.setattr(downloads.time, "time", lambda: seconds)
        packed = io.BytesIO(downloads._zipped({"index.html": b""}))
        return zipfile.ZipFile(packed).getinfo("index.html").date_time

    monkeypatch.delenv("SOURCE_DATE_EPOCH", raising=False)
    assert date_at(1_800_000_000) == (2027, 1, 15, 8, 0, 0) < date_at(1_800_000_060)
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1800000000")
    assert date_at(1_900_000_000) == (2027, 1, 15, 8, 0, 0)


def test_a_uf2_that_reaches_the_saves_is_not_released(tmp_path, monkeypatch, capsys):
    (tmp_path / "large.uf2").write_bytes(uf2_of((0, b""), (images.FILES_OFFSET, b"")))
    monkeypatch.setattr(downloads, "frozen_firmware", lambda: tmp_path / "large.uf2")
    assert cli.main(["release", "--out", str(tmp_path / "out")]) == 1
    assert "256 bytes too large" in capsys.readouterr().err and not (tmp_path / "out").exists()


def test_a_folder_in_use_is_left_alone(tmp_path, capsys):
    (tmp_path / "mine.txt").touch()
    assert cli.main(["release", "--out", str(tmp_path)]) == 1
    assert "is not empty" in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["mine.txt"]
