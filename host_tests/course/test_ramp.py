"""The even ramp, the steep one, and a player's own."""

import random

import pytest

from host_tests.playing import play, replay
from pocket21.blackjack.money import from_dollars
from pocket21.blackjack.rules import CASINO, Rules
from pocket21.blackjack.tables import table_settings
from pocket21.strategy.count import ramp, ramp_units
from pocket21_tools.dev.examinee import play_until, typed
from pocket21_tools.errors import UserError


@pytest.mark.parametrize(
    ("spread", "shape", "from_minus_one"),
    [
        (4, "even", [1, 1, 1, 2, 3, 4, 4, 4]),
        (12, "steep", [1, 1, 1, 2, 4, 8, 12, 12]),
        (4, "steep", [1, 1, 1, 2, 4, 4, 4, 4]),
        (2, "2:3,3:5,4:8", [1, 1, 1, 3, 5, 8, 8, 8]),
        (8, "0:2,5:16", [1, 2, 2, 2, 2, 2, 16, 16]),
        (16, "steep", [1, 1, 1, 2, 4, 8, 16, 16]),
    ],
)
def test_each_ramp_bets_what_the_manual_says(spread, shape, from_minus_one):
    assert [ramp_units(count, spread, shape) for count in range(-1, 7)] == from_minus_one


def test_the_steep_ramp_stops_at_the_tables_maximum():
    assert ramp(5, Rules(CASINO, {"limits": (25, 1000)}), 50, "steep") == from_dollars(1000)


OWN = "2:3,3:5,4:8"
OWN_KEYS = "3 0 7 1 ENTER 1 ENTER 3 ENTER 5 ENTER 8 ENTER YES"


def ramp_of(handheld):
    return handheld.app.saves.settings["ramp"]


@pytest.mark.parametrize("key_ms", [None, 300])
def test_an_own_ramp_is_typed_shown_in_dollars_and_saved(tmp_path, key_ms, inspected):
    handheld = play(OWN_KEYS, flash=tmp_path, key_ms=key_ms)
    assert [word for word in handheld.words() if word[0] == "$"] == ["$5", "$15", "$25", "$40"]
    handheld.press("CLEAR")
    assert "OWN" in handheld.words()
    handheld.press("POWER")
    assert ramp_of(handheld) == OWN


@pytest.mark.parametrize("seed", range(5))
def test_any_ramp_up_to_sixteen_can_be_typed_over_another(seed, inspected):
    units = random.Random(seed).choices(range(1, 17), k=11)
    handheld = play("3 0 7", ramp=OWN)
    for word in " ".join([*map(typed, units), "YES", "HELP HELP"]).split():
        handheld.press(word)
        handheld.frame()
    bets = [ramp_units(count, 8, ramp_of(handheld)) for count in range(-1, 13)]
    assert bets == [1, *units, units[-1], units[-1]]


@pytest.mark.parametrize("bet", ["0", "1 7", "1 1 1"])
def test_a_bet_out_of_bounds_is_refused(bet):
    handheld = play(f"3 0 7 {bet} YES")
    assert "FROM 1 TO 16 UNITS" in handheld.words() and ramp_of(handheld) == "even"


def test_no_goes_back_a_count_and_leaving_asks_first():
    assert ramp_of(play("3 0 7 1 ENTER 9 ENTER NO 2 CLEAR 4 ENTER CLEAR NO YES")) == "1:4"
    handheld = play("3 0 7 9 ENTER CLEAR YES")
    assert (handheld.app.prompt, ramp_of(handheld)) == ("trainer", "even")


def test_a_typed_ramp_is_still_there_after_the_others_were_tried(tmp_path):
    handheld = play(OWN_KEYS + " CLEAR 6 6 POWER", flash=tmp_path)
    assert ramp_of(handheld) == "steep"
    handheld.press("3 0 7 YES")
    assert ramp_of(handheld) == OWN


@pytest.mark.parametrize(("bets_by", "verdict"), [(OWN, "PASSED"), ("even", "FAILED")])
def test_a_waiting_exam_keeps_its_own_ramp_and_grades_by_it(tmp_path, bets_by, verdict):
    handheld = play("3 9 4 2 ENTER", flash=tmp_path, ramp=OWN, **table_settings("downtown"))
    handheld.press("1 0 ENTER RESET 3 0 6 POWER 3 9 ENTER")
    handheld.app.saves.settings["ramp"] = bets_by
    play_until(handheld.app, "exam_over")
    handheld.press("ENTER")
    assert handheld.words()[0] == verdict


def test_replay_takes_a_ramp_as_people_write_it():
    assert "$25" in replay("3 7 HELP HELP", ramp="+2:3, +3: 5")["screen"]


@pytest.mark.parametrize(
    "text", ["", "1,2,4", "3:5,2:3", "-1:2", "11:2", "2:17", "2:0", "2:1.5", 8]
)
def test_replay_says_what_a_ramp_may_be(text):
    with pytest.raises(UserError, match="rising counts from 0 to 10 with bets of 1 to 16"):
        replay("3", ramp=text)


def test_the_last_count_offers_the_way_back_in_place_of_a_next_one(inspected):
    handheld = play("3 0 7" + " ENTER" * 10)
    assert handheld.words()[-4:] == ["NO", "BACK", "YES", "SAVE"]
    handheld.press("NO")
    assert {"From count +9", "NEXT"} <= set(handheld.words())
