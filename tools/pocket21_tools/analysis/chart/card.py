"""The strategy card as it is printed. Its cells and index plays are the firmware's own."""

from dataclasses import dataclass, replace
from itertools import groupby

from pocket21.blackjack.question import ACCEPT, CHOICE_NAMES, STAND, SURRENDER
from pocket21.blackjack.rules import Rules
from pocket21.blackjack.tables import TABLES, table_settings
from pocket21.strategy import book, indices
from pocket21.strategy.book import UP_CARDS, card_name
from pocket21.strategy.coach.edge import rounding_loss
from pocket21.strategy.count import SPREAD
from pocket21.strategy.indices import INSURANCE, IndexPlay

from ..caption import describe, resplits_aces
from ..computed_edge import computed_edge
from ..slices import finish

BEST_PLAYS = 24  # so many index plays are worth learning, and the others gain very little
LETTERS = {choice: book.LETTERS[choice] for choice in range(STAND, SURRENDER + 1)}
MEANINGS = {
    "H": "hit",
    "S": "stand",
    "D": "double, else hit",
    "Ds": "double, else stand",
    "P": "split",
    "R": "surrender, else hit",
    "Rs": "surrender, else stand",
    "Rp": "surrender, else split",
}
# By a cell's first letter. Pale enough for black text, and different in grey too.
COLOURS = {"H": "#f4f1ea", "S": "#f6cf57", "D": "#6cc391", "P": "#9cc7f2", "R": "#ee8a7c"}
COLOURS["I"] = "#cdb4e8"  # insurance, among the index plays

# A label and the cell for each of UP_CARDS.
Row = tuple[str, tuple[str, ...]]


@dataclass(frozen=True)
class IndexLine:
    """One index play in words: `16 v 10`, `stand at +1 or more`, `$0.14`."""

    hand: str
    letter: str
    play: str
    worth: str


@dataclass(frozen=True)
class IndexList:
    title: str
    note: str
    lines: list[IndexLine]


@dataclass(frozen=True)
class Card:
    title: str
    rules: str
    panels: dict[str, list[Row]]
    note: str
    edge: str
    index_lists: tuple[IndexList, ...] = ()

    def legend(self) -> dict[str, str]:
        used = {cell for rows in self.panels.values() for _, cells in rows for cell in cells}
        return {cell: meaning for cell, meaning in MEANINGS.items() if cell in used}


def strategy_card(rules: Rules, with_indices: bool = False, all_indices: bool = False) -> Card:
    panels: dict[str, list[Row]] = {}
    for group, rows in groupby(book.rows(rules), lambda row: row & ~book.TOTAL):
        panels.setdefault(_panel_name(rules, group), []).extend(_runs(rules, group, list(rows)))
    card = Card(_title(rules), describe(rules), panels, _note(rules), _edge(rules))
    if not with_indices:
        return card
    note = card.note.replace("Never", "Unless you count, never")
    return replace(card, note=note, index_lists=_index_lists(rules)[: 1 + all_indices])


def index_plays(rules: Rules) -> list[IndexPlay]:
    """In the order of the card, after insurance."""
    cells = [(INSURANCE, 1)] + [(row, up) for row in book.rows(rules) for up in UP_CARDS]
    return [play for row, up in cells for play in finish(indices.plays_of(rules, row, up))]


def _title(rules: Rules) -> str:
    """The ready-made table that plays like this one, if there is any."""
    if rules.vegas:
        return "Las Vegas 1978"
    for name, label, _ in TABLES:
        if describe(Rules(rules.game, table_settings(name))) == describe(rules):
            return label
    return "Casino"


def _panel_name(rules: Rules, group: int) -> str:
    if rules.five_cards_win:
        return f"{('Two', 'Three', 'Four')[book.row_size(group) - 2]} cards"
    return {book.HARD: "Hard totals", book.SOFT: "Soft totals", book.PAIR: "Pairs"}[group]


def _runs(rules: Rules, group: int, rows: list[int]) -> list[Row]:
    """A line for each row, or for a run of totals that are played alike."""
    cells = {row: tuple(finish(book.cell(rules, row, up)) for up in UP_CARDS) for row in rows}
    if group == book.PAIR:
        return [(book.row_name(row), cells[row]) for row in rows]
    soft = group & book.SOFT
    lines = []
    for line, run in groupby(rows, cells.__getitem__):
        low, *others = (row - group for row in run)
        label = f"{low}-{others[-1]}" if others else str(low)
        if others and group + others[-1] == rows[-1] and not soft:
            label = f"{low}+"
        lines.append((f"soft {label}" if soft and rules.five_cards_win else label, line))
    return lines


def _note(rules: Rules) -> str:
    if rules.double_by_offer:
        return "Accept the double only where it says D or Ds. " * bool(rules.double_offer) + (
            "Never take insurance."
        )
    return (
        "Go by the total with three cards or more, and where it says P but you cannot split "
        "(then hit 2,2 and A,A). "
        + "Split aces again whenever you may. " * resplits_aces(rules)
        + f"Never take insurance{' or even money' * rules.even_money}."
        + f" The edge is for a bet of ${rules.table_min:,}, whose 6:5 payout is rounded down."
        * bool(rounding_loss(rules, rules.min_bet))
    )


def _edge(rules: Rules) -> str:
    result = computed_edge(rules)
    side = "Your edge" if result > 0 else "House edge"
    return f"{side}: {abs(result):.2%}"


def _index_lists(rules: Rules) -> tuple[IndexList, IndexList]:
    plays = index_plays(rules)
    best = sorted(plays, key=lambda play: -play.worth)[:BEST_PLAYS]
    share = sum(play.worth for play in best) / (sum(play.worth for play in plays) or 1)
    top_bet = min(SPREAD * rules.table_min, rules.table_max)
    note = (
        "Leave the card at these Hi-Lo true counts, rounded down. Beside each play is roughly what "
        f"it gains in 100 rounds, with bets of ${rules.table_min:,} to ${top_bet:,}."
    )
    if share:
        note += f" These {len(best)} plays gain {share:.0%} as much as all {len(plays)} do."
    worth = [index_line(play, f"${play.worth * rules.table_min / 10_000:.2f}") for play in best]
    others = [index_line(play) for play in plays if play not in best]
    return (
        IndexList("Index plays worth learning", f"{note} {footnote(worth)}".strip(), worth),
        IndexList("The others", "" if footnote(worth) else footnote(others), others),
    )


def footnote(lines: list[IndexLine]) -> str:
    marked = any(line.play.endswith("*") for line in lines)
    return "A * marks a play for a hand that cannot surrender or double." * marked


def index_line(play: IndexPlay, worth: str = "") -> IndexLine:
    choice = play.above if play.rising else play.below
    count = play.index if play.rising else play.index - 1
    when = f"at {f'{count:+}' if count else 0} or {'more' if play.rising else 'less'}"
    if choice == ACCEPT:
        return IndexLine("Any v A", "I", f"insure {when}", worth)
    hand = f"{book.row_name(play.row)} v {card_name(play.up)}"
    words = f"{CHOICE_NAMES[choice]} {when}{'*' * play.fallback}"
    return IndexLine(hand, LETTERS[choice], words, worth)
