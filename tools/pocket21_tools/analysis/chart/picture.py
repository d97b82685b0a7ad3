"""The strategy card as a picture to print."""

from math import ceil
from textwrap import wrap

from PIL import Image

from pocket21.strategy.book import UP_CARDS, card_name

from ..sheet import BANNER, FELT, GREY, LINE, MARGIN, PROSE_LETTERS, WIDTH, Sheet
from .card import COLOURS, Card, IndexList, Row

GAP = 36
ROW = 56


def card_picture(card: Card) -> Image.Image:
    top = BANNER + 60
    bottom = top + (2 + max(map(len, card.panels.values()))) * ROW + 40
    note = f"Your hand is on the left, the dealer's card on top. For a fresh shoe. {card.note}"
    end = bottom + 2 * ROW + LINE * (len(wrap(note, PROSE_LETTERS)) - 1)
    sheet = Sheet(end + sum(map(_list_height, card.index_lists)) + MARGIN)
    sheet.banner(card.title, card.rules, card.edge)

    width = (WIDTH - 2 * MARGIN + GAP) / len(card.panels)
    longest = max(len(label) for rows in card.panels.values() for label, _ in rows)
    for index, (title, rows) in enumerate(card.panels.items()):
        _panel(sheet, MARGIN + index * width, top, width - GAP, 14 * longest + 20, title, rows)

    x: float = MARGIN
    for cell, meaning in card.legend().items():
        _cell(sheet, x, bottom, ROW, cell)
        x += ROW + 10 + sheet.text(x + ROW + 10, bottom + ROW / 2, meaning, 25) + 26
    sheet.prose(bottom + 1.7 * ROW, note)
    for plays in card.index_lists:
        _index_list(sheet, end, plays)
        end += _list_height(plays)
    return sheet.finished()


def _list_shape(plays: IndexList) -> tuple[int, int]:
    """Its columns and rows. Lines without a worth are narrower."""
    columns = 3 if any(line.worth for line in plays.lines) else 4
    return columns, ceil(len(plays.lines) / columns)


def _list_height(plays: IndexList) -> int:
    return 100 + LINE * (len(wrap(plays.note, PROSE_LETTERS)) + _list_shape(plays)[1])


def _index_list(sheet: Sheet, top: int, plays: IndexList) -> None:
    columns, rows = _list_shape(plays)
    sheet.text(MARGIN, top + 50, plays.title, 38, FELT)
    sheet.prose(top + 100, plays.note)
    top += _list_height(plays) - rows * LINE
    for place, line in enumerate(plays.lines):
        x = MARGIN + place // rows * (WIDTH - 2 * MARGIN) / columns
        y = top + (place % rows + 0.5) * LINE
        sheet.text(x + 150, y, line.hand, 27, align="r")
        sheet.box(x + 162, y - LINE / 2 + 2, 330, LINE - 4, COLOURS[line.letter])
        sheet.text(x + 174, y, line.play, 27)
        sheet.text(x + 506, y, line.worth, 27, GREY)


def _panel(
    sheet: Sheet, x: float, y: float, width: float, labels: int, title: str, rows: list[Row]
) -> None:
    step = (width - labels) / len(UP_CARDS)
    left = x + labels
    sheet.text(left + 2, y + ROW / 2 - 4, title, 38, FELT)
    sheet.box(left + 2, y + ROW + 4, width - labels - 4, ROW - 6, FELT)
    for column, up in enumerate(UP_CARDS):
        sheet.text(left + (column + 0.5) * step, y + 1.5 * ROW, card_name(up), 30, "white", "m")
    for line, (label, cells) in enumerate(rows, 2):
        sheet.text(left - 10, y + (line + 0.5) * ROW, label, 28, align="r")
        for column, cell in enumerate(cells):
            _cell(sheet, left + column * step, y + line * ROW, step, cell)


def _cell(sheet: Sheet, x: float, y: float, width: float, cell: str) -> None:
    sheet.box(x + 2, y + 2, width - 4, ROW - 4, COLOURS[cell[0]])
    sheet.text(x + width / 2, y + ROW / 2, cell, 30, align="m")
