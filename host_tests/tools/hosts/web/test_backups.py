"""A game moves between the page, `pocket21 play` and a board."""

import io
import zipfile

import pytest

from host_tests.tools.board.repacked import labelled, unusable, usable, zipped
from host_tests.tools.board.saved_games import continued
from host_tests.tools.board.test_backup import TABLE, VEGAS
from host_tests.tools.board.test_restore import FIRST_RELEASE
from host_tests.tools.hosts.web.firefox import FIREFOX_UNDER_FULL
from host_tests.tools.hosts.web.test_saving import FILL_STORAGE, in_mid_hand
from pocket21.keys import LAYOUT
from pocket21_tools import cli
from pocket21_tools.board.backups import archive, saved_data
from pocket21_tools.board.backups.folders import LocalFiles

pytestmark = pytest.mark.browser


def load(tab, path, picker="file-picker"):
    tab.evaluate("() => document.getElementById('outcome').textContent = ''")
    tab.pick(picker, path)
    tab.await_text("outcome", path.name)
    return tab.text("outcome")


def continued_frame(tab):
    tab.wait(1000)
    tab.press("ENTER")
    tab.wait(5000)
    return tab.frame()


@FIREFOX_UNDER_FULL
def test_a_hand_goes_to_the_terminal_and_comes_back(any_tab, tmp_path):
    tab = any_tab
    tab.click("#download")
    tab.await_text("outcome", "Nothing is saved yet")
    in_mid_hand(tab, tmp_path / "twin")
    hand, pc = tab.frame(), str(tmp_path / "pc")
    assert cli.main(["restore", str(tab.download(tmp_path)), "--data", pc]) == 0
    with continued(LocalFiles(tmp_path / "pc").read_all("pocket21-data")) as game:
        assert game.final_frame() == hand
    assert cli.main(["backup", str(tmp_path / "pc.zip"), "--data", pc]) == 0
    tab.press("NO")
    assert "Casino: $" in load(tab, tmp_path / "pc.zip")
    tab.reload()
    assert continued_frame(tab) == hand


@FIREFOX_UNDER_FULL
def test_a_board_s_backup_from_the_first_release_can_be_loaded_and_undone(any_tab, tmp_path):
    tab = any_tab
    in_mid_hand(tab, tmp_path / "twin")
    hand = tab.frame()
    assert "Casino: $975, in play; 1 round in all" in load(tab, FIRST_RELEASE)
    continued_frame(tab)
    assert "queen of spades" in tab.text("words")
    loaded = archive.read(tab.download(tmp_path))
    assert (saved_data.mounting(loaded.files), loaded.from_board) == ((LAYOUT, False), False)
    tab.reload()
    tab.click("#undo")
    tab.await_text("outcome", "save is back")
    assert continued_frame(tab) == hand


def test_the_page_takes_and_refuses_what_restore_does(tab, tmp_path):
    path = tmp_path / "in.zip"
    for way, packed in usable(VEGAS).items():
        path.write_bytes(packed)
        assert "Loaded in.zip. Las Vegas 1978: $" in load(tab, path), way
    tab.wait(1000)
    stored = tab.stored()
    refused = unusable(VEGAS)
    refused["tables/vegas is damaged"] = zipped(labelled(VEGAS | {TABLE: b"P21"}))
    refused["holds no saves"] = zipped(labelled({"pocket21.cfg": b""}))
    for cause, packed in refused.items():
        path.write_bytes(packed)
        assert cause in load(tab, path)
        assert tab.stored() == stored


def test_an_unzipped_backup(tab, tmp_path):
    with zipfile.ZipFile(io.BytesIO(usable(VEGAS)["Finder, the folder"])) as packed:
        packed.extractall(tmp_path)
    assert "Loaded mine. Las Vegas" in load(tab, tmp_path / "mine", "folder-picker")


def test_with_full_storage_a_game_can_be_rescued_and_a_load_says_it_will_not_last(tab, tmp_path):
    tab.evaluate(FILL_STORAGE)
    in_mid_hand(tab, tmp_path / "twin")
    with continued(archive.read(tab.download(tmp_path)).files) as game:
        assert game.final_frame() == tab.frame()
    assert "only until this page closes" in load(tab, FIRST_RELEASE)
