"""The 1978 game's own looks and sounds."""

import struct
import wave
from itertools import groupby, pairwise

import pytest

from host_tests.playing import play, replay
from pocket21.ui import tunes
from pocket21.ui.table import vegas
from pocket21_tools.dev.sounds import RATE, TUNES, write_sounds

TITLE = "LAS VEGAS BLACKJACK!"
DUO = "1 2 1 0 0 ENTER 2 5 ENTER NO NO "
CARDS = "TS TH 9C TD 7D 9S"


def screen(keys, cards=CARDS):
    return replay(keys, cards, double_offer=0)["screen"]


def test_the_title_has_its_tune_and_costs_no_key_and_no_wait():
    assert TITLE in screen("1") and TITLE not in screen("2")
    handheld = play("1 1")
    assert (handheld.app.take_tune(), TITLE in handheld.words()) == (vegas.TITLE_TUNE, True)
    assert not handheld.app.session.screen.animating()


def test_the_betting_screen_has_each_bankroll_and_bet_and_the_typed_amount():
    words = set(screen("1 2 1 0 0 ENTER 2 5"))
    assert {"PLAYER 1", "PLAYER 2", "BANKROLL", "$1,000", "BET", "$100", "$25_"} <= words


@pytest.mark.parametrize(
    ("keys", "betting"),
    [
        ("", False),
        ("YES", False),
        ("5", True),
        ("5 CLEAR", True),
        ("0 ENTER", True),
        ("ENTER", True),
    ],
)
def test_the_settled_table_stays_until_a_digit_or_a_bet(keys, betting):
    words = screen(DUO + keys)
    assert ("BANKROLL" in words, "W" in words) == (betting, not betting)
    assert {"$1,100", "$975"} <= set(words)


def test_the_shuffle_is_seen_and_heard_for_a_second_and_any_key_ends_it():
    handheld, frames, sounds = play("1 1 5 ENTER", CARDS), set(), 0
    for _ in range(20):
        frames.add(handheld.frame())
        assert "Shuffling" in handheld.app.canvas.words()
        sounds += handheld.app.take_tune() == vegas.TUNES[tunes.RIFFLE]
        handheld.press("WAIT=0.05")
    assert min(len(frames), sounds) >= 10
    handheld = play("WAIT=1 1 WAIT=1 1 5 ENTER NO", "TS TH 9C TD", key_ms=300, double_offer=0)
    handheld.frame()
    assert "HIT?" in handheld.app.canvas.words()


@pytest.mark.parametrize("animation", ["normal", "off"])
@pytest.mark.parametrize(("keys", "up"), [("", "6H"), ("WAIT=5 NO", "AH")])
def test_double_down_is_announced(animation, keys, up):
    handheld = play("1 1 5 ENTER " + keys, f"5S {up} 6D 8C", double_offer=100, animation=animation)
    handheld.press("WAIT=5")
    assert handheld.app.take_tune() == tunes.DOUBLE_DOWN
    assert "DOUBLE DOWN?" in handheld.words()


def test_its_cards_are_white_and_all_its_sounds_low():
    lit, pitches = {}, {"1": set(), "2": set()}
    for game in "12":
        handheld = play(f"{game} 1", "TS 9H 6D 8C 2C", double_offer=0, hole_card=True)
        for key in ["5", "ENTER", *["WAIT=0.1"] * 20, "YES", "NO", *["WAIT=0.1"] * 20]:
            handheld.press(key)
            pitches[game] |= set(handheld.app.take_tune()[::2]) - {0}
        lit[game] = sum(byte.bit_count() for byte in handheld.frame()[:768])
    assert lit["1"] > 1.4 * lit["2"]
    assert 3 * max(pitches["1"]) < min(pitches["2"])


def heard(path):
    """The pitch and milliseconds of each note and rest, from the edges of the square wave."""
    with wave.open(str(path)) as file:
        samples = struct.unpack(f"{file.getnframes()}h", file.readframes(file.getnframes()))
    runs = [(level, len(list(run))) for level, run in groupby(samples)]
    notes = []  # each is its cycles and its samples
    for (level, high), (after, low) in pairwise([*runs, (0, 0)]):
        length = high + low * (after < 0)
        if not level:
            notes.append([0, high])
        elif level > 0 and notes and notes[-1][0] and abs(length - notes[-1][1] / notes[-1][0]) < 2:
            notes[-1] = [notes[-1][0] + 1, notes[-1][1] + length]
        elif level > 0:
            notes.append([1, length])
    # A note seldom ends on a whole cycle, and that piece of one is left out.
    return [(RATE * cycles / size, 1000 * size / RATE) for cycles, size in notes if cycles != 1]


def test_every_tune_sounds_at_its_pitch_and_for_its_length(tmp_path):
    write_sounds(tmp_path)
    assert len(TUNES) == 20
    for name, tune in TUNES.items():
        notes = heard(tmp_path / f"{name}.wav")
        assert [hz for hz, _ in notes] == pytest.approx(tune[::2], rel=0.01), name
        for (hz, ms), written in zip(notes, tune[1::2], strict=True):
            assert ms == pytest.approx(written, abs=2000 / (hz or 1000)), name  # two cycles
        low, high = (150, 600) if name.startswith("1978") else (2000, 5400)
        assert all(low < hz < high for hz, _ in notes if hz), name
        assert sum(ms for _, ms in notes) < 800, name
