"""The manual: contents, and under each heading a few pages of at most five lines."""

from ....blackjack import rules
from ....keys import YES
from ...activity import open_activity
from ...canvas import Canvas
from ...layout import BODY_LINES, draw_footer, draw_line, draw_title, line_y
from ...pages import Pager, draw_page_keys
from ..placard import remarks
from .explanations import AT_PROMPT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ....blackjack.table import Table
    from ...pages import Page
    from ...session import Session

    Topic = tuple[str, Sequence[Page]]

KEYS = (
    ("THE AIM", "Get closer to 21 than the dealer, but never over. J, Q and K count 10, an ace 11"
     " or 1. The dealer must draw until reaching 17."),
    ("KEYS", "YES|hit, or accept\nNO|stand, or decline\nENTER|bet, or bet again\n"
     "CLEAR|erase, or close\nRESET|to SELECT GAME"),
    ("ON THE TABLE", "W won, L lost, T tie,\nB bust, S surrendered,\nBJ blackjack, 2X doubled,\n"
     "INS insurance.\nA card marked T is a ten."),
    ("GOOD TO KNOW", "Switch off at any time: ENTER continues the hand. HELP asks the coach in a"
     " hand, and gives a receipt after it."),
)  # fmt: skip

_WORDS = (
    ("WORDS", "HIT: take another card.\nSTAND: take no more.\nBUST: go over 21, and lose.\n"
     "BLACKJACK: 21 in the first two cards."),
    ("WORDS", "SOFT: a hand with an ace that counts 11.\nHARD: any other hand.\n"
     "SHOE: the shuffled decks that cards are dealt from."),
    ("WORDS", "DOUBLE: twice the bet, for just one more card.\n"
     "SPLIT: play a pair as two hands, with a bet on each."),
    ("WORDS", "SURRENDER: give up, and get half your bet back.\n"
     "INSURANCE: a side bet that the dealer has blackjack."),
    ("WORDS", "HOLE CARD: a dealer's card that lies face down.\n"
     "EDGE: what a perfect player wins (+) or loses (-) of each bet, on average."),
)  # fmt: skip

VEGAS = (
    ("1978 RULES", "Blackjack pays 2 to 1. So do five cards without a bust, whatever the dealer"
     " holds. No split, no surrender."),
    ("1978 RULES", "Now and then you may double the bet for just one card. Insurance is half the"
     " bet and pays 2 to 1. Under $1, the game is over."),
)  # fmt: skip

CASINO = (
    ("CASINO KEYS", "At HIT?, beside YES and NO:\n1|Double, for one card\n2|Split a pair into hands"
     "\n3|Surrender half the bet"),
    AT_PROMPT["insurance"],
    AT_PROMPT["even_money"],
    AT_PROMPT["cash_desk"],
)  # fmt: skip

COACH = (
    ("THE COACH", "Each % is what that choice wins or loses on average, as a share of the bet, with"
     " the cards that are left."),
    ("THE COACH", "A choice that you make after HELP is left out of your statistics."),
)  # fmt: skip


class Manual(Pager):
    """The first page is the contents. There a digit jumps to its topic."""

    def __init__(self, session: "Session", game: int) -> None:
        """It has the rules of `game`, or with 0 those of both games."""
        super().__init__(session, ())
        self._offers_lesson = not game
        topics: list[Topic] = [("How to play", KEYS), ("Words", _WORDS)]
        if game != rules.CASINO:
            topics.append(("1978 rules", VEGAS))
        if game != rules.VEGAS:
            topics.append(("Casino rules", CASINO))
        if self.table:
            topics += [("This table", _about(self.table)), ("The coach", COACH)]
        self._topics = topics
        self._trail: list[int] = []  # the pages that led to this one
        self.pages = [self._draw_contents] + [page for _, pages in topics for page in pages]

    def press(self, key: int) -> None:
        if key == 0 and self._trail:
            self.index = self._trail.pop()
        elif key == 0 and self.table:
            self.close()
            self.back.help()
        elif 0 < key <= len(self._topics) and not self.index:
            self.turn_to(1 + sum([len(pages) for _, pages in self._topics[: key - 1]]))
        elif key == YES and self._offers_lesson and not self.index:
            self.close()
            open_activity(self.session, "lesson")
        else:
            super().press(key)

    def turn_to(self, index: int) -> None:
        self._trail = self._trail[-len(self.pages) :] + [self.index]
        super().turn_to(index)

    def draw_footer(self, canvas: Canvas) -> None:
        if self.index:
            draw_page_keys(canvas, self.index, len(self.pages) - 1, True)
        else:
            draw_footer(canvas, "CLEAR", "CLOSE", "HELP", "READ ALL")

    def _draw_contents(self, canvas: Canvas) -> None:
        draw_title(canvas, "HELP")
        for index, (label, _) in enumerate(self._topics):
            draw_line(canvas, line_y(index), "%d|%s" % (index + 1, label))
        if self._offers_lesson:
            canvas.keys(0, line_y(BODY_LINES - 1), "YES", "A first lesson")


def house_rules(table: "Table", page: int = 0) -> "tuple[str, str]":
    """A page of the rules that the table was started with. Past the last one, it is empty."""
    settings = rules.rules_of(table.rules.game)[page * BODY_LINES : (page + 1) * BODY_LINES]
    rows = [rule.label + "\t" + rule.spell_in(table.rules.settings) for rule in settings]
    return "THIS TABLE", "\n".join(rows)


def _about(table: "Table") -> "list[Page]":
    pages: list[Page] = []
    while (page := house_rules(table, len(pages)))[1]:
        pages.append(page)
    return pages + [("AN UNUSUAL RULE", reason) for _, reason in remarks(table.rules)]
