"""No key answers a question that the player has not seen."""

import random
import re

import pytest

from host_tests.playing import play, random_rules, replay
from pocket21 import keys
from pocket21.app import App
from pocket21.ui.pace import SEEN_MS
from pocket21_tools.hosts.replay.report import state_of

HAND = "WAIT=1 2 WAIT=1 1 1 "  # the second 1 is a double tap
BET = "WAIT=1 2 WAIT=1 1 WAIT=1 1 0 ENTER "


def answer_at(rng, table):
    """Digits, which are typed once, and the key that answers."""
    question = table.question
    if question.prompt == "bet":
        dollars = rng.choice((None, 0, 9999, table.rules.table_min, table.rules.table_min + 16))
        return "" if dollars is None else " ".join(str(dollars)), "ENTER"
    if question.prompt == "insurance" and table.rules.part_insurance and rng.random() < 0.5:
        return "2", rng.choice(("ENTER", "YES"))
    if question.prompt == "hit":
        return "", rng.choice(("YES", "NO", "1", "2", "2", "3"))
    return "", "YES" if question.prompt == "cash_desk" else rng.choice(("YES", "NO"))


@pytest.mark.parametrize("seed", range(16))
def test_tapping_every_answer_twice_plays_the_same_game(seed, full):
    rng = random.Random(seed)
    rules = random_rules(rng) | {"animation": ("normal", "off", "fast", "slow")[seed // 4]}
    once = play(seed=seed, **rules)
    twice = play(seed=seed, key_ms=rng.randrange(20, SEEN_MS), **rules)
    twice.finish_work = lambda: None  # the coach has no say in the game
    menu = [("", str(1 + seed % 2)), ("", str(1 + seed // 2 % 2))]
    for _ in range(80 if full else 25):
        if not menu and not once.app.table.question:
            break
        digits, key = menu.pop(0) if menu else answer_at(rng, once.app.table)
        once.press(f"{digits} {key}")
        twice.press(f"WAIT=60 {digits} {key} {key}")
        if "CONFIRM" in twice.words():  # the first number after a menu has dropped a digit
            twice.press("WAIT=1 ENTER")
        assert state_of(twice.app) == state_of(once.app)


@pytest.mark.parametrize(("key_ms", "cards"), [(249, "2S 3D 4C"), (250, "2S 3D 4C 5H")])
def test_an_answer_counts_after_250_ms(key_ms, cards):
    state = replay(BET + "WAIT=5 YES YES", "2S 9H 3D 4C 5H", key_ms=key_ms)
    assert state["hands"] == [[cards]]


def test_a_key_that_is_too_soon_is_silent():
    handheld = play(BET + "WAIT=5 YES", "2S 9H 3D 4C", key_ms=100)
    handheld.app.take_tune()
    handheld.press("YES")
    assert handheld.app.take_tune() == ()


@pytest.mark.parametrize(("key", "prompt"), [("HELP", "help"), ("RESET", "select")])
def test_help_and_reset_always_act(key, prompt):
    assert replay(BET + key, "2S 9H 3D", key_ms=10)["prompt"] == prompt


@pytest.mark.parametrize(
    ("after", "typed"),
    [
        ("1 WAIT=0.6", "$_"),
        ("1 WAIT=0.599", "$1_"),
        ("2 WAIT=9", "$2_"),
        ("WAIT=0.2 1 WAIT=9", "$1_"),
    ],
)
def test_only_a_double_tap_before_a_pause_is_forgotten(after, typed):
    state = replay(BET + "WAIT=5 1 " + after, "5S 9H 6D TC TH", key_ms=100)
    assert typed in state["screen"]


def test_a_digit_that_ends_an_animation_may_be_typed_twice():
    assert "$55_" in replay(BET + "WAIT=5 NO 5 5", "TS 9H TD 8C", key_ms=100)["screen"]


def test_a_double_tap_in_a_menu_acts_once():
    handheld = play("WAIT=1 5 1 1 WAIT=1 ENTER ENTER", key_ms=100)
    assert handheld.app.saves.settings["decks"] == 6
    assert handheld.app.session.screen.page == 1


def test_a_row_that_steps_takes_every_press():
    quick, slow = play("WAIT=1 5 1 WAIT=1 1 1 1", key_ms=100), play("5 1 1 1 1")
    assert quick.app.saves.settings["decks"] == slow.app.saves.settings["decks"] == 2


@pytest.mark.parametrize("keys", ["2 2 1 0 ENTER", "2 ENTER 1 5 ENTER"])
def test_what_follows_a_dropped_key_in_a_menu_is_dropped_until_a_pause(keys):
    assert replay("WAIT=1 " + keys, key_ms=200)["prompt"] == "players"
    assert replay(f"WAIT=1 {keys} WAIT=0.4 1", key_ms=200)["prompt"] == "bet"


@pytest.mark.parametrize(
    ("then", "shown"),
    [("", "BET $150?"), ("ENTER", "BET $150?"), ("WAIT=1 CLEAR", "$_"), ("WAIT=1 YES", "BET $150")],
)
def test_a_doubtful_bet_is_asked_once_more(then, shown):
    assert shown in replay(f"{HAND} 5 0 ENTER {then}", "TS 9H 4D", key_ms=100)["screen"]


def test_a_bet_whose_first_digit_only_woke_the_display_is_asked_once_more():
    assert "BET $50?" in replay("WAIT=1 2 1 WAIT=200 1 5 0 ENTER", key_ms=300)["screen"]


@pytest.mark.parametrize(("waited_ms", "typed"), [(350, "$_"), (0, "$1_")])
def test_a_double_tap_is_timed_by_when_it_was_struck(waited_ms, typed):
    app = App("", b"")
    app.paced = True
    for now_ms, key in ((0, None), (1000, 2), (2000, 1)):
        app.step(key, now_ms)
    app.work()  # the table takes 450 ms to load
    app.step(1, 2450, waited_ms)
    app.step(None, 4000)
    app.draw()
    assert typed in app.canvas.words()


def next_bet(app):
    return app.table.seats[0].bet // 2 if app.table and app.prompt != "bet" else 0


# The keys before, the digits that choose or answer, and the number once it has been entered.
PLACES = {
    "first bet": ("2", "1", next_bet),
    "first bet after two menus": ("", "1 1", next_bet),
    "first bet of two players": ("", "2 2", lambda app: app.table and app.table.seats[0].bet // 2),
    "bet after a double": ("2 1 WAIT=1 5 ENTER WAIT=5", "1", next_bet),
    "minutes": ("5 2", "3", lambda app: app.saves.settings["minutes"]),
}


def pause_ms(rng):
    """From 60 ms to 3 s, and often just beside one of the guard's limits."""
    return rng.choice((int(60 * 50 ** rng.random()), rng.choice((249, 250, 599, 600))))


@pytest.mark.parametrize("place", PLACES)
def test_at_any_timing_the_number_is_what_was_typed_or_the_screen_asks(place, full):
    start, answers, entered = PLACES[place]
    outcomes = set()
    for seed in range(1000 if full else 60):
        rng = random.Random(seed)
        digits = rng.choice((answers[-1], answers[-1], "2")) + rng.choice(("0", "1", "2")) + "1"
        typed = [*answers.split(), *digits, "ENTER"]
        pauses = [pause_ms(rng) for _ in typed]
        handheld = play(f"WAIT=1 {start} WAIT=1", "6S 9H 5D TC 9S TS 9D TD", key_ms=1)
        for key, pause in zip(typed, pauses, strict=True):
            handheld.press(f"WAIT={(pause - 1) / 1000} {key}")
        # The rules call this a double tap, and the screen shows the number without it.
        tap = digits[0] == answers[-1] and pauses[-4] < SEEN_MS and pauses[-3] >= 600
        meant = int(digits[tap:])
        asked = [word for word in handheld.words() if re.search(r"\d\?$", word)]
        assert entered(handheld.app) in (None, 0, meant) or asked, (typed, pauses)
        if asked:
            assert not entered(handheld.app)
        outcomes.add("asked" if asked else bool(entered(handheld.app)))
    assert outcomes >= {"asked", True}


@pytest.mark.parametrize("seed", range(20))
def test_at_any_timing_insurance_is_staked_only_once_it_was_seen(seed):
    rng = random.Random(seed)
    handheld = play("WAIT=1 2 WAIT=1 1 WAIT=1 5 0 ENTER", "TS AD 9D", key_ms=1)
    handheld.press(f"WAIT={pause_ms(rng) / 1000}")
    unseen = handheld.app.hold_ms() > 1
    handheld.press(f"2 WAIT={pause_ms(rng) / 1000} 0 WAIT={pause_ms(rng) / 1000} ENTER")
    assert handheld.app.table.seats[0].insurance == (0 if unseen else 40)
    if unseen:
        assert any(word.endswith("$20?") for word in handheld.words())
        handheld.press("WAIT=1 ENTER")
        assert handheld.app.table.seats[0].insurance == 40


def test_only_the_first_number_after_a_dropped_digit_asks():
    handheld = play("WAIT=1 2 2 WAIT=9 1 WAIT=9 5 0 ENTER", "TS 9D TD 9C TS 9D TD", key_ms=140)
    assert "BET $50?" in handheld.words()
    handheld.press("WAIT=1 ENTER WAIT=5 NO WAIT=5 2 0 ENTER")
    assert next_bet(handheld.app) == 20


def test_a_double_tap_on_clear_closes_help_and_keeps_the_bet():
    state = replay("WAIT=1 2 WAIT=1 1 WAIT=1 2 5 HELP WAIT=1 CLEAR CLEAR", key_ms=100)
    assert "$25_" in state["screen"]


def test_a_key_that_was_struck_too_soon_does_not_count_for_being_handled_late():
    app = play(BET + "WAIT=5", "2S 9H 3D 4C 5H", key_ms=100).app
    for key, now_ms, waited_ms in ((keys.YES, 20_000, 0), (None, 20_001, 0), (None, 20_100, 0)):
        app.step(key, now_ms, waited_ms)
        app.finish_animation()
    app.step(keys.YES, 20_400, 300)
    assert len(app.table.seats[0].hands[0].cards) == 3


def test_a_double_tap_keeps_the_minus():
    assert "TRUE COUNT? -2_" in replay("WAIT=1 3 WAIT=1 7 WAIT=1 NO NO 2", key_ms=100)["screen"]


def test_the_number_of_players_is_not_taken_for_a_bet():
    assert "$_" in replay(HAND + "WAIT=0.6", key_ms=100)["screen"]


def test_a_refused_bet_is_not_followed_by_the_last_one():
    state = replay(BET + "WAIT=5 NO WAIT=5 9 9 9 ENTER ENTER", "TS 9H TD 8C", key_ms=100)
    assert (state["prompt"], state["marks"]) == ("bet", ["W"])


@pytest.mark.parametrize("seconds", [116, 200])
def test_a_double_tap_on_a_drowsy_or_dark_screen_answers_nothing(seconds):
    state = replay(BET + f"WAIT={seconds} YES YES", "2S 9H 3D 4C", key_ms=100)
    assert state["hands"] == [["2S 3D"]]


def test_the_time_of_a_slow_save_does_not_count_as_seen():
    app = App("", b"")
    app.paced = True
    for now_ms, key in ((0, None), (1000, 2), (1400, 2)):  # the second 2 waited in the queue
        app.step(key, now_ms)
    assert app.prompt == "players"
    app.step(2, 2000)
    app.work()
    assert app.prompt == "bet"


def test_a_screen_that_must_load_shows_its_title_first():
    app = App("", b"")
    app.paced = True
    for now_ms, key in ((0, None), (1000, 5)):
        app.step(key, now_ms)
    app.draw()
    assert (app.prompt, app.canvas.words()) == ("settings", ["SETTINGS"])
    while app.work():
        pass
    app.draw()
    assert "Casino rules" in app.canvas.words()
    app.step(None, 2000)
    app.step(keys.CLEAR, 3000)
    assert app.prompt == "select"
