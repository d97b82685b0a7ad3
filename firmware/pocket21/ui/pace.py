"""Guards the keys: none answers a question that was not seen, and no number is guessed."""

from ..compat import const
from ..keys import ENTER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .screen import Entry, Screen

SEEN_MS = const(250)
NO_KEY = const(-1)
_PAUSE_MS = const(600)  # keys that follow each other sooner than this belong together


class Pace:
    def __init__(self) -> None:
        self.key = NO_KEY  # the one that is being handled
        self.answer_key = NO_KEY  # the key before it, if that one brought a new question
        self.repeated = False  # `key` is that key again, before the question could be seen
        self.doubtful = False  # `key` is a digit that may or may not start a number
        self._torn = False  # a key was dropped, so the keys that belong to it are in doubt too
        self._quiet_ms = _PAUSE_MS  # since the last key was struck
        self._quick = False  # `key` came quickly enough to be a double tap
        self._tapped: Entry | None = None  # its only digit may be a double tap
        self.ask()

    def ask(self) -> None:
        """A new question is about to show."""
        self.hold_ms = SEEN_MS
        self.unshown = True
        if self.key != NO_KEY:
            self.answer_key = self.key

    def pass_time(self, elapsed_ms: int, waited_ms: int = 0) -> bool:
        """True if a double tap is now forgotten. The next key was struck `waited_ms` ago."""
        if self.unshown:  # that time went into the save and the picture, however slow they were
            self.unshown = False
        else:
            self.hold_ms = max(self.hold_ms - elapsed_ms, 0)
        self._quiet_ms = min(self._quiet_ms + elapsed_ms, _PAUSE_MS + waited_ms)
        if self._quiet_ms - waited_ms < _PAUSE_MS:
            return False
        tapped, self._tapped, self._torn = self._tapped, None, False
        if tapped:
            tapped.take()
        return tapped is not None

    def wait_ms(self, otherwise: int) -> int:
        """How long `pass_time` has nothing to do."""
        if self.unshown:
            return 0
        return min(_PAUSE_MS - self._quiet_ms, otherwise) if self._tapped else otherwise

    def admits(self, key: int, screen: "Screen | None", waited_ms: int) -> bool:
        """Whether a key counts at `screen`. Without one, the key only wakes the display."""
        early = not screen or screen.animating() or self.hold_ms > 0
        self.repeated = early and key == self.answer_key
        self.doubtful = self.repeats_digit(key) or (key <= 9 and self._torn)
        self._quick = self.repeated and self._quiet_ms - waited_ms < SEEN_MS
        self.answer_key, self._tapped, self._quiet_ms = NO_KEY, None, waited_ms
        if screen and screen.numbered and key == ENTER:
            self._torn = self._torn or (early and not self.repeated)
            return not (early or self._torn)
        if screen and screen.numbered and key <= 9:
            counts = not self.doubtful
        else:
            counts = screen is not None and (not early or screen.takes_early(key))
        self._torn = key <= 9 and not counts
        return counts

    def repeats_digit(self, key: int) -> bool:
        return key <= 9 and self.repeated

    def doubts(self, entry: "Entry") -> bool:
        """Whether the digit that `entry` has just taken is in doubt."""
        if self._quick:
            self._tapped = entry
        return self.doubtful
