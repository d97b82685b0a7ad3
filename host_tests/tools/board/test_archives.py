"""Backups that have been unzipped, zipped again or spoilt."""

import io
import zipfile
from pathlib import Path

import pytest

from host_tests.tools.board.repacked import labelled, unusable, usable, zipped
from host_tests.tools.board.test_backup import TABLE, VEGAS
from pocket21_tools.board.backups import archive, contents
from pocket21_tools.errors import UserError

USABLE, UNUSABLE = usable(VEGAS), unusable(VEGAS)


def unzip(packed, folder):
    with zipfile.ZipFile(io.BytesIO(packed)) as opened:
        opened.extractall(folder)


@pytest.mark.parametrize("way", USABLE)
def test_zipped_again(tmp_path, way):
    (tmp_path / "in.zip").write_bytes(USABLE[way])
    backup = archive.read(tmp_path / "in.zip")
    assert backup.files == VEGAS
    assert backup.left_out == ["read me.txt"] * (way == "with a note")


@pytest.mark.parametrize("given", ["", "mine", "mine/pocket21-data", f"mine/{contents.LABEL}"])
def test_unzipped(tmp_path, given):
    unzip(USABLE["Finder, the folder"], tmp_path)
    (tmp_path / "mine/holiday.mov").write_bytes(bytes(2 * contents.LARGEST))
    assert archive.read(tmp_path / given).files == VEGAS


@pytest.mark.parametrize("cause", UNUSABLE)
def test_the_true_cause_is_named(tmp_path, cause):
    (tmp_path / "in.zip").write_bytes(UNUSABLE[cause])
    with pytest.raises(UserError, match=cause) as refusal:
        archive.read(tmp_path / "in.zip")
    assert ("is damaged" in str(refusal.value)) == (cause == "its end is missing")


@pytest.mark.parametrize(
    "cause", ["has no pocket21-backup.json", "is too large", "A later release"]
)
def test_a_folder_is_held_to_the_same(tmp_path, cause):
    unzip(UNUSABLE[cause], tmp_path)
    with pytest.raises(UserError, match=cause):
        archive.read(tmp_path)


def test_the_copy_goes_beside_an_unzipped_backup_and_force_takes_what_is_left(pocket21):
    unzip(zipped(labelled(VEGAS)), "mine")
    Path("mine", TABLE).unlink()
    assert f"lacks {TABLE}" in pocket21("restore", "mine", "--data", "pc")[1]
    assert pocket21("restore", "mine", "--data", "pc", "--force")[0] == 0
    assert len(list(Path().glob("pocket21-replaced-*.zip"))) == 1
