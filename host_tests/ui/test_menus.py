from dataclasses import replace

import pytest

from host_tests.playing import play, replay
from pocket21 import keys
from pocket21.blackjack.question import HIT, STAND
from pocket21.saving.options import ALL_SETTINGS
from pocket21.strategy.coach import advise
from pocket21.ui.menu import Menu
from pocket21_tools.dev.scenes.everything import SCENES


def value_of(label, words):
    return words[words.index(label) + 1]


@pytest.mark.parametrize(
    ("menu", "names"),
    [
        ("5 1", "decks hole_card hit_soft_17 double_after_split surrender"),
        ("5 1", "- - - - - blackjack_pays double_on max_hands resplit_aces penetration"),
        ("5 2", "limits - - flag_mistakes show_count grade_by"),
        ("5 3", "sound brightness animation flip_screen"),
        ("3", "- - drill_game drill_hands drill_ms"),
    ],
)
def test_a_row_steps_through_all_its_values_and_is_saved(menu, names, tmp_path, inspected):
    allowed = {setting.name: setting.values for setting in ALL_SETTINGS}
    handheld = play(flash=tmp_path)
    for digit, name in enumerate(names.split(), 1):
        seen = set()
        for _ in allowed.get(name, ()):
            handheld.press(f"{menu} {digit % 10}")
            handheld.frame()
            handheld.press("POWER")
            seen.add(handheld.app.saves.settings[name])
        assert seen == set(allowed.get(name, ()))


@pytest.mark.parametrize(
    ("typed", "minutes"),
    [
        ("2 4 0 ENTER", 240),
        ("2 4 1 ENTER", 9),
        ("2 4 0 0 ENTER", 9),
        ("ENTER", 9),
        ("5 CLEAR CLEAR", 9),
    ],
)
def test_a_number_is_typed_within_its_range(typed, minutes):
    assert play("5 2 3 " + typed, minutes=9).app.saves.settings["minutes"] == minutes


def test_a_menu_takes_any_number_of_rows(inspected):
    class Long(Menu):
        rows = ["sound"] * 10 + ["decks", "flip_screen"]

    handheld = play()
    session = handheld.app.session
    session.show(Long(session))
    handheld.press("ENTER ENTER 2 3")
    assert {"Flip screen", "3/3"} <= set(handheld.words())
    assert (session.settings["flip_screen"], session.settings["sound"]) == (True, True)


def test_animation_steps_in_the_order_of_speed():
    handheld, speeds = play("5 3", animation="off"), []
    for _ in range(4):
        handheld.press("3")
        speeds.append(handheld.app.saves.settings["animation"])
    assert speeds == ["slow", "normal", "fast", "off"]


@pytest.mark.slow
def test_reset_leaves_every_screen_but_the_key_set_up():
    for name, scene in SCENES.items():
        handheld = replace(scene, moving=True).stage()
        handheld.press("RESET")
        assert (handheld.app.prompt == "select") == (name != "key-setup"), name


def test_the_key_set_up_learns_any_order_and_refuses_a_key_twice(tmp_path):
    handheld = play(flash=tmp_path)
    handheld.app.start_key_setup()
    for position in [15, *range(15, -1, -1)]:
        handheld.do(keys.LAYOUT[position])
    handheld.press("POWER")
    assert handheld.app.key_map == keys.LAYOUT[::-1]


def test_an_abandoned_key_set_up_changes_nothing():
    handheld = play()
    handheld.app.start_key_setup()
    handheld.press("5 6 WAIT=15")
    assert (handheld.app.prompt, handheld.app.key_map) == ("select", keys.LAYOUT)


def test_a_key_on_a_notice_does_not_reach_the_table():
    handheld = play("2 1 5 ENTER", "2S 9H 3D")
    handheld.app.notify("NEWS")
    handheld.press("YES")
    assert handheld.app.prompt == "hit"
    assert len(handheld.app.table.seats[0].hands[0].cards) == 2


class TestTrainer:
    def test_answers_are_graded_by_the_coach_and_saved(self, tmp_path):
        handheld = play("3 1", flash=tmp_path, drill_hands="hard")
        right = 0
        for _ in range(25):
            best = advise(handheld.app.session.screen.decision).best
            handheld.press("NO")
            words = handheld.words()
            assert ("RIGHT: STAND" in words) == (best == STAND)
            assert ("BEST: HIT" in words) == (best == HIT)
            assert any(word.startswith("IT COSTS $") for word in words) == (best != STAND)
            right += best == STAND
            handheld.press("ENTER")
        handheld.press("POWER 4 3")
        assert 0 < right < 25
        assert value_of("Played right", handheld.words()) == f"{4 * right}%"

    def test_a_hand_that_the_coach_gave_away_is_not_scored(self):
        assert play("3 1 HELP CLEAR NO ENTER NO HELP").app.saves.progress.asked == 1

    @pytest.mark.parametrize("typed", ["NO 3 CLEAR", "NO CLEAR"])
    def test_clear_erases_the_minus_too(self, typed):
        assert "COUNT? _" in play("3 2 WAIT=25 " + typed).words()

    def test_counts_of_either_sign_can_be_typed(self):
        handheld = play("3 2", drill_ms=300)
        counts = []
        for _ in range(8):
            handheld.press("WAIT=1")
            count = 0
            for _ in range(20):
                card = handheld.words()[1]
                count += (card[0] in "23456") - (card[0] in "1JQKA")
                handheld.press("WAIT=0.3")
            handheld.press("NO " * (count < 0) + " ".join(str(abs(count))) + " ENTER")
            assert handheld.words()[0] == "RIGHT!"
            counts.append(count)
            handheld.press("ENTER")
        assert min(counts) < 0 < max(counts)
        handheld.press("WAIT=9 9 9 ENTER")
        assert value_of("Right so far", handheld.words()) == "8/9"


class TestStatistics:
    ROUNDS = "2 1 1 0 0 ENTER ENTER NO ENTER NO ENTER 3 RESET 4 2 "
    CARDS = "AS 9H KD 8C  TS TH TD TC  6S 6H 5D TC 4C  TS KH 6D 7C"

    def test_rounds_are_counted(self):
        words = replay(self.ROUNDS, self.CARDS)["screen"]
        labels = ("Rounds", "Wins", "Losses", "Ties", "Blackjacks")
        assert [value_of(label, words) for label in labels] == ["4", "1", "2", "1", "1"]

    def test_they_are_saved_before_the_coach_works_ahead(self):
        app = play("2 1 5 ENTER NO ENTER", "TS TH 9D 8C 2S 6H 2D").app
        while not app.saves.casino.stats_record.payload:
            assert app.work()
        assert app.table.question.advice is None

    def test_the_first_bankroll_can_be_the_best(self):
        words = replay("2 1 1 0 ENTER NO RESET 4 2 HELP", "TS TH 6D TD")["screen"]
        assert value_of("Best bankroll", words) == "$1,000"

    def test_a_mistake_costs_its_odds_not_its_luck(self):
        odds = replay(self.ROUNDS[:30], self.CARDS)["odds"]
        words = replay(self.ROUNDS + "HELP", self.CARDS)["screen"]
        assert value_of("Best bankroll", words) == "$1,150"
        assert value_of("Played right", words) == "66%"
        assert value_of("Mistakes cost", words) == f"${(odds['double'] - odds['stand']) / 100:.2f}"

    @pytest.mark.parametrize(("answer", "rounds"), [("NO", "1"), ("YES", "0")])
    def test_clearing_needs_a_yes_and_keeps_the_table(self, answer, rounds):
        keys = f"2 1 5 ENTER NO NO RESET 4 4 {answer} POWER ENTER"
        assert replay(keys)["marks"] != [""]
        assert value_of("Rounds", replay(keys + " RESET 4 2")["screen"]) == rounds
