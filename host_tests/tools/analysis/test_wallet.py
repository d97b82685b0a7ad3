import random

import pytest
from PIL import Image

from host_tests.playing import random_rules
from pocket21.blackjack.rules import CASINO, VEGAS, Rules
from pocket21_tools.analysis.chart.wallet import (
    CARD_HEIGHT,
    CARD_WIDTH,
    FOLD,
    MM,
    TOP,
    wallet_picture,
)
from pocket21_tools.analysis.ramps import read_ramp
from pocket21_tools.analysis.sheet import DPI, Sheet
from pocket21_tools.cli import main

DICE = random.Random(21)
TABLES = [
    Rules(VEGAS),
    Rules(CASINO, {"hit_soft_17": True, "decks": 1}),  # early surrender makes many rows
    *(Rules(CASINO, random_rules(DICE)) for _ in range(2)),
]


@pytest.fixture
def written(monkeypatch):
    """Each text that is drawn, with its size and its left, top, right and bottom."""
    texts, draw = [], Sheet.text

    def spy(sheet, x, y, text, size, colour="black", align="l"):
        width = draw(sheet, x, y, text, size, colour, align)
        left = x - width * "lmr".index(align) / 2
        texts.append((text, size, left, y - size / 2, left + width, y + size / 2))
        return width

    monkeypatch.setattr(Sheet, "text", spy)
    return texts


@pytest.mark.slow
@pytest.mark.parametrize("rules", TABLES)
def test_all_is_legible_and_clear_of_the_scissors_and_of_all_else(rules, written):
    wallet_picture(rules, read_ramp("even", rules, 16))
    on_card = written[1:]  # the first tells how to cut it out
    assert len(on_card) > 250
    for place, (text, size, left, top, right, bottom) in enumerate(on_card):
        assert 72 * size / DPI >= 6, text
        near, far = sorted(abs(x - FOLD) for x in (left, right))
        assert (left > FOLD) == (right > FOLD) and 2 * MM < near < far < CARD_WIDTH - 2 * MM, text
        assert TOP + 2 * MM < top < bottom < TOP + CARD_HEIGHT - 2 * MM, text
        for other, _, *box in on_card[:place]:
            apart = right <= box[0] or box[2] <= left or bottom <= box[1] or box[3] <= top
            assert apart, (text, other)


def test_it_prints_at_the_size_of_a_credit_card_with_its_back(tmp_path, written):
    file = tmp_path / "wallet.png"
    assert main(["chart", "--table=strip", "--wallet", "--ramp=2:3,3:5,4:8", f"-o{file}"]) == 0
    with Image.open(file) as picture:
        per_mm = picture.info["dpi"][0] / 25.4
        above_the_note = picture.convert("L").crop((0, 0, picture.width, round(60 * per_mm)))
    left, top, right, bottom = above_the_note.point(lambda grey: 255 - grey).getbbox()
    size = (right - left) / per_mm, (bottom - top) / per_mm
    assert size == pytest.approx((2 * 85.6, 54), abs=0.2)  # with the frame's line
    back = " | ".join(text for text, _, x, *_ in written if x > FOLD)
    assert "under +2 | 1 | from +2 | 3 | from +3 | 5 | from +4 | 8" in back
    assert back.count(" v ") == 18
    assert "Any v A | insure at +3 or more" in back
