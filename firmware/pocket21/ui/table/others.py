"""The other players' hands, which take the felt one at a time."""

from ...blackjack.round import Round
from ..canvas import Canvas
from ..glyphs import BOLD
from ..layout import BAND, FOOTER, HINT, WIDTH
from ..pace import SEEN_MS
from .hands import TALL, draw_hands, view_of


class Others:
    """Each hand gets its full time, however late it was drawn and whatever the animation's speed.

    Their first cards count for insurance, so against an ace they show before that question too.
    """

    def __init__(self, round_: Round, card_ms: int, again: bool) -> None:
        self.hands = round_.others
        self.at = -1  # the hand that shows; -1 while the deal is still under way
        self._card_ms = card_ms
        self._again = again
        self._shown_ms = 0

    def next(self) -> bool:
        """False after the last hand."""
        self.at += 1
        self.start_again()
        return self.at < len(self.hands)

    def start_again(self) -> None:
        self._shown_ms = 0

    def pass_time(self, elapsed_ms: int) -> None:
        # The time before a hand's first tick went into the save and the picture.
        self._shown_ms += elapsed_ms if self._shown_ms else 1

    def wait_ms(self) -> int:
        if not self._shown_ms:
            return 1
        return self._card_ms * len(self.hands[self.at].cards) // 2 - self._shown_ms

    def seen(self) -> bool:
        return self._shown_ms >= SEEN_MS

    def draw(self, canvas: Canvas) -> None:
        """All that is below the dealer."""
        canvas.region(TALL, TALL + BAND, None)
        draw_hands(canvas, [view_of(self.hands[self.at])], -1, 0, TALL, WIDTH, True)
        canvas.write(0, HINT, "OTHER PLAYER %d" % (self.at + 1), BOLD)
        for seat in range(len(self.hands)):
            x = WIDTH + 2 - 7 * (len(self.hands) - seat)
            (canvas.plate if seat == self.at else canvas.outline)(x, HINT + 1, 5, 5)
        if self._again:
            canvas.write(0, FOOTER, "You saw the first two before.")
        else:
            canvas.keys(0, FOOTER, "ANY KEY", "NEXT")
            canvas.right(WIDTH, FOOTER, "HELP")
