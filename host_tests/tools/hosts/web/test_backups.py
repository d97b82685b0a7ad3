"""A game moves between the page, `pocket21 play` and a board."""

import io
import json
import zipfile

import pytest

from host_tests.tools.board.repacked import labelled, unusable, usable, zipped
from host_tests.tools.board.saved_games import continued
from host_tests.tools.board.test_backup import TABLE, VEGAS
from host_tests.tools.board.test_restore import FIRST_RELEASE
from host_tests.tools.hosts.web.firefox import FIREFOX_UNDER_FULL, eventually
from host_tests.tools.hosts.web.test_saving import FILL_STORAGE, in_mid_hand
from pocket21.keys import LAYOUT
from pocket21_tools import cli
from pocket21_tools.board.backups import archive, saved_data
from pocket21_tools.board.backups.folders import LocalFiles

pytestmark = pytest.mark.browser


def offer(tab, path, picker="file-picker"):
    """The page's question about a backup, if it has one."""
    tab.evaluate("() => outcome.textContent = ''")
    tab.pick(picker, path)
    eventually(lambda: tab.evaluate("() => question.open || outcome.textContent"))
    return tab.evaluate("() => question.open ? question.innerText : ''")


def load(tab, path, picker="file-picker"):
    if offer(tab, path, picker):
        tab.click("#agree")
    tab.await_text("outcome", path.name)
    return tab.text("outcome")


def undo(tab):
    tab.click("#undo")
    return tab.text("outcome")


def continued_frame(tab):
    tab.scroll_up()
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
    tab.scroll_up()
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


@pytest.fixture
def vegas(tmp_path):
    (tmp_path / "vegas.zip").write_bytes(zipped(labelled(VEGAS)))
    return tmp_path / "vegas.zip"


def test_a_load_first_says_what_the_backup_holds(tab, vegas):
    tab.play("2 1 5 ENTER")
    tab.wait(5000)
    stored = tab.stored()
    holds, replaces = offer(tab, vegas).split("It replaces")
    assert "Las Vegas 1978: $" in holds and "Casino: $" in replaces
    tab.press("NO Escape")  # Neither is for the handheld now.
    tab.await_text("outcome", "vegas.zip was not loaded")
    assert tab.stored() == stored


def test_trying_several_backups_keeps_the_way_back(tab, tmp_path, vegas):
    in_mid_hand(tab, tmp_path / "twin")
    hand = tab.frame()
    for path in (vegas, vegas, FIRST_RELEASE):
        assert "Loaded" in load(tab, path)
        tab.reload()
    assert "the next of 2 others" in undo(tab)
    assert continued_frame(tab) == hand
    assert "is back. Las Vegas" in undo(tab)


def test_a_save_that_was_played_on_goes_only_after_a_question(tab, tmp_path, vegas):
    in_mid_hand(tab, tmp_path / "twin")
    hand, item = tab.frame(), json.loads(tab.stored())
    newer = [{f"notes-{number}.txt": "AA=="} for number in range(7)]
    item = {"files": newer.pop(), "older": [*newer, item["files"]]}
    tab.evaluate("item => localStorage.pocket21 = item", json.dumps(item))
    assert "erases" not in offer(tab, vegas)
    tab.click("#agree")
    tab.await_text("outcome", "Loaded")
    tab.scroll_up()
    tab.play("5 3 1")  # It is no longer just the backup.
    assert "Casino: $" in offer(tab, FIRST_RELEASE).split("erases an earlier one")[1]
    tab.press("ENTER")  # Cancel has the focus.
    tab.await_text("outcome", "not loaded")
    for _ in range(8):
        undo(tab)
    assert continued_frame(tab) == hand


def test_there_is_no_undo_where_nothing_was_replaced(tab, vegas):
    for _ in range(2):
        assert offer(tab, vegas) == ""
        assert "Loaded" in tab.text("outcome") and not tab.page.is_visible("#undo")
    files = json.loads(tab.stored())["files"]
    for replaced in ({}, files):  # as version 1.2.0 stored them
        item = json.dumps({"files": files, "replaced": replaced})
        tab.evaluate("item => localStorage.pocket21 = item", item)
        tab.reload()
        assert tab.page.is_visible("#undo") == bool(replaced)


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
        outcome = load(tab, path)
        assert cause in outcome and "`" not in outcome  # A visitor has seen no command.
        assert tab.stored() == stored


def test_an_unzipped_backup(tab, tmp_path):
    with zipfile.ZipFile(io.BytesIO(usable(VEGAS)["Finder, the folder"])) as packed:
        packed.extractall(tmp_path)
    assert "Loaded mine. Las Vegas" in load(tab, tmp_path / "mine", "folder-picker")


def test_a_folder_that_holds_the_zip(tab, tmp_path):
    folder = tmp_path / "Downloads"
    folder.mkdir()
    for name, outcome in [
        ("notes.txt", "Downloads holds no backup."),
        ("mine.zip", "Loaded Downloads. Las Vegas"),
        ("yours.zip", "several ZIP files. Choose one with Load a backup."),
        ("pocket21-20260101-120000.zip", "Loaded Downloads. Las Vegas"),
    ]:
        (folder / name).write_bytes(zipped(labelled(VEGAS)))
        assert outcome in load(tab, folder, "folder-picker")


def test_with_full_storage_a_game_can_be_rescued_and_a_load_says_it_will_not_last(tab, tmp_path):
    tab.evaluate(FILL_STORAGE)
    in_mid_hand(tab, tmp_path / "twin")
    with continued(archive.read(tab.download(tmp_path)).files) as game:
        assert game.final_frame() == tab.frame()
    assert "only until this page closes" in load(tab, FIRST_RELEASE)
