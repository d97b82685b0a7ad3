import io
import random
import unicodedata

import pytest
from blessed import Terminal

from pocket21 import keys
from pocket21_tools.hosts.terminal import pixels
from pocket21_tools.hosts.terminal.keyboard import KEYS, handheld_key
from pocket21_tools.hosts.terminal.view import View

FRAME = random.Random(6).randbytes(1024)
LIT = {(x, y) for x in range(128) for y in range(64) if FRAME[y // 8 * 128 + x] >> y % 8 & 1}
# Where Unicode puts each numbered dot in a cell.
DOTS = dict(zip("12374568", [(x, y) for x in (0, 1) for y in range(4)], strict=True))


class Sized(Terminal):
    width = height = 0


def view_of(width, height):
    terminal = Sized("xterm-256color", io.StringIO(), force_styling=True)
    terminal.width, terminal.height = width, height
    return terminal, View(terminal)


def cells(rows):
    return [(x, y, cell) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell != " "]


def test_half_blocks_show_every_pixel():
    halves = {"▀": [0], "▄": [1], "█": [0, 1]}
    rows = pixels.half_blocks(FRAME)
    assert {(x, 2 * y + half) for x, y, cell in cells(rows) for half in halves[cell]} == LIT


def test_braille_shows_every_pixel():
    dots = {
        (2 * x + DOTS[dot][0], 4 * y + DOTS[dot][1])
        for x, y, cell in cells(pixels.braille(FRAME))
        for dot in unicodedata.name(cell).split("-")[1]
    }
    assert dots == LIT


@pytest.mark.parametrize(
    ("width", "height", "draw"),
    [(130, 36, pixels.half_blocks), (200, 35, pixels.braille), (66, 20, pixels.braille)],
)
def test_the_largest_form_that_fits_is_used(width, height, draw):
    _, view = view_of(width, height)
    output = view.update(FRAME, 255, "")
    assert all(row in output for row in draw(FRAME))
    assert "quit" in output


def test_it_says_when_the_terminal_is_too_small_and_follows_a_resize():
    terminal, view = view_of(65, 24)
    assert "too small: it is 65x24" in view.update(FRAME, 255, "")
    assert view.update(FRAME, 255, "") == ""
    terminal.width = 80
    assert pixels.braille(FRAME)[0] in view.update(FRAME, 255, "")


def test_every_key_can_be_typed():
    assert set(KEYS.values()) == set(range(16))
    assert handheld_key("Y", None) == keys.YES
    assert handheld_key("\x7f", "KEY_BACKSPACE") == keys.CLEAR
    assert handheld_key("0", None) == 0
    assert handheld_key("\x1b[A", "KEY_UP") is handheld_key("", None) is None
