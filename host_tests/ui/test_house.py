"""Choosing a table, its edge, and how a decision is graded."""

import random
import re

import pytest

from host_tests.checkout import ROOT
from host_tests.playing import play, random_rules, replay
from pocket21.blackjack.rules import CASINO, RULES, rules_of
from pocket21.blackjack.tables import TABLES, table_settings
from pocket21.saving.options import ALL_SETTINGS
from pocket21.ui.menus import settings
from pocket21.ui.table.placard import placard

HAND = "2 1 1 0 0 ENTER "


def test_a_setting_has_an_id_and_a_name_of_its_own():
    assert len({each.id for each in ALL_SETTINGS}) == len(ALL_SETTINGS)
    assert len({each.name for each in ALL_SETTINGS}) == len(ALL_SETTINGS)


def test_a_typed_setting_takes_every_number_from_0_as_its_screen_says():
    typed = [each.values for each in ALL_SETTINGS if isinstance(each.values, range)]
    assert {(values.start, values.step) for values in typed} == {(0, 1)}


def test_every_setting_but_the_trainers_has_a_row():
    menus = (settings.CasinoMenu, settings.PlayMenu, settings.DeviceMenu)
    rows = {row for menu in menus for row in menu.rows}
    assert rows == {each.name for each in ALL_SETTINGS if each.label and each.id < 40}


def test_the_manuals_keys_lead_to_each_setting():
    menus = {"1": settings.CasinoMenu, "2": settings.PlayMenu, "3": settings.DeviceMenu}
    manual = (ROOT / "docs/playing.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| 5 (\d) (\d) \|[^|]+\| `(\w+)`", manual, re.MULTILINE)
    assert len(rows) >= 22
    for menu, digit, name in rows:
        assert menus[menu].rows[(int(digit) - 1) % 10] == name.replace("table_min", "limits")


@pytest.mark.parametrize(("digit", "table"), list(enumerate(TABLES, 1)))
def test_a_ready_made_table_is_one_key_and_is_saved(digit, table, tmp_path):
    handheld = play(f"5 5 {digit} POWER 2 1", flash=tmp_path, decks=4, minutes=9, others=3)
    rules = handheld.app.table.rules
    assert {name: getattr(rules, name) for name in table_settings(table[0])} == table_settings(
        table[0]
    )
    assert (rules.minutes, rules.others) == (9, 3)


def test_a_rule_beside_a_table_wins():
    assert replay("2 1", table="reno")["cards_left"] == 52
    assert replay("2 1", decks=4, table="reno")["cards_left"] == 208


def test_the_edge_and_its_cost_follow_the_chosen_table():
    words = replay("5 5 2")["screen"]
    assert words[:2] == ["100 rounds of $25: -$6.50", "HOUSE EDGE 0.26%"]


def test_the_edge_is_worked_out_only_while_it_shows():
    handheld = play(HAND + "NO", "TS 9H TD 8C")
    for keys, working in (("", False), ("HELP", False), ("HELP", True), ("HELP", False)):
        handheld.press(keys)
        assert handheld.app.session.screen.work() == working


def test_help_between_rounds_gives_the_edge_of_the_cards_left():
    keys, cards = HAND + "YES YES NO HELP HELP", "5S 6H 5D 4C 4H 5C 6S"
    state = replay(keys, cards, ask=["edge"], decks=1, show_count=True)
    assert state["edge"] > 300
    assert {f"+{state['edge'] / 100:.2f}%", "Hi-Lo count +7, true +8"} <= set(state["screen"])
    assert state["count"] == 7


def test_the_count_leaves_out_the_hole_card():
    assert replay("1 1 5 ENTER", "2S 5H 4D KC", double_offer=0)["count"] == 3


@pytest.mark.parametrize(
    ("table", "said"),
    [("oreanda", "No hole card, early surrender"), ("strip_6_5", "Beware: it pays only 6:5")],
)
def test_the_first_bet_names_an_unusual_rule(table, said):
    assert said in replay("2 1", table=table)["screen"]


def test_the_placard_tells_the_truth_under_random_rules(inspected):
    for seed in range(40):
        handheld = play("2 1", **random_rules(random.Random(seed)))
        rules, text = handheld.app.table.rules, " ".join(handheld.words())
        assert " ".join(placard(rules)) in text
        assert f"{rules.decks} deck" in text and f"pays {rules.blackjack_pays}" in text
        assert ("hits soft 17" in text) == rules.hit_soft_17
        assert f"Double {rules.double_on.replace('_', '-')}, split to {rules.max_hands}" in text
        claims = {
            "No hole card": not rules.hole_card,
            "Hole card": rules.hole_card,
            "early surrender": rules.surrender != "off" and not rules.hole_card,
            "late surrender": rules.surrender != "off" and rules.hole_card,
            "no surrender": rules.surrender == "off",
            "only 6:5": rules.blackjack_pays == "6:5",
            "few doubles": rules.double_on != "any",
            "No double after": not rules.double_after_split,
        }
        assert {true for words, true in claims.items() if words in text} == {True}


def test_help_states_every_rule_and_the_cash_desk_and_even_money(inspected):
    handheld, words = play("2 1", **table_settings("reno")), set()
    for _ in range(25):
        handheld.press("HELP")
        handheld.frame()
        words |= set(handheld.app.canvas.words())
    assert {rule.label for rule in rules_of(CASINO)} <= words
    assert {"AN UNUSUAL RULE", "CASH DESK", "EVEN MONEY"} <= words


@pytest.mark.slow
def test_every_value_of_every_rule_fits_its_screens(inspected):
    for rule in RULES:
        for value in rule.values[-5:]:
            handheld = play(**{rule.name: value})
            for keys in ("2 1", "RESET 1 2", "RESET 5 1", "ENTER", "RESET 5 2"):
                handheld.press(keys)
                assert any(handheld.frame())


class TestGrading:
    # The card hits 16 against a ten, but with these low cards gone, standing is better.
    CLOSE = HAND + "YES YES ", "4S TH 2D 5C 5H 9C TD"

    def test_the_coach_shows_the_card_where_it_disagrees(self):
        state = replay(self.CLOSE[0] + "HELP", self.CLOSE[1], ask=["book"], decks=1)
        assert (state["advice"], state["book"]) == ("stand", "hit")
        assert {"BEST: STAND", "16 v 10"} <= set(state["screen"])
        reason = replay(self.CLOSE[0] + "HELP HELP", self.CLOSE[1], decks=1)["screen"]
        assert "Usually you would hit, but with the cards left, stand." in " ".join(reason)

    def test_the_count_leaves_the_legend(self):
        screen = replay(HAND + "HELP", "TS 4H 2D", show_count=True)["screen"]
        assert {"AVERAGE RESULT, % OF BET", "Hi-Lo count +1, true 0"} <= set(screen)

    @pytest.mark.parametrize(("level", "right"), [("book", 3), ("exact", 2)])
    def test_the_level_decides_what_is_a_mistake(self, level, right):
        keys, cards = self.CLOSE
        state = replay(keys + "YES", cards, ask=["score"], decks=1, grade_by=level, surrender="off")
        assert state["score"] == {"decisions": 3, "right": right}

    @pytest.mark.parametrize("between", ["CLEAR", "POWER ENTER"])
    def test_a_decision_after_help_is_not_scored_and_says_so(self, between):
        keys = f"2 1 5 ENTER HELP {between}"
        assert "NOT IN STATS" in replay(keys)["screen"]
        assert replay(keys + " NO", ask=["score"])["score"]["decisions"] == 0
        assert replay("2 1 5 ENTER NO", ask=["score"])["score"]["decisions"] == 1

    @pytest.mark.parametrize("cards", ["TS AH 9D", "AS AH KD", "2S 6H 3D"])
    def test_the_coach_speaks_of_busting_only_where_a_card_can(self, cards):
        assert not [word for word in replay(HAND + "HELP", cards)["screen"] if "BUST" in word]


class TestPower:
    def test_flat_cells_take_no_key_and_make_no_save(self, tmp_path):
        handheld = play(HAND, "2S 9H 3D 4C", flash=tmp_path, minutes=5)
        handheld.finish_work()
        handheld.app.set_battery(2300)
        saved = {file: file.read_bytes() for file in tmp_path.rglob("*.[ab]")}
        handheld.press("YES WAIT=30 RESET")
        handheld.app.set_battery(2600)  # rested, not new
        assert "NEW CELLS" in handheld.words()
        handheld.press("WAIT=200 YES")
        assert saved == {file: file.read_bytes() for file in tmp_path.rglob("*.[ab]")}
        handheld.app.set_battery(4200)
        assert "HIT?" in handheld.words()

    def test_the_screen_says_that_sleep_is_not_off(self):
        assert "GOING TO SLEEP" not in replay("WAIT=110")["screen"]
        assert "GOING TO SLEEP" in replay("WAIT=119")["screen"]
        assert "SELECT GAME" in replay("WAIT=119 CLEAR")["screen"]

    @pytest.mark.parametrize("key", ["ENTER", "7", "CLEAR"])
    def test_a_key_at_that_warning_leaves_the_hidden_bet_alone(self, key):
        state = replay(f"2 1 5 0 WAIT=116 {key}", key_ms=400)
        assert state["prompt"] == "bet" and "$50_" in state["screen"]


def test_100_rounds_of_a_dollar_allow_for_the_rounding_of_6_to_5():
    """A blackjack wins 4.53% of the rounds, and is paid $1 in place of $1.20."""
    words = replay("5 1", table="strip_6_5", table_min=1)["screen"]
    assert words[:2] == ["100 rounds of $1: -$2.89", "HOUSE EDGE 1.98%"]
