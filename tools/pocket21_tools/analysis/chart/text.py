"""The strategy card in a terminal. The letters say everything; colour only helps."""

from rich.columns import Columns
from rich.console import Group
from rich.text import Text

from pocket21.strategy.book import UP_CARDS, card_name

from .card import COLOURS, Card, IndexList, Row


def card_text(card: Card) -> Group:
    width = max(len(label) for rows in card.panels.values() for label, _ in rows)
    panels = [_panel(title, rows, width) for title, rows in card.panels.items()]
    legend = [_cell(cell) + Text(f" {meaning}") for cell, meaning in card.legend().items()]
    return Group(
        Text(f"{card.title}: strategy for a fresh shoe", "bold"),
        Columns(card.rules.split(", "), padding=(0, 3)),
        Text(f"{card.edge} of the bet, with perfect play"),
        Text(),
        Columns(panels, padding=(1, 3)),
        Text(),
        Columns(legend, padding=(0, 2)),
        Text(f"Your hand is on the left, the dealer's card on top.\n{card.note}"),
        *map(_index_list, card.index_lists),
    )


def _index_list(plays: IndexList) -> Group:
    lines = [
        Text.assemble(f"{line.hand:>10} ", _coloured(f"{line.play:25}", line.letter))
        + (f" {line.worth}" if line.worth else "")
        for line in plays.lines
    ]
    title = Text.assemble((f"\n{plays.title}\n", "bold"), plays.note and plays.note + "\n")
    return Group(title, Columns(lines, padding=(0, 2), column_first=True))


def _panel(title: str, rows: list[Row], width: int) -> Text:
    heading = " " * (width + 1) + "".join(f"{card_name(up):>2} " for up in UP_CARDS)
    lines = [Text(title, "bold"), Text(heading, "bold")]
    lines += [Text.assemble(f"{label:>{width}} ", *map(_cell, cells)) for label, cells in rows]
    return Text("\n", no_wrap=True).join(lines)


def _cell(cell: str) -> Text:
    return _coloured(f"{cell:2}", cell[0])


def _coloured(text: str, letter: str) -> Text:
    return Text.assemble((f" {text}", f"#000000 on {COLOURS[letter]}"))
