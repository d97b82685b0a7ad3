import itertools
import os
import shutil
from pathlib import Path
from unittest import mock

import pytest

from host_tests.checkout import ROOT
from pocket21 import VERSION
from pocket21_tools.board.installing import install
from pocket21_tools.board.installing.install import UNFINISHED
from pocket21_tools.building.compiler import MARK, source_files
from pocket21_tools.commands import flash as command

EARLIER_MAINS = sorted(Path(install.__file__).parent.glob("earlier_mains/*"))
MAIN = b"from pocket21.runtime import run\n\nrun()\n"
FIRMWARE = {
    "pocket21/runtime.mpy": bytes(range(256)) * 2 + MARK,
    "pocket21/a/b.mpy": b"b" + MARK,
    "main.py": MAIN,
}
THEIRS = {
    "pocket21-data/tables/vegas.a": b"a table",
    "pocket21.cfg": b"rotation = 180",
    "pocket21/notes.txt": b"mine",
    "boot.py": b"pass",
    "lib/other.py": b"pass",
}
STALE = {
    "pocket21/runtime.py": b"wins over the .mpy",
    "pocket21/gone/old.mpy": b"old",
    "pocket21/__pycache__/app.cpython-311.pyc": b"copied by mpremote",
    "lib/pocket21/app.py": b"from mip",
    "lib/main.py": MAIN,
    "pocket21/replaces-frozen.txt": b"1.2.0",
}


@pytest.fixture
def flash(pocket21, board, monkeypatch):
    monkeypatch.setattr(command, "board_files", lambda debug: FIRMWARE)
    monkeypatch.setattr(command, "check", lambda sources: None)
    return lambda: pocket21("flash", "--port", board.port)


def kept():
    """The copies in the folder where the command ran."""
    found = (path for path in Path().glob("*/**/*") if path.is_file())
    return {Path(*path.parts[1:]).as_posix(): path.read_bytes() for path in found}


def test_installs_and_starts(flash, board):
    status, output = flash()
    assert (status, board.files(), board.restarts) == (0, FIRMWARE, 1)
    assert "Verified" in output


def test_a_second_flash_changes_nothing(flash, board):
    flash()
    board.changes_left = 0
    status, output = flash()
    assert (status, "up to date" in output, board.restarts) == (0, True, 2)


def test_removes_what_is_stale_and_nothing_else(flash, board):
    board.put(THEIRS | STALE | {"main.py": MAIN.replace(b"\n", b"\r\n")})
    flash()
    assert board.files() == THEIRS | FIRMWARE
    assert not (board.root / "lib/pocket21").exists()


def test_what_it_cannot_put_back_is_copied_first_and_nothing_else(flash, board):
    source = source_files()["pocket21/keys.py"].encode()
    mine = {
        "lib/pocket21/ui/tunes.py": b"edited on the board",
        "pocket21/mine.py": b"a module of my own",
        "pocket21/driver.mpy": b"compiled by someone else",
        "pocket21/a/b.mpy": b"and in the place of one of ours",
    }
    replaceable = {
        "lib/pocket21/keys.py": source,
        "pocket21/keys.py": source.replace(b"\n", b"\r\n"),
        "pocket21/runtime.mpy": b"an earlier edit" + MARK,
        "pocket21/__pycache__/app.cpython-311.pyc": b"copied by mpremote",
    }
    board.put(mine | replaceable)
    status, output = flash()
    [folder] = Path.cwd().iterdir()
    assert (status, board.files(), kept(), str(folder) in output) == (0, FIRMWARE, mine, True)
    board.put({"pocket21/mine.py": b"a second try"})
    flash()
    assert [path.read_bytes() for path in sorted(Path().glob("*/pocket21/mine.py"))] == [
        b"a module of my own",
        b"a second try",
    ]


def test_without_a_place_for_the_copy_nothing_changes(flash, board, monkeypatch):
    board.put({"pocket21/mine.py": b"mine"})
    Path("file").touch()
    monkeypatch.setattr(Path, "cwd", lambda: Path("file"))
    monkeypatch.setenv("POCKET21_DATA", "file")
    status, output = flash()
    assert (status, board.files()) == (1, {"pocket21/mine.py": b"mine"})
    assert "a copy could not be kept" in output


def test_one_changed_module_is_all_that_is_sent(flash, board):
    board.put(FIRMWARE | {"pocket21/a/b.mpy": b"before the edit" + MARK})
    os.utime(board.root / "main.py", (0, 0))
    assert "Files to copy: 1." in flash()[1]
    assert (board.files(), (board.root / "main.py").stat().st_mtime, kept()) == (FIRMWARE, 0, {})


@pytest.mark.parametrize("earlier", EARLIER_MAINS, ids=lambda path: path.stem)
def test_an_earlier_releases_main_is_no_stranger_s(flash, board, monkeypatch, earlier):
    monkeypatch.setitem(FIRMWARE, "main.py", b"# today's\n" + MAIN)
    board.put(dict.fromkeys(("main.py", "lib/main.py"), earlier.read_bytes()))
    flash()
    assert board.files() == FIRMWARE


def test_the_main_py_of_every_earlier_version_is_known():
    versions = {
        path.name for path in (ROOT / "host_tests/saving/releases").iterdir() if path.is_dir()
    }
    assert "1.2.0" in versions and versions - {VERSION} <= {path.stem for path in EARLIER_MAINS}


@pytest.mark.parametrize(
    ("outcome", "words"), [((5000, 55_000), "needs 5 KB more"), (MemoryError, "too little memory")]
)
def test_too_little_memory_is_named_with_the_way_out(flash, board, outcome, words):
    board.missing_and_free = mock.Mock(side_effect=[outcome])
    status, output = flash()
    assert (status, words in output, "Started" in output) == (1, True, False)
    assert "UF2" in output and "boot.py" in output


def test_a_game_that_fails_as_it_loads_points_to_the_line_numbers(flash, board):
    board.missing_and_free = mock.Mock(side_effect=ZeroDivisionError)
    status, output = flash()
    assert status == 1 and "ZeroDivisionError" in output and "flash --debug" in output


def test_keeps_every_foreign_main_once(flash, board):
    for main in (b"first", b"second", b"first"):
        board.put({"main.py": main, "lib/main.py": b"theirs"})
        assert "is kept there as main_before_pocket21" in flash()[1]
    assert board.files() == FIRMWARE | {
        "main_before_pocket21.py": b"first",
        "main_before_pocket21_2.py": b"second",
        "lib/main.py": b"theirs",
    }


def test_a_full_board_is_left_as_it_was(flash, board):
    board.put({"main.py": b"theirs"})
    board.free_blocks = 10
    status, output = flash()
    assert (status, board.files(), board.restarts) == (1, {"main.py": b"theirs"}, 1)
    assert "Not enough space" in output and "40 KB are free" in output


@pytest.mark.parametrize("before", [{}, FIRMWARE | {"pocket21/a/b.mpy": MARK}])
def test_a_file_that_does_not_read_back_is_never_started(flash, board, before):
    board.put(before)
    board.garbles = "b.mpy"
    status, output = flash()
    assert (status, board.files()["main.py"]) == (1, UNFINISHED)
    assert "pocket21/a/b.mpy on the board is not what was sent" in output


@pytest.mark.slow
def test_unplugged_at_any_point_it_is_mended_by_running_it_again(flash, board):
    for changes in itertools.count():
        shutil.rmtree(board.root)
        board.put(THEIRS | STALE | {"main.py": b"theirs"})
        board.changes_left = changes
        status, output = flash()
        if status == 0:
            break
        assert "Lost the board" in output
        assert board.files().get("main.py") != MAIN
        assert flash()[0] == 0
        assert board.files() == THEIRS | FIRMWARE | {"main_before_pocket21.py": b"theirs"}
    assert changes > 15


@pytest.mark.slow
def test_out_writes_the_real_files_and_drops_stale_ones(pocket21, tmp_path):
    out = tmp_path / "out"
    (out / "pocket21").mkdir(parents=True)
    (out / "pocket21/old.mpy").write_bytes(MARK)
    (out / "pocket21/mine.mpy").write_bytes(b"mine")
    assert pocket21("flash", "--out", out)[0] == 0
    assert kept() == {"pocket21/mine.mpy": b"mine"}
    assert (out / "main.py").read_bytes().endswith(b"run()\n")
    headers = {path.stem: path.read_bytes()[:3] for path in out.glob("pocket21/*")}
    assert "runtime" in headers and "old" not in headers
    for name, header in headers.items():
        armv6m = 4 << 2 | 3
        assert header == b"M\x06" + bytes([armv6m * name.endswith("_viper")])


def test_out_writes_through_a_link(flash, pocket21, tmp_path):
    link = tmp_path / "out/pocket21/runtime.mpy"
    link.parent.mkdir(parents=True)
    link.symlink_to(tmp_path / "elsewhere.mpy")
    assert pocket21("flash", "--out", tmp_path / "out")[0] == 0
    assert (tmp_path / "elsewhere.mpy").read_bytes() == FIRMWARE["pocket21/runtime.mpy"]


def test_out_does_not_overwrite_source(flash, pocket21, tmp_path):
    (tmp_path / "main.py").write_bytes(b"mine")
    assert pocket21("flash", "--out", tmp_path)[0] == 1
    assert (tmp_path / "main.py").read_bytes() == b"mine"
