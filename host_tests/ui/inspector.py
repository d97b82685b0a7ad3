"""Watches the rasterizer for anything clipped, overdrawn, too small, unknown or across row 16."""

import sys
from functools import cache

from pocket21.ui import canvas, glyphs, raster_plain


def bitmap(frame):
    return int.from_bytes(frame, "little")


def column_bits(font, text):
    frame = bytearray(1024)
    raster_plain.letter(frame, font, text, 0, 0, 1)
    bits = 0
    for x in range(128):
        bits |= frame[x] | frame[128 + x] << 8
    return bits


def inked_rows(font, text):
    return column_bits(font, text).bit_length()


@cache
def letter_height(font):
    return column_bits(font, "A8").bit_count()


def watch(monkeypatch):
    lettered = {}  # by frame: the pixels that glyphs hold

    def letter(frame, font, text, x, y, ink):
        stand_in = raster_plain._glyph(font, 0)
        for character in text:
            lacking = raster_plain._glyph(font, ord(character)) == stand_in
            assert not lacking or character in "?0AS" + "B" * (font is glyphs.MARK), (
                f"no {character!r} for {text!r}"
            )
        width = raster_plain.measure(font, text)
        assert x >= 0 and x + width <= 128, f"{text!r} is off the side"
        rows = inked_rows(font, text)
        assert y >= 0 and y + rows <= 64, f"{text!r} is off the top or bottom"
        assert not y < 16 < y + rows, f"{text!r} lies across row 16"
        needless = font is glyphs.SMALL and sys._getframe(3).f_code.co_name == "draw_keypad"
        picture = font in (glyphs.CARD_SMALL, glyphs.SUITS_WIDE) and text in "SHDCZ"
        assert letter_height(font) >= 7 or picture or needless, f"{text!r} is too small to read"
        alone = bytearray(1024)
        raster_plain.letter(alone, font, text, x, y, 1)
        inked = bitmap(alone)
        beside = inked | inked << 8 | inked >> 8 if x and x + width < 128 else inked
        under = bitmap(frame) & beside if ink else ~bitmap(frame) & inked
        assert not under, f"{text!r} touches something"
        lettered[id(frame)] = lettered.get(id(frame), 0) | inked
        return raster_plain.letter(frame, font, text, x, y, ink)

    def fill(frame, x, y, width, height, ink):
        assert x >= 0 and y >= 0 and x + width <= 128 and y + height <= 64, "a box is clipped"
        alone = bytearray(1024)
        raster_plain.fill(alone, x, y, width, height, 1)
        held = lettered.get(id(frame), 0)
        assert not ink or not held & bitmap(alone), "a box covers text"
        lettered[id(frame)] = held & ~bitmap(alone)
        raster_plain.fill(frame, x, y, width, height, ink)

    monkeypatch.setattr(canvas, "letter", letter)
    monkeypatch.setattr(canvas, "fill", fill)
