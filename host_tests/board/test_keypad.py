import itertools
import random
import sys

import pytest

from pocket21.wiring import Wiring
from pocket21_tools.hosts.virtual import fakes
from pocket21_tools.hosts.virtual.chip import Chip
from pocket21_tools.hosts.virtual.clock import HARD_ONLY

fakes.install()

from pocket21.board.keypad import Keypad  # noqa: E402


@pytest.fixture(params=[False, True], ids=["membrane", "diodes"])
def chip(request):
    made = Chip()
    made.matrix.diodes = request.param
    yield made
    assert made.pins.shorts == 0
    assert made.clock.dropped == []


@pytest.fixture
def keypad(chip):
    return Keypad(Wiring())


def taken(chip, keypad, ms=100):
    chip.clock.spend(ms * 1000)
    return list(iter(keypad.take, None))


def tap(chip, position, at_ms, for_ms):
    chip.matrix.press(position, at_ms * 1000)
    chip.matrix.release(position, (at_ms + for_ms) * 1000)


def bounce(chance):
    return tuple(sorted(chance.sample(range(1, 10_001), 2 * chance.randrange(8))))


def test_each_key_ends_the_wait_on_its_leading_edge(chip, keypad):
    for position in range(16):
        closes_us = chip.clock.now_us + 7000
        tap(chip, position, 7, 40)
        keypad.wait(60_000)
        assert 80 <= chip.clock.now_us - closes_us < 120  # Each of four rows settles for 20 us.
        assert taken(chip, keypad) == [position]


def test_bouncing_contacts_give_one_event_per_press(chip, keypad):
    chance = random.Random(1)
    for _ in range(150):
        position = chance.choice([0, 0, 6, 15])
        chip.matrix.bounce_us = bounce(chance)
        hold_ms = chance.randrange(20, 80)
        tap(chip, position, 0, hold_ms)
        assert taken(chip, keypad, hold_ms + 35) == [position]


def test_a_held_key_does_not_repeat_nor_block_its_column(chip, keypad):
    chip.matrix.press(1)
    assert taken(chip, keypad, 3000) == [1]
    tap(chip, 5, 0, 70)
    assert taken(chip, keypad, 200) == [5]


def test_a_key_held_at_power_on_is_seen_but_is_no_press(chip):
    chip.matrix.press(9)
    keypad = Keypad(Wiring())
    assert keypad.down == 1 << 9
    assert taken(chip, keypad) == []


def test_rolling_from_key_to_key_loses_none(chip, keypad):
    for step, position in enumerate([0, 1, 5, 4, 15, 3]):
        tap(chip, position, 50 * step, 80)
    assert taken(chip, keypad, 500) == [0, 1, 5, 4, 15, 3]


def test_two_keys_at_the_same_instant_both_count(chip, keypad):
    tap(chip, 2, 1, 60)
    tap(chip, 13, 1, 60)
    assert taken(chip, keypad) == [2, 13]


def test_three_corners_never_give_the_fourth(chip, keypad):
    chance = random.Random(2)
    for corners in list(itertools.permutations([1, 3, 9, 11], 3)) * 4:
        apart_ms = chance.choice([0, 1, 4, 30])
        for step, position in enumerate(corners):
            chip.matrix.bounce_us = bounce(chance)
            tap(chip, position, 1 + step * apart_ms, chance.randrange(90, 130))
        presses = taken(chip, keypad, 260)
        assert set(presses) <= set(corners)
        assert len(presses) == len(set(presses))


@pytest.mark.parametrize("stuck", [(0, 1), (0, 4), (0, 5), (3, 6, 9)])
def test_stuck_keys_cost_only_the_keys_that_could_be_ghosts(chip, keypad, stuck):
    for position in stuck:
        chip.matrix.press(position)
    taken(chip, keypad, 3000)
    dead = []
    for position in sorted(set(range(16)) - set(stuck)):
        tap(chip, position, 0, 80)
        presses = taken(chip, keypad, 200)
        assert presses in ([position], [])
        dead += [position] * (not presses)
    ambiguous = {
        (0, 1): [4, 5, 8, 9, 12, 13],
        (0, 4): [1, 2, 3, 5, 6, 7],
        (0, 5): [1, 4],
        (3, 6, 9): [1, 2, 5, 7, 10, 11],
    }
    assert dead == ([] if chip.matrix.diodes else ambiguous[stuck])


def test_a_tap_inside_a_full_frame_transfer_is_kept(chip, keypad):
    tap(chip, 7, 4, 12)
    chip.clock.spend(23_000, HARD_ONLY)
    assert taken(chip, keypad) == [7]


def test_a_key_that_goes_down_during_a_flash_erase_is_kept(chip, keypad):
    tap(chip, 7, 10, 50)
    chip.erase_flash(45)
    assert taken(chip, keypad) == [7]


def test_presses_wait_in_order_and_an_overflow_drops_the_newest(chip, keypad):
    for step in range(40):
        tap(chip, step % 16, 60 * step, 25)
    assert taken(chip, keypad, 2500) == [step % 16 for step in range(31)]


def test_a_scan_drives_one_row_low_and_lets_the_others_float(chip, keypad, monkeypatch):
    driven = []
    monkeypatch.setattr(
        "pocket21.board.keypad._let_lines_settle",
        lambda: driven.append((chip.pins.driven_low, chip.pins.driven_high)),
    )
    keypad.look()
    assert driven == [(1 << row, 0) for row in (6, 7, 8, 9)]


@pytest.mark.parametrize("call", range(1, 24))
def test_a_stack_overflow_at_any_call_within_a_scan_loses_no_key(chip, keypad, call):
    calls = itertools.count(1)

    def overflow(frame, event, _):
        inner = frame.f_code.co_filename.endswith("board/keypad.py")
        if event == "call" and inner and frame.f_code.co_name != "look" and next(calls) == call:
            raise RuntimeError("maximum recursion depth exceeded")

    tap(chip, 6, 1, 100)
    presses = []
    for _ in range(30):
        sys.setprofile(overflow)
        try:
            chip.clock.spend(5000)
        finally:
            sys.setprofile(None)
        presses += iter(keypad.take, None)
    assert next(calls) > call
    tap(chip, 6, 40, 40)
    assert presses + taken(chip, keypad, 200) == [6, 6]


def test_a_lost_call_of_the_timer_does_not_leave_the_keys_dead(chip, keypad):
    tap(chip, 6, 0, 30)
    assert taken(chip, keypad, 5) == [6]
    chip.naps += 1  # This takes the timer's alarm.
    for _ in range(3):
        taken(chip, keypad, 30)
    tap(chip, 6, 0, 30)
    assert taken(chip, keypad) == [6]


def test_ctrl_c_inside_the_interrupt_handler_is_not_lost(chip, keypad):
    chip.clock.ctrl_c = True
    chip.matrix.press(0)
    keypad.wait(1000)
    with pytest.raises(KeyboardInterrupt):
        keypad.take()
