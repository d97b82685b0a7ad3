"""What a power cut between keys keeps."""

import pytest

from host_tests.endurance.handheld import Handheld
from host_tests.endurance.players import keys_of
from pocket21.app import App
from pocket21.blackjack.generator import Generator
from pocket21.blackjack.rules import CASINO, RULES, Rules
from pocket21.blackjack.seat import Seat
from pocket21.blackjack.shoe import Shoe
from pocket21.blackjack.table import Table, new_table
from pocket21.keys import ENTER, NO
from pocket21.saving.formats import pack_checkpoint, pack_moves
from pocket21.saving.saves import Saves
from pocket21.saving.store import Record, wrap
from pocket21_tools.hosts.replay.report import state_of
from pocket21_tools.hosts.replay.scenario import parse_steps

from .device import Device


@pytest.mark.parametrize("start", ["1 1", "1 2", "2 1", "2 2"])
def test_enter_continues_at_the_same_picture_after_every_answer(tmp_path, start):
    device = Device(tmp_path)
    device.press(start)
    for _ in range(20):
        device.answer()
        device.screen()
        picture, held = bytes(device.app.canvas.frame), device.contents()
        assert device.power_on() == []
        device.press("ENTER")
        device.screen()
        assert (bytes(device.app.canvas.frame), device.contents()) == (picture, held)


def test_a_kept_table_is_replaced_only_at_the_first_deal(device):
    kept = device.contents()["casino"]
    device.press("2 2")
    device.answer()  # player 1 has bet, and player 2 has not
    device.power_on()
    assert device.contents()["casino"] == kept
    device.press("2 2")
    device.answer(2)
    dealt = device.contents()["casino"]
    device.power_on()
    assert device.contents()["casino"] == dealt != kept


def test_a_finished_table_is_replaced_at_once(device):
    assert device.contents()["vegas"]["asks"] is None
    device.press("1 2")
    device.power_on()
    device.press("ENTER")
    assert (device.app.prompt, len(device.app.table.seats)) == ("bet", 2)


@pytest.mark.parametrize("then", ["ENTER", "4 2", "2 1"])
def test_a_round_counts_once_if_the_power_goes_before_the_statistics_are_saved(tmp_path, then):
    device = Device(tmp_path)
    device.press("2 1 5")
    device.app.step(ENTER, 0)  # with no time for background work
    while device.app.prompt != "bet":
        device.app.step(NO, 0)
    assert not device.payload("progress/casino")
    for _ in range(2):
        handheld = Handheld(tmp_path.as_posix())
        handheld.press(keys_of(then))
        assert handheld.app.saves.casino.stats.rounds == 1


def test_a_timed_game_gets_back_only_the_seconds_since_the_last_tenth(device):
    device.press("ENTER")
    start_ms = device.app.table.played_ms
    device.handheld.wait(25_000)
    device.power_on()
    assert device.app.saves.casino.table().played_ms == start_ms + 20_000


def test_a_file_that_grew_past_a_flash_page_shrinks_again(tmp_path):
    record = Record(tmp_path.as_posix(), "record")
    for payload in (bytes(400), bytes(400), b"one", b"two"):
        record.save(payload)
    assert [path.stat().st_size for path in sorted(tmp_path.iterdir())] == [17, 17]
    assert Record(tmp_path.as_posix(), "record").payload == b"two"


def test_a_game_that_the_clock_ended_still_says_so(tmp_path):
    device = Device(tmp_path)
    device.press("5 2 3 1 ENTER RESET 2 1")
    device.handheld.wait(61_000)
    device.power_on()
    device.press("ENTER")
    assert "TIME IS UP" in device.screen()


def test_which_decisions_came_after_help_is_kept_with_the_open_one(tmp_path):
    folder = tmp_path.as_posix()
    table = new_table(Rules(CASINO), 1, bytes(32))
    while not (table.round and len(table.round.decisions) == 2 and not table.between_rounds()):
        table.answer(10 if table.between_rounds() else table.question.choices[0])
    table.round.decisions[0].helped = table.question.helped = True
    Saves(folder).casino.save_table(table)
    found = Saves(folder).casino.table()
    assert [each.helped for each in (*found.round.decisions, found.question)] == [True, False, True]


def test_the_fullest_table_with_a_dozen_answers_fits_a_flash_page():
    rules = Rules(CASINO, {rule.name: rule.after(rule.default) for rule in RULES})
    seats = [Seat(1_999_998, 1_000_000, rules.max_bet) for _ in range(2)]
    table = Table(rules, seats, Shoe(rules.decks, Generator(bytes(32), 10**7)), True)
    table.played_ms, table.answers = 10**7, [3] * 11 + [rules.max_bet]
    assert len(wrap(1, pack_checkpoint(table) + pack_moves(table))) <= 220


def test_a_finished_game_is_known_without_playing_it(tmp_path, monkeypatch):
    folder, playing, ended = (
        tmp_path.as_posix(),
        *(new_table(Rules(g), 1, bytes(32)) for g in (1, 2)),
    )
    ended.answer(0)
    saves = Saves(folder)
    saves.vegas.save_table(playing)
    saves.casino.save_table(ended)
    monkeypatch.delattr(Table, "answer")
    for each in (saves, Saves(folder)):
        assert (each.vegas.finished(), each.casino.finished()) == (False, True)


def test_tables_put_away_for_an_exam_come_back_as_they_were():
    app = App("", b"seed")
    for key in parse_steps("1 1 5 ENTER RESET 2 2 5 ENTER 5 ENTER NO"):
        app.step(key, 0)
    table, before = app.table, state_of(app)
    for key in parse_steps("RESET 3 9 1 ENTER 5 ENTER RESET ENTER"):
        app.step(key, 0)
    assert app.table is not table
    assert state_of(app) == before
