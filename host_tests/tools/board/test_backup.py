import itertools
import json
import shutil
import zipfile
from pathlib import Path

import pytest

from host_tests.tools.board.saved_games import only_saves, saves_after
from pocket21.keys import LAYOUT
from pocket21_tools.board.backups import archive, contents, saved_data
from pocket21_tools.board.backups.folders import LocalFiles
from pocket21_tools.errors import UserError

VEGAS = saves_after("1 1 5 ENTER") | {"pocket21.cfg": b"rotation = 180\n"}
CASINO = saves_after("2 2 5 ENTER 9 ENTER") | {"pocket21.cfg": b"rotation = 180\n"}
LABEL = {contents.LABEL: json.dumps({"format": 1, "from_board": True})}
TABLE = "pocket21-data/tables/vegas.a"


@pytest.fixture
def on_board(pocket21, board):
    return lambda *arguments: pocket21(*arguments, "--port", board.port)


def write_zip(files):
    with zipfile.ZipFile("in.zip", "w", zipfile.ZIP_DEFLATED) as packed:
        for name, data in files.items():
            packed.writestr(name, data)


def replaced():
    return [archive.read(path).files for path in Path().glob("pocket21-replaced-*.zip")]


def test_a_backup_comes_back_and_what_it_replaces_is_kept(on_board, board):
    board.put(VEGAS | {"main.py": b"main"})
    status, output = on_board("backup")
    assert status == 0 and "Las Vegas 1978" in output
    (backup,) = Path().iterdir()
    shutil.rmtree(board.root / "pocket21-data")
    board.put(CASINO)
    assert on_board("restore", backup)[0] == 0
    assert (board.files(), board.restarts) == (VEGAS | {"main.py": b"main"}, 2)
    assert replaced() == [CASINO]


def test_backup_overwrites_only_when_told_and_never_with_damaged_saves(on_board, board):
    board.put(VEGAS)
    Path("mine.zip").write_bytes(b"precious")
    assert on_board("backup", "mine.zip")[0] == 1
    board.put({TABLE: b"damaged"})
    assert "vegas is damaged" in on_board("backup", "mine.zip", "--force")[1]
    assert Path("mine.zip").read_bytes() == b"precious"
    board.put(VEGAS)
    assert on_board("backup", "mine.zip", "--force")[0] == 0
    assert archive.read(Path("mine.zip")).files == VEGAS


def test_backup_of_nothing_or_to_nowhere(on_board, board):
    assert "Nothing is saved" in on_board("backup")[1]
    board.put(VEGAS)
    assert "Cannot write" in on_board("backup", "no/such/folder.zip")[1]
    assert not list(Path().iterdir())


def test_backup_makes_no_folder_to_read_from(pocket21):
    status, output = pocket21("backup", "--data", "typo/dir")
    assert status == 1 and "does not exist" in output
    assert "has no pocket21-data" in pocket21("backup", "--data", ".")[1]
    assert not list(Path().iterdir())


def test_a_name_that_ends_in_a_slash_is_a_folder(on_board, board):
    on_board("backup", "newdir/")
    assert not Path("newdir").exists()
    board.put(VEGAS)
    assert on_board("backup", "newdir/")[0] == 0
    assert [archive.read(path).files for path in Path("newdir").iterdir()] == [VEGAS]
    Path("file").touch()
    assert "file is a file, where a folder is needed" in on_board("backup", "file/", "--force")[1]


def test_own_files_never_make_a_backup_too_large_to_restore(on_board, board):
    notes = {"pocket21-data/notes.txt": b"mine"}
    board.put(VEGAS | notes | {"pocket21-data/photo.jpg": bytes(contents.LARGEST)})
    status, output = on_board("backup", "mine.zip")
    assert status == 0 and "not in the backup:\n  pocket21-data/photo.jpg" in output
    assert archive.read(Path("mine.zip")).files == VEGAS | notes


def test_saves_that_crash_the_game_are_still_backed_up(on_board, board, monkeypatch):
    board.put(VEGAS)
    monkeypatch.setattr("pocket21.blackjack.round.Round.play", None)
    status, output = on_board("backup", "mine.zip")
    assert status == 0 and "the game fails as it opens them" in output
    assert archive.read(Path("mine.zip")).files == VEGAS


@pytest.mark.parametrize(
    ("files", "message"),
    [
        (VEGAS, "is not a Pocket21 backup"),
        ({contents.LABEL: "[]"}, "is not a Pocket21 backup"),
        ({contents.LABEL: '{"format": 2}'}, "A later release"),
        (LABEL, "holds no saves"),
        (LABEL | VEGAS | {TABLE: b"P21"}, "tables/vegas is damaged"),
        (LABEL | VEGAS | {"main.py": b""}, "no part of a backup"),
        (LABEL | VEGAS | {"pocket21-data/../main.py": b""}, "no part of a backup"),
        (LABEL | VEGAS | {TABLE: bytes(1_000_000)}, "is too large"),
        (LABEL | VEGAS | {f"pocket21-data/{n}.a": b"" for n in range(200)}, "is too large"),
        (LABEL | VEGAS | {"pocket21-data/tables": b""}, "both as a file and as a folder"),
    ],
)
def test_a_bad_backup_changes_nothing(on_board, board, files, message):
    board.put(CASINO)
    write_zip(files)
    status, output = on_board("restore", "in.zip")
    assert (status, board.files()) == (1, CASINO)
    assert message in output


def test_no_damage_to_the_file_gives_a_traceback_or_other_saves(tmp_path, full):
    path = tmp_path / "backup.zip"
    archive.write(path, archive.Backup(VEGAS, True))
    whole = path.read_bytes()
    for at in range(0, len(whole), 1 if full else 7):
        path.write_bytes(whole[:at] + bytes([whole[at] ^ 1 << at % 8]) + whole[at + 1 :])
        try:
            assert archive.read(path).files == VEGAS
        except UserError as error:
            assert str(path) in str(error)


def test_force_restores_a_damaged_backup(on_board, board):
    write_zip(LABEL | VEGAS | {TABLE: b"P21"})
    assert on_board("restore", "in.zip", "--force")[0] == 0
    assert board.files() == only_saves(VEGAS) | {TABLE: b"P21"}


@pytest.mark.slow
def test_a_restore_that_loses_the_cable_at_any_point_can_be_run_again(on_board, board):
    write_zip(LABEL | VEGAS)
    for changes in itertools.count():
        shutil.rmtree(board.root)
        for copy in Path().glob("pocket21-replaced-*"):
            copy.unlink()
        board.put(CASINO)
        board.changes_left = changes
        if on_board("restore", "in.zip")[0] == 0:
            break
        assert only_saves(board.files()) in (only_saves(CASINO), only_saves(VEGAS), {})
        assert on_board("restore", "in.zip")[0] == 0
        assert board.files() == VEGAS
        assert CASINO in replaced()
    assert changes > 15


def test_games_move_between_a_board_and_play_but_wiring_stays(pocket21, on_board, board, tmp_path):
    board.put(VEGAS | saved_data.remount(VEGAS, LAYOUT[::-1], True))
    on_board("backup", "board.zip")
    assert pocket21("restore", "board.zip", "--data", tmp_path / "pc")[0] == 0
    on_pc = LocalFiles(tmp_path / "pc").read_all("pocket21-data", "pocket21.cfg")
    assert saved_data.describe(on_pc) == saved_data.describe(VEGAS)
    assert saved_data.mounting(on_pc) == (LAYOUT, False)
    assert "pocket21.cfg" not in on_pc
    assert pocket21("backup", "pc.zip", "--data", tmp_path / "pc")[0] == 0
    assert on_board("restore", "pc.zip")[0] == 0
    assert saved_data.mounting(board.files()) == (LAYOUT[::-1], True)
    assert board.files()["pocket21.cfg"] == VEGAS["pocket21.cfg"]
