import pytest

from host_tests.playing import play, replay
from pocket21.ui import tunes

WIN = "TS 9H TD 8C "
HAND = "2 1 1 0 ENTER "


def shows(state, text):
    return any(text in word for word in state["screen"])


@pytest.mark.parametrize(
    ("keys", "typed"),
    [("0 0 7", "$7_"), ("1 2 3 4 5 6 7", "$123456_"), ("0 0", "$0_"), ("4 2 CLEAR", "$_")],
)
def test_digits_show_as_typed(keys, typed):
    assert typed in replay("1 1 " + keys)["screen"]


@pytest.mark.parametrize(
    ("keys", "cards", "reason"),
    [
        ("2 1 4 ENTER", "", "MINIMUM IS $5"),
        ("2 1 5 0 1 ENTER", "", "MAXIMUM IS $500"),
        ("1 1 1 0 0 1 ENTER", "", "ONLY $1,000"),
        ("1 1 6 0 0 ENTER NO ENTER", "TS TH 8D TC", "ONLY $400"),
        ("1 1 5 ENTER NO 0 ENTER", WIN, "MINIMUM IS $1"),
        (HAND + "ENTER", "TS AH 9D", "$1 TO $5"),
    ],
)
def test_a_refusal_says_why_and_clears_the_entry(keys, cards, reason):
    state = replay(keys, cards, double_offer=0)
    assert shows(state, reason)
    assert state["prompt"] == "insurance" or "$_" in state["screen"]


@pytest.mark.parametrize("start", ["", "1"])
@pytest.mark.parametrize("key", ["0", "6", "7", "8", "9", "YES", "NO", "CLEAR", "ENTER"])
def test_a_key_without_meaning_does_nothing(start, key):
    if key == "YES" and not start:
        start = "2 1 5 ENTER RESET"  # until a card is dealt, it starts the lesson
    assert replay(f"{start} {key}") == replay(start) | {"bus_bytes": 0}


def test_help_leaves_the_table_and_the_typed_digits():
    state = replay(HAND + "HELP 2 7 HELP HELP YES NO 1 ENTER", "5S 9H 6D")
    assert (state["prompt"], state["hands"]) == ("help", [["5S 6D"]])
    assert "$25_" in replay("2 1 2 5 HELP HELP CLEAR")["screen"]


@pytest.mark.parametrize(
    ("keys", "prompt"),
    [("YES", "confirm"), ("YES NO", "bet"), ("YES CLEAR", "bet"), ("YES YES", "game_over")],
)
def test_ending_the_game_needs_a_confirmation(keys, prompt):
    assert replay("2 1 HELP " + keys)["prompt"] == prompt


def test_chips_bought_count_against_the_winner():
    keys = "2 2 1 0 0 0 ENTER 2 5 ENTER NO NO YES HELP YES YES"
    state = replay(keys, "TS TH TC 7D 7H TD", table_min=25)
    assert (state["bankrolls"], state["winner"]) == ([100000, 97500], 2)
    assert shows(state, "BOUGHT $1,000")


def test_less_insurance_is_offered_only_if_there_is_less():
    assert "LESS" not in replay("2 1 2 ENTER", "9S AH 7D", table_min=1)["screen"]
    assert "LESS" in replay("2 1 3 ENTER", "9S AH 7D", table_min=1)["screen"]


def test_no_at_the_cash_desk_ends_the_game():
    assert replay("2 1 5 0 0 ENTER 1 NO", "TS 6H 6D KH 5C")["prompt"] == "game_over"


class TestKeptTables:
    def test_enter_continues_the_game_played_last(self):
        both = "1 1 5 ENTER RESET 2 1 5 ENTER RESET "
        cards = "5S 9H 6D 8C 4S 7H 3D"
        assert replay(both + "ENTER", cards)["hands"] == [["4S 3D"]]
        assert replay(both + "1 RESET ENTER", cards)["hands"] == [["4S 3D"]]
        assert replay(both + "1 ENTER RESET ENTER", cards)["hands"] == [["5S 6D"]]

    def test_the_players_question_shows_the_bankrolls(self):
        assert shows(replay(HAND + "NO RESET 2", WIN), "$1,010")

    @pytest.mark.parametrize("away", ["RESET", "POWER"])
    def test_a_new_table_replaces_the_old_at_its_first_deal(self, away):
        assert len(replay(HAND + f"RESET 2 2 5 ENTER {away} ENTER")["hands"]) == 1
        assert len(replay(HAND + f"RESET 2 2 5 ENTER 5 ENTER {away} ENTER")["hands"]) == 2

    def test_a_finished_table_continues_at_game_over_and_gives_way_at_once(self):
        assert replay("2 1 HELP YES YES POWER ENTER")["prompt"] == "game_over"
        assert replay("2 1 HELP YES YES RESET 2 2 5 ENTER POWER ENTER")["player"] == 2

    def test_a_table_keeps_its_rules(self):
        assert replay("2 1 RESET 5 1 1 POWER ENTER")["cards_left"] == 312
        assert replay("2 1 RESET 5 1 1 POWER 2 1")["cards_left"] == 416


class TestTimedGame:
    @pytest.mark.parametrize(
        ("keys", "prompt"),
        [
            ("2 1 WAIT=59.9", "bet"),
            ("2 1 5 WAIT=60", "game_over"),
            ("2 1 HELP WAIT=60", "game_over"),
            ("2 1 HELP YES WAIT=60", "game_over"),
            ("2 1 WAIT=35 RESET WAIT=100 ENTER WAIT=24", "bet"),
            ("2 1 WAIT=35 RESET POWER ENTER WAIT=25", "game_over"),
            ("2 1 WAIT=55 POWER ENTER WAIT=10", "game_over"),
            ("2 1 WAIT=60 POWER ENTER", "game_over"),
        ],
    )
    def test_one_minute(self, keys, prompt):
        assert replay(keys, minutes=1)["prompt"] == prompt

    def test_the_reason_outlives_the_power(self):
        assert shows(replay("2 1 WAIT=61 POWER ENTER", minutes=1), "TIME IS UP")

    def test_a_round_is_played_out(self):
        assert replay(HAND + "WAIT=90", WIN, minutes=1)["prompt"] == "hit"
        state = replay(HAND + "WAIT=90 NO", WIN, minutes=1)
        assert (state["prompt"], state["bankrolls"]) == ("game_over", [101000])

    def test_the_clock_stops_while_asleep(self):
        assert replay("2 1 WAIT=9999 YES WAIT=59", minutes=3)["prompt"] == "bet"
        assert replay("2 1 WAIT=9999 YES WAIT=60", minutes=3)["prompt"] == "game_over"


@pytest.mark.parametrize(("seconds", "hand"), [(119, "2S 3D 4C"), (120, "2S 3D")])
def test_a_key_only_wakes_a_sleeping_device(seconds, hand):
    assert replay(HAND + f"WAIT={seconds} YES", "2S 9H 3D 4C")["hands"] == [[hand]]


class TestAnimation:
    CARDS = "TS 4H 8D 2C 5S KD"

    def test_the_dealer_draws_one_by_one_and_pays_last(self):
        handheld = play(HAND + "NO", self.CARDS)
        pictures = []
        for _ in range(4):
            handheld.frame()
            words = handheld.app.canvas.words()
            total = next(word for word in words[words.index("DEALER") :] if word.isdigit())
            pictures.append((total, "$990" in words, handheld.app.take_tune()))
            handheld.press("WAIT=0.45")
        card = tunes.CARD
        assert pictures == [
            ("6", False, card),
            ("11", False, card),
            ("21", False, card),
            ("21", True, tunes.LOSE),
        ]

    def test_a_key_ends_it_and_counts(self):
        handheld = play(HAND + "NO 7", self.CARDS)
        handheld.frame()
        assert {"$990", "$7_"} <= set(handheld.app.canvas.words())

    def test_off_shows_the_result_at_once_and_silence_is_silent(self):
        handheld = play(HAND + "NO", self.CARDS, animation="off", sound=False)
        assert handheld.frame() == handheld.final_frame()
        assert handheld.app.take_tune() == ()


class TestCoach:
    def test_the_page_shows_each_choice_the_best_and_the_bust_chance(self):
        state = replay(HAND + "HELP", "8S 6H 8D")
        assert {"BEST: SPLIT", "(BUST 61%)", "-50.0%"} <= set(state["screen"])
        assert list(state["odds"]) == ["hit", "stand", "double", "split", "surrender"]
        assert state["odds"]["split"] == pytest.approx(3948, abs=60)

    def test_the_count_is_off_by_default_and_leaves_out_the_hole_card(self):
        hand = "1 1 5 ENTER HELP", "2S 5H 4D KC"
        assert not shows(replay(*hand), "count")
        assert shows(replay(*hand, show_count=True), "count +3, true +3")

    def test_only_a_mistake_is_flagged_and_only_if_asked_for(self):
        cards = "6S 6H 5D TC 4C TD"
        assert shows(replay(HAND + "NO", cards, flag_mistakes=True), "DOUBLE WAS $8.3")
        assert not shows(replay(HAND + "NO WAIT=4", cards, flag_mistakes=True), "BETTER")
        assert not shows(replay(HAND + "1", cards, flag_mistakes=True), "BETTER")
        assert not shows(replay(HAND + "NO", cards), "BETTER")
