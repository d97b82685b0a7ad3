"""What backup, restore and doctor say about a folder of saves."""

from pocket21.saving.store import FOLDER
from pocket21_tools.board.backups import saved_data
from pocket21_tools.board.backups.folders import LocalFiles


def _files(folder):
    return {f"{FOLDER}/{name}": data for name, data in LocalFiles(folder).read_all("").items()}


def check_folder(folder):
    return saved_data.problems(_files(folder))


def describe_folder(folder):
    return saved_data.describe(_files(folder))
