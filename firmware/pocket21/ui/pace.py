"""Guards the keys: none answers a question that was not seen, and no number is guessed.

A *burst* is a run of keys with no pause of 600 ms. The guard is in one of four states:

    state     the last key                         a digit now                  after a pause
    STEADY    left the question as it was          counts                       STEADY
    ANSWERED  brought a new question               is doubtful if it repeats    ANSWERED
                                                   that key before it is seen
    TAPPED    was a digit that may be a double tap counts, and that one stays   that digit goes
    TORN      did not count                        is doubtful                  STEADY

A menu drops a doubtful digit. A number keeps it, and asks before it is taken.
"""

from ..compat import const
from ..keys import CLEAR, ENTER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

SEEN_MS = const(250)
NO_KEY = const(-1)
_PAUSE_MS = const(600)
_LONG_MS = const(60_000)  # the clocks stop here, to stay small integers

_STEADY = const(0)
_ANSWERED = const(1)
_TAPPED = const(2)
_TORN = const(3)


class Pace:
    def __init__(self) -> None:
        self._state = _STEADY
        self._last_key = NO_KEY
        self._quiet_ms = _LONG_MS  # since the last key was struck
        self._erase_tap: Callable[[], object] | None = None
        # A menu has dropped a digit, so the player may be a step ahead of the screen.
        self.wary = False
        # What is known of the key that is being handled.
        self.key = NO_KEY
        self.early = False  # it came before the question was seen
        self.repeated = False  # it is early, and the same key that brought the question
        self.doubtful = False  # it is a digit that may or may not start a number
        self.ask()

    def ask(self) -> None:
        """A new question is about to show."""
        self._shown_ms = -1
        if self.key != NO_KEY:
            self._state = _ANSWERED

    def pass_time(self, elapsed_ms: int, waited_ms: int = 0) -> bool:
        """True if a double tap is now forgotten. The next key was struck `waited_ms` ago."""
        # The time before a question's first step went into the save and the picture.
        self._shown_ms = 0 if self._shown_ms < 0 else min(self._shown_ms + elapsed_ms, _LONG_MS)
        self._quiet_ms = min(self._quiet_ms + elapsed_ms, _LONG_MS)
        state = self._state
        if state == _ANSWERED or self._quiet_ms - waited_ms < _PAUSE_MS:
            return False
        self._state = _STEADY
        erase, self._erase_tap = self._erase_tap, None
        if state == _TAPPED and erase:
            erase()
        return state == _TAPPED

    def hold_ms(self) -> int:
        """How long until the question has been seen."""
        return max(SEEN_MS - max(self._shown_ms, 0), 0)

    def wait_ms(self, otherwise: int) -> int:
        """How long `pass_time` has nothing to do."""
        if self._shown_ms < 0:
            return 0
        return min(_PAUSE_MS - self._quiet_ms, otherwise) if self._state == _TAPPED else otherwise

    def admits(
        self, key: int, waited_ms: int, hidden: bool, in_menu: bool = False, welcome: bool = False
    ) -> bool:
        """Whether a key counts. The question may be `hidden`, by an animation or in the dark.

        The screen takes a `welcome` key even before it has been seen.
        """
        digit, torn = key <= 9, self._state == _TORN
        self.early = hidden or self._shown_ms - waited_ms < SEEN_MS
        self.repeated = self.early and self._state == _ANSWERED and key == self._last_key
        self.doubtful = digit and (self.repeated or torn)
        if in_menu and digit:
            counts = not self.doubtful
            self.wary = self.wary or not counts
        elif in_menu and key == ENTER:
            counts = not (self.early or torn)
        else:
            counts = not self.early or (welcome and not (self.repeated and key == CLEAR))
        if not counts and (digit or (in_menu and key == ENTER and not self.repeated)):
            self._state = _TORN
        elif digit and self.repeated and self._quiet_ms - waited_ms < SEEN_MS:
            self._state = _TAPPED
        else:
            self._state = _STEADY
        self._last_key, self._quiet_ms, self._erase_tap = key, waited_ms, None
        return counts

    def if_double_tap(self, erase: "Callable[[], object]") -> None:
        """Calls `erase` should the digit that is being handled turn out to be one."""
        if self._state == _TAPPED:
            self._erase_tap = erase
