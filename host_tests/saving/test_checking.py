"""What backup, restore and doctor say about saves."""

from host_tests.saving.checked import check_folder, describe_folder

from .device import Device
from .test_newer import newer_file


def test_problems_are_named_and_the_folder_is_left_as_it_is(device):
    device.copies("tables/vegas")[1].write_bytes(newer_file())
    device.copies("tables/casino")[1].write_bytes(b"")
    for path in device.copies("settings"):
        path.write_bytes(b"rubbish")
    before = device.files()
    assert check_folder(device.flash) == [
        "tables/vegas was saved by a newer release",
        "tables/casino is damaged, but has a good copy",
        "settings is damaged",
    ]
    assert describe_folder(device.flash)[0].startswith("Casino: ")
    assert device.files() == before


def test_a_folder_that_is_not_there_is_a_new_handheld(tmp_path):
    assert check_folder(tmp_path / "absent") == []
    assert describe_folder(tmp_path / "absent") == ["No table is saved"]
    assert not (tmp_path / "absent").exists()


def test_tables_are_described(tmp_path):
    Device(tmp_path).press("1 2 RESET 2 1 HELP YES YES")
    assert describe_folder(tmp_path) == [
        "Las Vegas 1978: $1,000 and $1,000, in play; 0 rounds in all",
        "Casino: $1,000, finished; 0 rounds in all",
    ]
