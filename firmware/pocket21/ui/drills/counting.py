"""The counting drill: cards flash by, and the player types the Hi-Lo count."""

from ...course.flashes import LEVELS, SHOE, TABLES, Flashes, level_reached, score_count
from ...course.skills import COUNTING
from ...keys import CLEAR
from ...strategy.count import count_of
from .. import tunes
from ..canvas import Canvas
from ..glyphs import BOLD
from ..layout import (
    BODY,
    CENTRE,
    FOOTER,
    WIDTH,
    draw_line,
    draw_prose,
    draw_title,
    line_y,
)
from ..screen import NEVER
from ..table.hands import FACE_DOWN, LARGE, MEDIUM, draw_card
from ..text import signed
from .count_entry import CountEntry
from .drill import NOVICE, Drill

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..pages import Page
    from ..session import Session

_TITLES = ("SINGLE CARDS", "PAIRS", "WHOLE TABLES", "A WHOLE SHOE")
_READY_MS = 1000
_SEATS = ((52, 17), (0, 35), (46, 38), (92, 35))  # the dealer's first
_VALUES = "2-6: +1   7-9: 0   10-A: -1"
_REVIEWED = 7  # cards on a page


class CountingDrill(Drill):
    name = "counting"
    skill = COUNTING

    def __init__(self, session: "Session") -> None:
        super().__init__(session)
        self._entry = CountEntry(session, self._check)
        self._start()
        self.deal()

    def _start(self) -> None:
        chosen = self.session.settings["drill_cards"]
        level = LEVELS.index(chosen) if chosen in LEVELS else level_reached(self.progress)
        self._flashes = Flashes(self.generator, self.rules, level)
        self._guarded = self._leaving = False  # whether CLEAR must come twice, and has come once

    def deal(self) -> None:
        if self._flashes.finished():
            self._start()
        self._flashes.go_on()
        self._flashing = True
        self._left_ms = _READY_MS

    def watched(self) -> bool:
        return self._flashing

    def wait_ms(self) -> int:
        return self._left_ms if self._flashing else NEVER

    def tick(self, elapsed_ms: int) -> bool:
        super().tick(elapsed_ms)
        if not self._flashing:
            return False
        self._left_ms -= elapsed_ms
        if self._left_ms > 0:
            return False
        session = self.session
        cards = self._flashes.flash()
        # Each further card in view adds half the time of a single one. Time that was lost in a
        # stall is not made up, or cards would be graded that nobody saw.
        self._left_ms = session.settings["drill_ms"] * (cards + 1) // 2
        if cards:
            session.play(tunes.CARD)
        else:
            self._flashing, self._guarded = False, True
            session.pace.ask()
        return True

    def takes_early(self, key: int) -> bool:
        return self.right is None and self._entry.takes_early(key)

    def press(self, key: int) -> None:
        self._leaving = self._leaving and key == CLEAR
        super().press(key)

    def close(self) -> None:
        """One CLEAR too many, after erasing or after HELP, must not throw the round away."""
        if self._guarded and not self._leaving:
            self._leaving = True
            self.session.pace.ask()
        else:
            super().close()

    def answer(self, key: int) -> bool:
        return not self._flashing and self._entry.press(key)

    def _check(self, count: int) -> None:
        self._reached = level_reached(self.progress)
        self._guarded = not self._flashes.finished()
        self.conclude(count == self._flashes.count())

    def score(self, right: bool) -> None:
        score_count(self.progress, self._flashes.level, right)

    def help(self) -> None:
        self._guarded = self._guarded or self._flashing
        self._leaving = False
        super().help()

    def own_pages(self) -> "list[Page]":
        cards = 0 if self.right is None else len(self._flashes.shoe.out)
        return [self._review_page(first) for first in range(0, cards, _REVIEWED)]

    def _review_page(self, first: int) -> "Page":
        def draw(canvas: Canvas) -> None:
            cards = self._flashes.shoe.out
            count = self._flashes.count_before + count_of(cards[:first])
            draw_title(canvas, "COUNT FROM " + signed(count))
            for index, card in enumerate(cards[first : first + _REVIEWED]):
                x = 2 + WIDTH // _REVIEWED * index
                value = count_of(bytes((card,)))
                count += value
                draw_card(canvas, card, x, BODY, LARGE)
                canvas.centre(x + LARGE // 2, line_y(3), signed(value))
                canvas.centre(
                    x + LARGE // 2, line_y(4), signed(count) if count < 10 else str(count), BOLD
                )

        return draw

    def draw_question(self, canvas: Canvas) -> None:
        flashes = self._flashes
        self.draw_title(canvas, _TITLES[flashes.level])
        novice = COUNTING.points(self.progress) < NOVICE and not self._leaving
        crowded = novice and self._flashing and len(flashes.hands) > 1
        if not self._flashing:
            self._entry.draw(canvas, 30, line_y(2))
            self._draw_footer(canvas, *self._entry.legend())
        else:
            self._draw_flash(canvas)
            if not crowded:  # or else the cards' values take the footer
                self._draw_footer(canvas, "CLEAR", "STOP")
            if not (crowded or self._leaving):
                dealt = min(flashes.dealt(), flashes.length)
                canvas.right(WIDTH, FOOTER, "%d/%d" % (dealt, flashes.length))
        if novice:
            canvas.centre(CENTRE, FOOTER if crowded else BODY, _VALUES)

    def _draw_flash(self, canvas: Canvas) -> None:
        flashes = self._flashes
        if not flashes.hands:
            draw_card(canvas, FACE_DOWN, CENTRE - LARGE // 2, line_y(1), LARGE)
            canvas.centre(CENTRE, line_y(4), "Count from " + signed(flashes.count_before))
        for (x, y), hand in zip(_SEATS, flashes.hands):
            size = MEDIUM
            if flashes.level < TABLES:
                # The cards change sides, so that two of a rank cannot pass for one.
                shown = len(hand.cards)
                x, y, size = CENTRE - LARGE * shown * (flashes.dealt() // shown & 1), 26, LARGE
            for index, card in enumerate(hand.cards):
                draw_card(canvas, card, x + size * index, y, size)

    def draw_verdict(self, canvas: Canvas) -> None:
        flashes, done = self._flashes, self.progress
        self.draw_title(canvas, "RIGHT!" if self.right else "NOT QUITE")
        rows = "The count\t%s\nYou said\t%s\nRight so far\t%d/%d"
        said = signed(self._entry.count)
        draw_prose(canvas, rows % (signed(flashes.count()), said, done.counts_right, done.counts))
        reached = level_reached(done)
        if reached > self._reached:
            canvas.write(0, line_y(4) - 3, "NEXT: " + _TITLES[reached], BOLD)
        elif not self.right:
            draw_line(canvas, line_y(4) - 3, "HELP|see the cards again")
        elif flashes.level < reached:
            draw_line(canvas, line_y(4) - 3, "Below your level: no point.")
        elif flashes.level == SHOE and flashes.finished():
            draw_line(canvas, line_y(4) - 3, "That was the whole shoe.")
        more = "AGAIN" if flashes.finished() else "GO ON"
        self._draw_footer(canvas, "CLEAR", "BACK", "ENTER", more)

    def _draw_footer(self, canvas: Canvas, *legend: str) -> None:
        self.draw_keys(canvas, *(("CLEAR", "ONCE MORE TO LEAVE") if self._leaving else legend))
