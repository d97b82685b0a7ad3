"""The animation. The engine runs ahead to its next question; this shows its moves one by one."""

from ...blackjack.cards import Hand
from ...blackjack.round import Round
from ...blackjack.table import Table
from ...compat import const
from .. import tunes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .others import Others

    Tune = tuple[int, ...]

_PERCENT = {"slow": 170, "normal": 100, "fast": 60, "off": 0}
_SHUFFLE_MS = const(90)
_OPENING_MS = const(140)  # the first two cards each, which stay in view
_CARD_MS = const(450)
_MOMENT_MS = const(130)

# The moments, and how many frames each has.
WIN, BLACKJACK, OFFER, END = "win", "blackjack", "offer", "end"
_FRAMES = {"": 0, WIN: 3, BLACKJACK: 6, OFFER: 4, END: 7}


class Dealing:
    """Whatever moves it on returns the sound to play."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self.round = table.round
        self.shuffle_frames = 12 if table.rules.vegas else 4
        self.moment = ""  # what follows the last card
        self._opening = 2 * len(table.seats) + 1 + table.rules.hole_card  # the moves of the deal
        self._wait_ms = self._percent = 0
        self._begun = bool(self.round and self.round.begun)
        if table.rules.others:  # loaded now, so that no key waits for it
            from .others import Others

            self._make_others = Others
        self.finish()

    def finish(self) -> None:
        """`shown` counts the moves, with the settlement as one more; below 1 it is the shuffle."""
        round_ = self.round
        self.shown = self._end = len(round_.moves) + round_.settled if round_ else 0
        self.frame = 0  # of the moment, from 1
        self.others: Others | None = None  # while their hands show, or are still to
        self.running = False

    def paid(self) -> bool:
        return self.round is not None and self.round.settled and self.shown == self._end

    def hand_in_play(self) -> "Hand | None":
        round_ = self.round
        if round_ and self.running and not self.frame:
            return round_.moves[self.shown - 1] if self.shown > 0 else None
        return round_.hand if round_ and not round_.settled else None

    def showing_others(self) -> "Others | None":
        return self.others if self.others and self.others.at >= 0 else None

    def follow(self, settings: "dict[str, Any]") -> "Tune":
        """Start showing what an answer set off."""
        round_, question = self._table.round, self._table.question
        shown, new = self.shown, round_ is not self.round
        if round_ and new:
            shown = -self.shuffle_frames if round_.shuffled else 0
        self.round = round_
        self.finish()
        if round_:
            if round_.others and (new or round_.begun != self._begun):
                self.others = self._make_others(round_, settings["drill_ms"], not new)
            self._begun = round_.begun
        self.moment = _moment_of(round_) if shown < self._end else ""
        if not question or question.prompt == "double":
            self.moment = OFFER if question else END
        self._wait_ms, self._percent = 0, _PERCENT[settings["animation"]]
        if not self._percent and round_ and _is_crowded(round_):
            self._percent = _PERCENT["fast"]  # or a card might never show
        if not (self.others or (self._percent and (shown < self._end or self.moment))):
            return self._last_tune(shown)
        self.shown, self.running = shown, True
        return self._catch_up()

    def wait_ms(self) -> int:
        others = self.showing_others()
        return others.wait_ms() if others else self._wait_ms

    def pass_time(self, elapsed_ms: int) -> "Tune | None":
        """None if the picture stays."""
        others = self.showing_others()
        if others:
            others.pass_time(elapsed_ms)
        else:
            self._wait_ms -= elapsed_ms
        return self._catch_up() if self.wait_ms() <= 0 else None

    def hurry(self) -> "Tune":
        """A key ends the animation, but passes over none of the other players' hands."""
        others = self.others
        if not others:
            self.finish()
        elif others.at < 0 or others.seen():
            self.shown = self._opening
            return self._catch_up()
        return ()

    def _catch_up(self) -> "Tune":
        """One step, and any more that are due."""
        tune = self._step()
        while self.running and self.wait_ms() <= 0:
            tune = self._step() or tune
        return tune

    def _step(self) -> "Tune":
        round_, shown = self.round, self.shown
        if self.others and shown == self._opening:
            self._wait_ms = 0
            if self.others.next():
                return tunes.CARD
            self.others = None
        moves = round_.moves if round_ else []
        if round_ and shown < len(moves):
            self.shown += 1
            if self.shown <= 0:
                self._pause(_SHUFFLE_MS)
                return tunes.RIFFLE
            opening = self.shown <= self._opening
            self._pause(_OPENING_MS if opening and self.shown < len(moves) else _CARD_MS)
            # A last card stays a while, unless the question is about its own hand or the deal's.
            if self.shown == self._end and (opening or moves[-1] is round_.hand):
                self.running = bool(self.others or self.moment)
            return tunes.CARD
        self.shown = self._end
        self.frame += 1
        self._pause(_MOMENT_MS)
        tune = self._last_tune(shown) if self.frame == 1 else ()
        if self.frame > _FRAMES[self.moment]:
            self.finish()
        return tune

    def _pause(self, ms: int) -> None:
        self._wait_ms += ms * self._percent // 100

    def _last_tune(self, shown: int) -> "Tune":
        """After `shown` moves, with all the rest shown at once."""
        round_ = self.round
        if self.moment in (END, OFFER):
            return tunes.GAME_OVER if self.moment == END else tunes.DOUBLE_DOWN
        if not round_ or shown == self._end:
            return tunes.CLICK
        if not round_.settled:
            return tunes.CARD
        if self.moment:
            return tunes.BLACKJACK if self.moment == BLACKJACK else tunes.WIN
        return tunes.TIE if any(not seat.result for seat in round_.seats) else tunes.LOSE


def _moment_of(round_: "Round | None") -> str:
    moment = ""
    for seat in round_.seats if round_ and round_.settled else ():
        hand = seat.hands[0]
        if hand.blackjack and hand.result > 0 and not hand.even_money:
            return BLACKJACK
        if seat.result > 0:
            moment = WIN
    return moment


def _is_crowded(round_: Round) -> bool:
    """Whether the felt may be too small for all the cards at once."""
    for seat in round_.seats:
        cards = sum([len(hand.cards) for hand in seat.hands])
        if cards > 9 or (len(seat.hands) > 2 and len(round_.seats) > 1):
            return True
    return False
