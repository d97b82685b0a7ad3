"""A handheld whose flash is a folder that a test can reach into."""

import shutil

from host_tests.endurance.handheld import Handheld
from host_tests.endurance.players import keys_of, table_keys
from pocket21.saving.store import unwrap

from .samples import contents
from .write_release import RELEASES

RECORDS = (
    "tables/vegas",
    "tables/casino",
    "progress/vegas",
    "progress/casino",
    "progress/trainer",
    "settings",
)


class Device:
    def __init__(self, flash):
        self.flash = flash
        self.power_on()

    @classmethod
    def well_used(cls, flash):
        return cls(shutil.copytree(RELEASES / "1.0.0/casino-every-setting", flash))

    def power_on(self):
        """Opens every record, and returns the titles of the notices."""
        self.handheld = Handheld(self.flash.as_posix())
        self.app = self.handheld.app
        self.contents()
        self.handheld.step(None)
        return self.app.notices

    def press(self, words):
        while self.app.prompt == "notice":
            self.handheld.press(keys_of("CLEAR"))
        self.handheld.press(keys_of(words))

    def answer(self, times=1):
        for _ in range(times):
            self.handheld.press(table_keys(self.app.table))

    def screen(self):
        return " ".join(self.handheld.words())

    def contents(self):
        return contents(self.handheld)

    def files(self):
        paths = (path for path in self.flash.rglob("*") if path.is_file())
        return {path.relative_to(self.flash).as_posix(): path.read_bytes() for path in paths}

    def copies(self, record):
        """The older file and the latest."""
        paths = [self.flash / f"{record}.{slot}" for slot in "ab"]
        return sorted(paths, key=lambda path: unwrap(path.read_bytes())[0])

    def payload(self, record):
        return next(each.payload for each in self.app.saves.records if each.name == record)
