import pytest

from host_tests.course.learners import cards_in, count_down, turn_the_deck
from host_tests.playing import play
from pocket21_tools.dev.examinee import typed

OPEN = "3 0 8 WAIT=1 "


def scores(handheld):
    progress = handheld.app.saves.progress
    return progress.countdown_best, progress.countdown_run


@pytest.mark.parametrize("key", ["ENTER", "YES"])
def test_it_is_one_deck_less_up_to_three_cards_however_fast_the_keys_come(key, inspected):
    handheld, hidden = play("WAIT=1 3 WAIT=1 0 WAIT=1 8", key_ms=40), set()
    for _ in range(8):
        handheld.press("WAIT=1")
        cards, count = turn_the_deck(handheld, key)
        handheld.press(f"{key} {key} {typed(count)}")
        assert handheld.words()[0] in ("YOUR BEST TIME!", "RIGHT!")
        shown = cards_in(handheld.words())
        assert len({*cards, *shown}) == len(cards + shown) == 52
        hidden.add(len(shown))
        handheld.press("WAIT=1 ENTER")
    assert hidden == {1, 2, 3}


def test_the_clock_runs_from_the_first_card_to_the_key_after_the_last(tmp_path):
    handheld = play(OPEN + "WAIT=20", flash=tmp_path)
    _, count = turn_the_deck(handheld)
    handheld.press(f"WAIT=12.3 ENTER WAIT=20 {typed(count)}")
    assert handheld.words().count("12.3 s") == 2
    handheld.press("POWER")
    assert scores(handheld) == (123, 1)


def test_typing_the_count_stops_the_clock_too():
    handheld = play(OPEN)
    _, count = turn_the_deck(handheld)
    handheld.press(f"WAIT=5 {typed(count)}")
    assert scores(handheld) == (50, 1)


@pytest.mark.parametrize(
    ("decks", "best", "run"),
    [
        ([30, 25, 28], 250, 3),
        ([20, 20, 30.01], 200, 0),
        ([40], 400, 0),
        ([20, -10, 25], 200, 1),
        ([20, 20, 20, 45], 200, 3),
        ([20, 20, 20, -20], 200, 0),
    ],
)
def test_three_in_a_row_must_be_right_and_in_time(decks, best, run):
    """Each deck is given by its seconds, which are negative where its count is wrong."""
    handheld = play(OPEN)
    for seconds in decks:
        count_down(handheld, abs(seconds), miscount=seconds < 0)
    assert scores(handheld) == (best, run)


def test_help_in_mid_deck_makes_it_practice():
    handheld = play(OPEN + "ENTER HELP WAIT=9 CLEAR")
    _, count = turn_the_deck(handheld)
    handheld.press(typed(count))
    assert {"RIGHT!", "practice"} <= set(handheld.words()) and scores(handheld) == (0, 0)


def test_one_clear_too_many_keeps_a_counted_deck():
    handheld = play(OPEN)
    _, count = turn_the_deck(handheld)
    handheld.press(f"ENTER 7 CLEAR CLEAR {typed(count)}")
    assert scores(handheld)[1] == 1


@pytest.mark.parametrize("miscount", [0, 1])
def test_whoever_has_answered_a_countdown_is_no_newcomer(miscount):
    handheld = play(OPEN)
    _, count = turn_the_deck(handheld)
    handheld.press(f"ENTER {typed(count + miscount)} RESET")
    assert "LEARN TO PLAY" not in handheld.words()
