"""The other players' hands show one at a time, and none is ever passed over."""

from itertools import groupby

import pytest

from host_tests.playing import play, replay
from pocket21_tools.dev.scenes.everything import FULL_TABLE

BET = "WAIT=1 2 WAIT=1 1 WAIT=1 1 0 ENTER "


def seat_in_view(handheld):
    handheld.frame()
    words = handheld.app.canvas.words()
    return next((int(word[-1]) for word in words if word.startswith("OTHER PLAYER")), None)


def watch(handheld):
    """Each seat that shows until the next question, and for how many milliseconds."""
    steps = []
    while handheld.app.session.screen.animating():
        steps.append((seat_in_view(handheld), handheld.app.session.screen.wait_ms()))
        handheld.press(f"WAIT={steps[-1][1] / 1000}")
    shown = groupby(steps, lambda step: step[0])
    return [(seat, sum(ms for _, ms in times)) for seat, times in shown if seat]


@pytest.mark.parametrize("animation", ["normal", "fast", "off", "slow"])
@pytest.mark.parametrize("card_ms", [1000, 300])
def test_a_hand_shows_for_the_card_speed_and_half_for_each_draw(animation, card_ms, inspected):
    handheld = play(BET, FULL_TABLE, others=4, animation=animation, drill_ms=card_ms)
    assert watch(handheld) == [(1, card_ms), (2, 2 * card_ms), (3, card_ms), (4, card_ms)]
    assert {"HIT?", "KD", "6H"} <= set(handheld.words())


def test_a_stall_passes_over_no_hand():
    handheld, seats = play(BET, FULL_TABLE, others=4), set()
    for second in range(10, 100, 10):
        handheld.app.step(None, 1000 * second)
        seats.add(seat_in_view(handheld))
    assert seats == {1, 2, 3, 4, None}


@pytest.mark.parametrize("key", ["YES", "NO", "5", "ENTER", "CLEAR"])
def test_a_key_moves_on_after_250_ms_and_does_nothing_else(key):
    handheld, seats = play(BET, FULL_TABLE, others=4, key_ms=125), []
    for _ in range(9):
        handheld.press(key)
        seats.append(seat_in_view(handheld))
    assert seats == [1, 1, 2, 2, 3, 3, 4, 4, None]
    handheld.press(key)
    assert handheld.app.table.answers == []


def test_digits_that_move_on_are_no_part_of_the_next_bet():
    state = replay(BET + "5 5", "TS AH 6C 3S KD 9D 5H", others=1, key_ms=300)
    assert (state["prompt"], "$_" in state["screen"]) == ("bet", True)


@pytest.mark.parametrize(("hole", "again"), [("9C", [(1, 1500)]), ("KC", [])])
def test_they_show_before_insurance_and_again_if_they_play(hole, again):
    handheld = play(BET, f"5S 9H AC 4D 9D {hole} KH", others=1, hole_card=True)
    assert watch(handheld) == [(1, 1000)]
    handheld.press("NO")
    assert watch(handheld) == again


def test_help_holds_their_hands_and_costs_no_score():
    handheld = play(BET + "WAIT=2.5 HELP WAIT=20", FULL_TABLE, others=4, key_ms=300)
    assert {"Other 2", "2H", "4D", "5C", "KH"} <= set(handheld.words())
    handheld.press("CLEAR")
    assert watch(handheld) == [(2, 2000), (3, 1000), (4, 1000)]
    assert not handheld.app.table.question.helped


@pytest.mark.parametrize("answer", ["", "NO"])
def test_help_shows_every_card_of_the_round_again(answer, inspected):
    handheld, words = play(BET + answer, FULL_TABLE, others=4), set()
    for _ in range(4):
        handheld.press("HELP")
        words |= set(handheld.words())
    assert set(FULL_TABLE.replace("T", "10").split()) | {"You", "Dealer"} <= words


@pytest.mark.parametrize("leaving", ["RESET", "POWER"])
@pytest.mark.parametrize("seed", [0, 1])  # a decision, and a round that the deal settles
def test_a_table_left_among_their_hands_says_where_they_are(leaving, seed, tmp_path, inspected):
    handheld = play(BET + "WAIT=1.2", flash=tmp_path, seed=seed, others=3, key_ms=300)
    assert seat_in_view(handheld) == 1
    handheld.press(leaving + " ENTER")
    assert "OTHERS' CARDS ARE IN HELP" in " ".join(handheld.words())
