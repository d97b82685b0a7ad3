"""The first lesson, HELP, and screens that say what will happen."""

import pytest

from host_tests.playing import play, replay
from pocket21.blackjack.question import Decision
from pocket21.keys import NAMES
from pocket21.strategy.coach import advise
from pocket21.ui.table.choices import answer_for
from pocket21_tools.dev.scenes.everything import EIGHT, FOUR, LESSON

HAND, DUO = "2 1 1 0 0 ENTER ", "2 2 1 0 0 ENTER 2 5 ENTER "


def said(keys, cards="", **settings):
    return " ".join(replay(keys, cards, **settings)["screen"])


class TestLesson:
    def test_it_teaches_only_the_coachs_plays_and_names_each_key(self):
        handheld, played = play("YES"), 0
        for name in LESSON[1:]:
            assert name in handheld.words()
            table = handheld.app.table
            if table and isinstance(table.question, Decision):
                assert answer_for(table.question, NAMES.index(name)) == advise(table.question).best
                played += 1
            handheld.press(name)
        assert played == 11

    def test_it_saves_nothing_but_the_answer_about_mistakes(self, tmp_path):
        handheld = play(" ".join(LESSON[:-1]) + " WAIT=5", flash=tmp_path)
        assert not list(tmp_path.rglob("*.a"))
        handheld.press("YES POWER")
        assert [file.name for file in tmp_path.rglob("*.a")] == ["settings.a"]
        assert handheld.app.saves.settings["flag_mistakes"] is True

    def test_help_leads_there_beside_a_kept_table_and_leaves_it_alone(self):
        kept = "2 1 5 ENTER RESET "
        assert replay(kept + "YES")["prompt"] == "select"
        after = replay(kept + "HELP " + " ".join(LESSON[:9]) + " RESET ENTER", ask=["score"])
        assert after == replay(kept + "ENTER", ask=["score"])

    @pytest.mark.parametrize("visit", ["1 1", "2 2 5 ENTER", "2 1 HELP YES YES", "3 YES 2"])
    def test_it_is_offered_until_a_card_is_dealt(self, visit):
        assert "LEARN TO PLAY" in said(visit + " POWER")
        assert replay(visit + " RESET YES")["prompt"] == "lesson"

    def test_after_an_answer_in_a_drill_yes_goes_on_with_the_course(self):
        drilled = "3 YES 2 RESET 3 1 NO RESET "
        assert "NEXT: STRATEGY YES" in said(drilled)
        assert replay(drilled + "YES")["prompt"] == "drill"

    @pytest.mark.parametrize(("key", "prompt"), [("2", "players"), ("3", "trainer")])
    def test_its_last_page_leads_on(self, key, prompt):
        assert replay(" ".join([*LESSON, key]))["prompt"] == prompt

    def test_another_key_plays_nothing_and_help_shows_the_page_again(self):
        assert replay("YES ENTER NO 1 5 ENTER HELP ENTER")["hands"] == [["5S 3D"]]
        assert "THE AIM" in said("YES ENTER HELP")


class TestHelp:
    @pytest.mark.parametrize("start", ["HELP", "1 HELP", HAND + "HELP HELP HELP"])
    def test_its_contents_lead_to_the_words(self, start):
        text = " ".join(said(start + " 2" + " HELP" * page, "TS 9H 4D") for page in range(4))
        words = "hit stand bust blackjack hard soft shoe double split surrender insurance"
        assert all(word.upper() + ":" in text for word in words.split())

    @pytest.mark.parametrize("pages", range(1, 6))
    def test_0_goes_back_the_way_it_came(self, pages):
        here = HAND + "HELP" + " HELP" * (pages > 1) * pages
        assert said(here + " HELP 0", "TS 9H 4D") == said(here, "TS 9H 4D")

    def test_0_at_the_contents_returns_to_the_coach(self):
        assert "BEST: HIT" in said(HAND + "HELP HELP HELP 2 0 0", "TS 9H 4D")

    def test_a_double_tap_does_not_skip_the_coach(self):
        keys = "WAIT=1 2 1 5 ENTER WAIT=5 HELP "
        assert "BEST: HIT" in said(keys + "HELP", "TS 9H 4D", key_ms=100)
        assert "WHY HIT?" in said(keys + "WAIT=1 HELP", "TS 9H 4D", key_ms=100)

    @pytest.mark.parametrize("key", ["YES", "NO", "1", "2", "3"])
    def test_the_coachs_keys_play(self, key):
        cards = "8S 6H 8D 2C TC TH"
        assert replay(f"{HAND} HELP {key}", cards) | {"bus_bytes": 0} == replay(
            f"{HAND} {key}", cards
        ) | {"bus_bytes": 0}

    @pytest.mark.parametrize("key", ["YES", "NO", "1", "3"])
    def test_no_key_plays_on_a_page_that_does_not_show_it(self, key):
        state = replay(f"{HAND} HELP HELP {key}", "TS 6H KD 9C")
        assert (state["prompt"], state["hands"], state["marks"]) == ("help", [["TS KD"]], [""])

    def test_the_coach_says_whose_hand_it_is(self):
        cards = "TS 8H 6H KD 8D"
        assert "P1: " in said(DUO + "HELP", cards)
        assert "P2: WHY SPLIT?" in said(DUO + "NO HELP HELP", cards)

    def test_read_all_counts_through_to_its_last_page(self):
        assert "4/15" in said("HELP " * 5) and "15/15" in said("HELP " * 16)


class TestSayingWhatWillHappen:
    def test_starting_over_is_named_at_the_question_and_at_the_first_bet(self):
        assert "over" not in (said("2") + said("2 1")).lower()
        assert "starts over" in said(HAND + "RESET 2")
        assert "STARTING OVER" in said(HAND + "RESET 2 1")

    def test_ending_a_table_that_was_started_over_says_what_stays(self):
        assert "for good" in said("2 1 HELP YES")
        assert "last game is still kept" in said(HAND + "RESET 2 1 HELP YES")
        assert replay(HAND + "RESET 2 2 HELP YES YES RESET ENTER") == replay(HAND + "RESET ENTER")

    @pytest.mark.parametrize("then", ["ENTER", "2", "2 ENTER"])
    def test_a_table_says_that_it_keeps_its_old_rules(self, then):
        assert "OLD RULES" in said(f"{HAND} RESET 5 1 1 RESET {then}")
        assert "OLD RULES" not in said(f"{HAND} RESET 5 3 1 RESET {then}")

    def test_a_flag_names_its_player_and_leaves_the_next_ones_keys(self):
        text = said(DUO + "NO", "6S 8H 6H 5D 8D", flag_mistakes=True)
        assert "P1: DOUBLE WAS $83.14 BETTER" in text
        assert "1 DOUBLE 2 SPLIT 3 SURRENDER P2 HIT?" in text

    def test_who_left_is_named_after_a_power_cut_too(self):
        assert "P2 LEFT" in said("2 2 5 ENTER HELP YES YES POWER ENTER")
        assert "P1 LEFT" in said("2 2 HELP YES YES")

    def test_insurance_without_funds_is_not_skipped_in_silence(self):
        limits = {"table_min": 25, "table_max": 1000}
        assert "NO FUNDS TO INSURE" in said("2 1 1 0 0 0 ENTER", "TS AH 9D", **limits)
        assert "TO INSURE" not in said("2 1 1 0 0 0 ENTER", "TS KH 9D", **limits)
        assert "TO INSURE" not in said("2 1 1 0 0 0 ENTER", "AS AH KD", **limits)

    def test_four_long_hands_keep_their_cards_and_their_name(self, inspected):
        cards = "2S TH 7H 2D TC 2C 2H 3S 4S 9S 3D 4D 9D 3C 4C 9C 3H 4H 9H TD"
        handheld = play(DUO + "2 2 2 " + "YES YES NO " * 4 + "NO", cards, **FOUR)
        assert {"P1", "P2", *cards.replace("T", "10").split()} <= set(handheld.words())
        assert {"P1", "P2"} <= set(play(DUO + "2 2 2 1 NO NO NO", EIGHT, **FOUR).words())

    def test_a_waiting_exam_shows_on_select_game(self):
        assert "EXAM WAITING" in said("3 9 7 ENTER 5 ENTER POWER")

    def test_only_cells_that_drain_bring_the_warning_to_switch_off(self):
        for drains in (False, True):
            handheld = play()
            handheld.app.session.drains_asleep = drains
            handheld.press("WAIT=115")
            assert ("Switch off" in " ".join(handheld.words())) == drains
