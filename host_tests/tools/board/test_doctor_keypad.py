"""What the doctor concludes from the lines that each press joined."""

import pytest

from pocket21.keys import LAYOUT, YES
from pocket21.wiring import Wiring
from pocket21_tools.board.doctor.keypad import Matrix, judge_presses, judge_rest

MATRIX = Matrix(Wiring(), LAYOUT)
REVERSED = {pin: 19 - pin for pin in range(6, 14)}


def presses(moved=None, open_wire=None, dead_key=None):
    moved = moved or {}
    pairs = {key: sorted(moved.get(n, n) for n in pair) for key, pair in MATRIX.pair_of.items()}
    return {
        key: [] if key == dead_key or open_wire in pair else [tuple(pair)]
        for key, pair in pairs.items()
    }


def said(findings):
    return " ".join(f"{finding.verdict} {' '.join(finding.lines)}" for finding in findings)


@pytest.mark.parametrize(
    ("felt", "words"),
    [
        (presses(), "ok all 16 work"),
        (presses(open_wire=7), "from 4, 5, 6, NO. Check the wire to GP7 (pin 10)."),
        (presses(open_wire=13), "from YES, NO, HELP, RESET. Check the wire to GP13 (pin 17)."),
        (presses(REVERSED, open_wire=6), "Check the wire to GP6 (pin 9)."),
        (presses(dead_key=YES), "from YES. It should join GP6 (pin 9) and GP13 (pin 17)."),
        (presses(REVERSED), "1 as RESET, for one. The ribbon is reversed"),
        (presses({9: 10, 10: 9}), "A row and a column wire are swapped: GP9 (pin 12) and GP10 "),
        (dict.fromkeys(LAYOUT, ()), "No key was felt"),
    ],
)
def test_presses(felt, words):
    assert words in said(judge_presses(MATRIX, felt))


def test_a_learned_map_makes_a_reversed_ribbon_right():
    felt = presses(REVERSED)
    learned = bytes(sorted(LAYOUT, key=felt.get))
    assert said(judge_presses(Matrix(Wiring(), learned), felt)) == "ok all 16 work"


def test_lines_at_rest():
    assert said(judge_rest(MATRIX, [], [])).startswith("ok")
    assert "GP11 (pin 15) is shorted to ground" in said(judge_rest(MATRIX, [11], []))
    assert "Key 5 is stuck down" in said(judge_rest(MATRIX, [], [(7, 11)]))
    assert "GP6 (pin 9) and GP7 (pin 10) are joined" in said(judge_rest(MATRIX, [], [(6, 7)]))
