"""Format 2 takes new settings and scores, and keeps what a later release added."""

import pytest

from pocket21.blackjack.fields import Fields, field
from pocket21.blackjack.rules import CASINO, RULES, Rules
from pocket21.blackjack.setting import Setting
from pocket21.blackjack.stats import Stats
from pocket21.course.exam.sitting import Exam
from pocket21.course.progress import Progress
from pocket21.keys import LAYOUT
from pocket21.saving import formats
from pocket21.saving.options import ALL_SETTINGS
from pocket21.saving.packing import fill, pack_rows, rows_of, unpack_rows
from pocket21.saving.saves import Saves
from pocket21.saving.store import Record

from .device import Device

SIDE_BET = Setting(19, "side_bet", (False, True))
CHOICES = 1  # the field with the settings' pairs


def change_rows(folder, name, change):
    """As a later release would have saved it."""
    record = Record(folder.as_posix(), name)
    rows = unpack_rows(record.payload)
    change(rows)
    record.save(pack_rows(rows))


@pytest.fixture
def played(tmp_path):
    device = Device(tmp_path)
    device.press("2 1")
    device.answer(9)
    device.app.saves.save_progress()
    return device


def test_ids_are_unique_and_fit_a_byte():
    groups = [[each.id for _, each in kept.declared()] for kept in (Stats(), Progress())]
    groups[1].append(7)  # the missed hands
    for ids in (*groups, [setting.id for setting in ALL_SETTINGS]):
        assert len(set(ids)) == len(ids) and min(ids) > 0 and max(ids) < 256


@pytest.mark.parametrize("setting", ALL_SETTINGS, ids=lambda setting: setting.name)
def test_every_value_of_every_setting_comes_back(setting):
    defaults = {each.name: each.default for each in ALL_SETTINGS}
    for value in setting.values:
        settings = defaults | {setting.name: value}
        assert formats.unpack_settings(formats.pack_settings(settings, LAYOUT))[0] == settings


@pytest.mark.parametrize("fixture", ["played", "device"], ids=["format 2", "format 1"])
def test_a_new_rule_leaves_the_tables_and_the_key_map_whole(fixture, request, monkeypatch):
    device = request.getfixturevalue(fixture)
    before = device.contents()
    monkeypatch.setattr(formats, "RULES", (*RULES, SIDE_BET))
    monkeypatch.setattr(formats, "ALL_SETTINGS", (SIDE_BET, *ALL_SETTINGS))
    assert device.power_on() == []
    before["settings"]["side_bet"] = "False"
    assert device.contents() == before


def test_a_new_score_starts_at_its_default_and_a_list_grows():
    class Before(Fields):
        best = field(1, [0, 0])

    class After(Fields):
        best = field(1, [0, 0, 9])
        level = field(2, 3)
        name = field(3, b"?")

    before, after = Before(), After()
    before.best[1] = -70_000
    fill(after, unpack_rows(pack_rows(rows_of(before))))
    assert (after.best, after.level, after.name) == ([0, -70_000, 9], 3, b"?")
    assert Before().best == [0, 0]


@pytest.mark.parametrize("number", [0, 255, 256, -1, 32767, 32768, -32768, -32769, 2**30 - 1])
def test_numbers_at_the_edge_of_each_width_come_back(number):
    assert list(unpack_rows(pack_rows({5: [number, 1]}))[5]) == [number, 1]


@pytest.mark.parametrize("name", ["settings", "progress/casino", "progress/trainer"])
def test_a_later_releases_field_is_saved_again(played, name):
    change_rows(played.flash, name, lambda rows: rows.update({200: [1, -2, 300]}))
    assert played.power_on() == []
    saves = played.app.saves
    saves.casino.stats.rounds = saves.progress.asked = 77
    before = played.payload(name)
    saves.set("sound", False)
    saves.casino.save_stats()
    saves.save_progress()
    played.power_on()
    assert played.payload(name) != before
    assert unpack_rows(played.payload(name))[200] == (1, -2, 300)


def test_a_later_releases_setting_stays_and_its_value_stays_until_another_is_chosen(played):
    later = bytes((2, 99, 250, 1))  # decks at a position beyond our list, and setting 250
    change_rows(played.flash, "settings", lambda rows: rows.update({CHOICES: later}))
    assert played.power_on() == []
    saves = played.app.saves
    assert saves.settings["decks"] == 6
    saves.set("sound", False)
    assert unpack_rows(played.payload("settings"))[CHOICES] == bytes((2, 99, 20, 1, 250, 1))
    saves.set("decks", 1)
    assert unpack_rows(played.payload("settings"))[CHOICES] == bytes((2, 1, 20, 1, 250, 1))


@pytest.mark.parametrize(
    "later", [{CHOICES: bytes((19, 1))}, {CHOICES: bytes((2, 99))}, {99: b"x"}], ids=str
)
def test_a_table_with_a_later_releases_rule_is_neither_played_nor_touched(played, later):
    change_rows(played.flash, "tables/casino", lambda rows: rows.update(later))
    before = {name: data for name, data in played.files().items() if "tables/" in name}
    assert "DAMAGED SAVE" not in played.power_on()
    assert (played.contents()["casino"], played.app.saves.fault()) == (None, "NEWER SAVE")
    played.press("2 1")
    played.answer(4)
    assert {name: data for name, data in played.files().items() if "tables/" in name} == before


def test_an_exam_is_kept_apart_and_read_only_when_asked_for(played):
    folder, before = played.flash.as_posix(), played.files()
    numbers = [9999, 2, 8, -64, -65, 0, 190, 191, 6000, 3]
    Saves(folder).exam.save(Exam(Rules(CASINO, {"decks": 2}), numbers).kept())
    saves = Saves(folder)
    assert not [record for record in saves.records if "exam" in record.name]
    rules, found, *_ = saves.exam.load()
    assert (rules.decks, list(found)) == (2, numbers)
    assert saves.exam.record in saves.records
    saves.exam.clear()
    assert saves.exam.load() is Saves(folder).exam.load() is None
    assert before.items() <= played.files().items()


@pytest.mark.parametrize(
    ("numbers", "damaged"),
    [([7, 0], True), ([7, -1, 8], True), ([7, 0, 0], True), ([7, 9, 8], False)],
)
def test_an_exam_that_cannot_be_sat_is_damaged_or_a_later_releases(tmp_path, numbers, damaged):
    Saves(tmp_path.as_posix()).exam.save((Rules(CASINO), numbers, 2000, 0, "even", (0, 0, 0)))
    exam = Saves(tmp_path.as_posix()).exam
    assert (exam.load(), exam.record.damaged, exam.record.newer) == (None, damaged, not damaged)
