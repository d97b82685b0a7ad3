"""What a simulated counter knows: which cell to play at each true count, and how to judge it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from pocket21.blackjack.question import DOUBLE, HIT, SPLIT, STAND, SURRENDER
from pocket21.blackjack.rules import Rules
from pocket21.course.index_plays import taught_plays
from pocket21.course.true_counts import half_decks
from pocket21.strategy import book
from pocket21.strategy.indices import COUNTS, INSURANCE, IndexPlay, cells_by_count

from ..slices import finish

# By up card and row, the cell at each of COUNTS.
Playbook = dict[int, dict[int, list[str]]]

_WITH_EVERY_CHOICE = (HIT, STAND, DOUBLE, SPLIT, SURRENDER)
_WITH_NO_DOUBLE_OR_SURRENDER = (HIT, STAND, SPLIT)


@dataclass(frozen=True)
class Player:
    about: str
    cells: Playbook
    judged: Sequence[int]  # for each number of cards unseen, how many the player takes them for


def course_player(rules: Rules) -> Player:
    plays = finish(taught_plays(rules))
    judged = [26 * half_decks(unseen) for unseen in range(52 * rules.decks + 1)]
    about = f"the course's {len(plays)} index plays, decks judged to the nearest half"
    return Player(about, playbook_of(rules, plays), judged)


def perfect_player(rules: Rules) -> Player:
    cells = {
        up: {row: finish(cells_by_count(rules, row, up)) for row in book.rows(rules)}
        for up in book.UP_CARDS
    }
    cells[1][INSURANCE] = finish(cells_by_count(rules, INSURANCE, 1))
    return Player("every index play, the exact true count", cells, range(52 * rules.decks + 1))


def playbook_of(rules: Rules, plays: list[IndexPlay]) -> Playbook:
    """The card, changed by these plays and no others."""
    changes = defaultdict(list)
    for play in sorted(plays, key=lambda play: (play.index, play.fallback)):
        changes[play.row, play.up].append(play)
    cells: Playbook = defaultdict(dict)
    for row in book.rows(rules):
        for up in book.UP_CARDS:
            printed = finish(book.cell(rules, row, up))
            cells[up][row] = [_changed(printed, changes[row, up], count) for count in COUNTS]
    insures = changes[INSURANCE, 1]
    cells[1][INSURANCE] = ["NY"[any(count >= play.index for play in insures)] for count in COUNTS]
    return dict(cells)


def _changed(printed: str, plays: list[IndexPlay], count: int) -> str:
    def follow(choices: Sequence[int]) -> int:
        choice = book.read(printed, choices)
        known = [play for play in plays if {play.above, play.below} <= set(choices)]
        for play in known:  # one change can lead to the next, upward or downward
            if count >= play.index and choice == play.below:
                choice = play.above
        for play in sorted(known, key=lambda play: -play.index):
            if count < play.index and choice == play.above:
                choice = play.below
        return choice

    first, fallback = follow(_WITH_EVERY_CHOICE), follow(_WITH_NO_DOUBLE_OR_SURRENDER)
    has_small_letter = first in (DOUBLE, SURRENDER) and fallback != HIT
    return book.LETTERS[first] + book.LETTERS[fallback].lower() * has_small_letter
