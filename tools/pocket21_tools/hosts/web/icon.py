"""The icon for a browser's tab and a phone's home screen."""

import io

from PIL import Image

SIZES = (192, 512)
_FELT, _IVORY = "#23795a", "#f3ecd9"
_DIGITS = (
    "######..###.",
    "######..###.",
    "....##...##.",
    "....##...##.",
    "######...##.",
    "######...##.",
    "##.......##.",
    "##.......##.",
    "######..####",
    "######..####",
)
_DOTS_ACROSS = 20  # This margin keeps the digits whole when a phone crops the icon to a circle.


def icon_png(size: int) -> bytes:
    dot = size // _DOTS_ACROSS
    left, top = (size - dot * len(_DIGITS[0])) // 2, (size - dot * len(_DIGITS)) // 2
    image = Image.new("RGB", (size, size), _FELT)
    for row, line in enumerate(_DIGITS):
        for column, mark in enumerate(line):
            if mark == "#":
                x, y = left + dot * column, top + dot * row
                image.paste(_IVORY, (x, y, x + dot, y + dot))
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()
