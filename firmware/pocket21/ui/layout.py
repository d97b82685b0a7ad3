"""Where things stand on the 128x64 screen, and the pieces that every screen is made of.

    TOP      rows  0-15   a title, or the dealer; two-colour panels show it in another colour
    BODY     rows 16-55   five lines
    FOOTER   rows 57-63   the keys

At a table the felt ends at HINT, the body's last line, and the footer holds the question.
"""

from ..compat import const
from .canvas import Canvas, measure
from .glyphs import BOLD, TEXT
from .text import wrap

WIDTH = const(128)
HEIGHT = const(64)
CENTRE = const(64)
LINE = const(8)
BAND = const(16)

TOP = const(0)
BODY = const(16)
BODY_LINES = const(5)
HINT = const(48)
FOOTER = const(57)

_TITLE = const(3)
RULE = const(12)  # the dotted line under a title


def line_y(line: int) -> int:
    """Of the body's lines, from 0."""
    return BODY + LINE * line


def first_that_fits(room: int, *texts: str) -> str:
    """Or else the last."""
    for text in texts:
        if measure(TEXT, text) <= room:
            break
    return text


def bold_if_it_fits(room: int, text: str) -> bytes:
    return BOLD if measure(BOLD, text) <= room else TEXT


def draw_title(canvas: Canvas, title: str, height: int = HEIGHT) -> None:
    """Starts a picture."""
    canvas.region(TOP, height, None)
    room = min(canvas.room(TOP), canvas.room(LINE))
    canvas.write(0, _TITLE, title, bold_if_it_fits(room, title))
    canvas.fill(0, RULE, canvas.room(LINE), 1, 2)


def draw_line(canvas: Canvas, y: int, line: str) -> None:
    """A tab leads a value, set to the right. `|` follows a key."""
    if "|" in line:
        key, meaning = line.split("|")
        canvas.write(0, y, key, BOLD)
        canvas.write(35 if len(key) > 1 else 10, y, meaning)
    elif "\t" in line:
        label, value = line.split("\t")
        canvas.write(0, y, label)
        canvas.right(WIDTH, y, value)
    elif line:
        canvas.write(0, y, line)


def draw_prose(canvas: Canvas, prose: str) -> None:
    """Fills the body: with wrapped text, or if it has tabs or keys, with its lines as they are."""
    lines = prose.split("\n") if "\t" in prose or "|" in prose else wrap(prose)[:BODY_LINES]
    for index, line in enumerate(lines):
        draw_line(canvas, line_y(index), line)


def draw_meter(canvas: Canvas, x: int, y: int, width: int, part: int, whole: int) -> None:
    done = width * min(part, whole) // whole
    canvas.fill(x + done, y + 1, width - done, 1, 2)
    canvas.fill(x, y, done, 3)


def draw_footer(canvas: Canvas, *legend: str, note: str = "") -> None:
    """Keys, each followed by its meaning. The note stands on the right, if there is room."""
    x = canvas.keys(0, FOOTER, *legend)
    if note and measure(TEXT, note) <= WIDTH - x + 2:
        canvas.right(WIDTH, FOOTER, note)
