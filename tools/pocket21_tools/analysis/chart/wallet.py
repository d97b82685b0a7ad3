"""The strategy card at the size of a credit card: front and back side by side, to be folded."""

from math import ceil
from textwrap import wrap

from PIL import Image

from pocket21.blackjack.rules import Rules
from pocket21.course.index_plays import taught_plays
from pocket21.strategy.book import UP_CARDS, card_name
from pocket21.strategy.indices import plays_of

from ...errors import UserError
from ..ramps import Ramp, signed
from ..sheet import DPI, FELT, GREY, INK, WIDTH, Sheet, wrap_list
from ..slices import finish
from .card import COLOURS, Card, IndexLine, Row, footnote, index_line, strategy_card

MM = DPI / 25.4
CARD_WIDTH, CARD_HEIGHT = 85.6 * MM, 54 * MM
FOLD, TOP = WIDTH / 2, 4 * MM
MOST_STEPS = 16

_EDGE = 2.3 * MM  # left blank, for the scissors
_INSIDE = CARD_WIDTH - 2 * _EDGE
_BOTTOM = TOP + CARD_HEIGHT - _EDGE
_SMALL, _LETTERS = 25, 28  # 6 and 6.7 points; nothing is smaller
_LINE = 29
_SMALL_LETTERS_A_LINE = 78


def wallet_picture(rules: Rules, ramp: Ramp) -> Image.Image:
    """At twice the usual resolution, for the sake of the small letters."""
    if len(ramp.steps()) > MOST_STEPS:
        raise UserError(
            f"the card has room for {MOST_STEPS} different bets, and this ramp has more"
        )
    card, sheet = strategy_card(rules), Sheet(round(TOP + CARD_HEIGHT + 10 * MM))
    left, right, bottom = FOLD - CARD_WIDTH, FOLD + CARD_WIDTH, TOP + CARD_HEIGHT
    sheet.line([(left, TOP), (right, TOP), (right, bottom), (left, bottom), (left, TOP)], GREY, 1)
    for y in range(round(TOP), round(bottom), 24):
        sheet.line([(FOLD, y), (FOLD, y + 10)], GREY, 1)
    how = "Print at 100%, cut along the frame and fold on the dashes. Each side is 85.6 by 54 mm."
    sheet.text(FOLD, bottom + 4.5 * MM, how, 32, GREY, "m")
    _front(sheet, left + _EDGE, card)
    _back(sheet, FOLD + _EDGE, card, rules, ramp)
    return sheet.image


def _front(sheet: Sheet, left: float, card: Card) -> None:
    """The title, the first panel and the legend stand on the left, and the others on the right."""
    top, width = TOP + _EDGE, _INSIDE / 2 - 6
    right = left + _INSIDE - width
    first, *others = card.panels.items()
    labels = 13 * max(len(label) for rows in card.panels.values() for label, _ in rows) + 16
    height = min((_BOTTOM - top - 8) / sum(1 + len(rows) for _, rows in others), 38)
    y = top
    for panel in others:
        y = _panel(sheet, right, y, width, labels, height, *panel) + 8

    sheet.text(left, top + 17, card.title, 34, FELT)
    sheet.text(left + width, top + 20, card.edge.replace(":", ""), _SMALL, INK, "r")
    top += 42
    room = _legend(sheet, left, width, card.legend()) - 8 - top
    _panel(sheet, left, top, width, labels, min(room / (1 + len(first[1])), 42), *first)


def _legend(sheet: Sheet, left: float, width: float, meanings: dict[str, str]) -> float:
    """The plain letters share a line, and each other has its own. Returns where it begins."""
    plain = [cell for cell, meaning in meanings.items() if "," not in meaning]
    lines = [plain, *([cell] for cell in meanings if cell not in plain)]
    top = _BOTTOM - len(lines) * _LINE
    for line, cells in enumerate(lines):
        for place, cell in enumerate(cells):
            x, y = left + place * width / 3, top + line * _LINE
            _cell(sheet, x, y, 42, _LINE, cell, COLOURS[cell[0]])
            sheet.text(x + 50, y + _LINE / 2, meanings[cell], _SMALL)
    return top


def _panel(
    sheet: Sheet,
    x: float,
    y: float,
    width: float,
    labels: float,
    height: float,
    title: str,
    rows: list[Row],
) -> float:
    """Returns where it ends."""
    step = (width - labels) / len(UP_CARDS)
    heading = title.removesuffix(" totals"), tuple(map(card_name, UP_CARDS))
    for place, (label, cells) in enumerate([heading, *rows]):
        top = y + place * height
        sheet.text(x + labels - 6, top + height / 2, label, _SMALL, INK if place else FELT, "r")
        for column, cell in enumerate(cells):
            colour = COLOURS[cell[0]] if place else FELT
            _cell(sheet, x + labels + column * step, top, step, height, cell, colour)
    return y + (1 + len(rows)) * height


def _back(sheet: Sheet, left: float, card: Card, rules: Rules, ramp: Ramp) -> None:
    top = TOP + _EDGE
    caption = wrap_list(card.rules, _SMALL_LETTERS_A_LINE)
    bottom = _BOTTOM - len(caption) * _LINE
    _small_print(sheet, left, bottom, caption)
    sheet.line([(left, bottom - 4), (left + _INSIDE, bottom - 4)], GREY, 1)
    if rules.penetration:
        plays = _taught_lines(rules)
        _plays(sheet, left, _ramp(sheet, left, top, ramp) + 12, bottom - 8, plays)
    else:
        note = f"This table shuffles before every round, so it cannot be counted. {card.note}"
        _small_print(sheet, left, top, wrap(note, _SMALL_LETTERS_A_LINE))


def _taught_lines(rules: Rules) -> list[IndexLine]:
    """By hand, for looking up. The course does not keep which side of an index leaves the card."""
    taught = sorted(finish(taught_plays(rules)), key=lambda at: (at.row, UP_CARDS.index(at.up)))
    return [
        index_line(play)
        for each in taught
        for play in finish(plays_of(rules, each.row, each.up))
        if (play.index, play.above, play.below) == (each.index, each.above, each.below)
    ]


def _ramp(sheet: Sheet, left: float, top: float, ramp: Ramp) -> float:
    """Returns where it ends."""
    steps, labels, height = ramp.steps(), 170, 33
    starts = [count for count, _ in steps[1:]]
    if len(steps) < 7:
        heading, counts = "True count", [f"from {signed(count)}" for count in starts]
        counts.insert(0, f"under {signed(starts[0])}" if starts else "any")
    else:
        heading, counts = "From count", [f"<{starts[0]}", *map(str, starts)]
    width = min((_INSIDE - labels) / len(steps), 150)
    sheet.text(left, top + 0.5 * height, heading, _LETTERS, FELT)
    sheet.text(left, top + 1.5 * height, "Bet, in units", _LETTERS, FELT)
    for place, (count, (_, bet)) in enumerate(zip(counts, steps, strict=True)):
        x = left + labels + place * width
        _cell(sheet, x, top, width, height, count, FELT)
        _cell(sheet, x, top + height, width, height, ramp.in_units(bet), COLOURS["H"])
    return top + 2 * height


def _plays(sheet: Sheet, left: float, top: float, bottom: float, plays: list[IndexLine]) -> None:
    note = ["Hi-Lo: 2-6 count +1, tens and aces -1. Divide by the decks left; round down."]
    note += wrap(footnote(plays), _SMALL_LETTERS_A_LINE)
    bottom -= len(note) * _LINE
    _small_print(sheet, left, bottom, note)
    rows = ceil(len(plays) / 2)
    height = min((bottom - 4 - top) / rows, 40)
    for place, play in enumerate(plays):
        x, y = left + place // rows * _INSIDE / 2, top + place % rows * height
        sheet.text(x + 150, y + height / 2, play.hand, _LETTERS, align="r")
        sheet.box(x + 161, y + 1, _INSIDE / 2 - 162, height - 2, COLOURS[play.letter])
        sheet.text(x + 170, y + height / 2, play.play, _LETTERS)


def _cell(
    sheet: Sheet, x: float, y: float, width: float, height: float, text: str, colour: str
) -> None:
    sheet.box(x + 1, y + 1, width - 2, height - 2, colour)
    size = _SMALL if 17 * len(text) > width - 2 else _LETTERS
    sheet.text(x + width / 2, y + height / 2, text, size, "white" if colour == FELT else INK, "m")


def _small_print(sheet: Sheet, left: float, top: float, lines: list[str]) -> None:
    for place, line in enumerate(lines):
        sheet.text(left, top + (place + 0.5) * _LINE, line, _SMALL)
