"""Lays the display and the key legend out in the terminal, in the largest form that fits."""

import os
import textwrap
from collections.abc import Callable

from blessed import Terminal

from . import pixels
from .keyboard import LEGEND

LARGE = (130, 36)  # columns and rows, with border and legend
SMALL = (66, 20)
DIM_BELOW = 24  # contrast


class View:
    def __init__(self, terminal: Terminal, title: str = "POCKET21") -> None:
        self._terminal = terminal
        self._title = title
        self._state: object = None
        self._size = (0, 0)
        self._lines: list[str] = []

    def update(self, frame: bytes, contrast: int, note: str, words: tuple[str, ...] = ()) -> str:
        """What to print to bring the terminal up to date: only the rows that changed.

        `note` goes in the lower border. Any `words` take the place of the frame.
        """
        terminal = self._terminal
        size = (terminal.width, terminal.height)
        state = (frame, contrast, note, words, size)
        if state == self._state:
            return ""
        self._state = state
        output = ""
        if size != self._size:
            self._size, self._lines = size, []
            output = terminal.home + terminal.clear
        lines = self._lay_out(frame, contrast, note, words)
        top = (terminal.height - len(lines)) // 2
        for row, line in enumerate(lines):
            if self._lines[row : row + 1] != [line]:
                left = (terminal.width - terminal.length(line)) // 2
                output += terminal.move_xy(0, top + row) + terminal.clear_eol + " " * left + line
        self._lines = lines
        return output

    def _lay_out(self, frame: bytes, contrast: int, note: str, words: tuple[str, ...]) -> list[str]:
        terminal = self._terminal
        width, height = self._size
        if width < SMALL[0] or height < SMALL[1]:
            message = (
                f"This terminal is too small: it is {width}x{height}, and Pocket21 needs "
                f"{SMALL[0]}x{SMALL[1]}. Enlarge the window, or press Q to quit."
            )
            return textwrap.wrap(message, max(width - 1, 1))[:height]
        large = width >= LARGE[0] and height >= LARGE[1]
        rows = pixels.half_blocks(frame) if large else pixels.braille(frame)
        if not (note or large):
            note = f"sharper in a window of {LARGE[0]}x{LARGE[1]}"
        glass: Callable[[str], str]
        edge: Callable[[str], str]
        glass = terminal.white_on_black if contrast < DIM_BELOW else terminal.bright_white_on_black
        edge = terminal.bright_black
        if os.environ.get("NO_COLOR"):
            glass = edge = str
        inside = len(rows[0])
        if words:
            top = (len(rows) - len(words)) // 2
            rows = [" " * inside] * len(rows)
            rows[top : top + len(words)] = [line.center(inside) for line in words]
        return [
            edge("╭" + f" {self._title} ".center(inside, "─") + "╮"),
            *(edge("│") + glass(row) + edge("│") for row in rows),
            edge("╰" + (f" {note} " if note else "").center(inside, "─") + "╯"),
            *(
                "   ".join(f"{terminal.reverse(f' {key} ')} {meaning}" for key, meaning in row)
                for row in LEGEND
            ),
        ]
