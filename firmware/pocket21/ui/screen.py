"""What every screen is."""

from ..keys import CLEAR, ENTER, NAMES
from ..strategy.due_slice import run_due_slice
from .canvas import Canvas

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..blackjack.table import Table
    from .pace import Pace
    from .session import Session

NEVER = 60_000
GO_ON = object()


class Screen:
    name = ""
    takes_every_key = False  # HELP and RESET too, and at any pace
    numbered = False  # its digits choose, as in a menu, and count before it has been seen
    table: "Table | None" = None
    # Background work: a generator of short slices. The picture is drawn again when it ends, and
    # whenever it yields True. After GO_ON its next step follows within the same slice.
    task: "Iterator[object] | None" = None

    def __init__(self, session: "Session") -> None:
        self.session = session
        self.back: Screen = session.screen

    def press(self, key: int) -> None:
        """Call `session.pace.ask()` if it brings a new question on the same screen."""
        if key == CLEAR:
            self.close()

    def takes_early(self, key: int) -> bool:
        """Whether the key counts even before the screen has been seen."""
        return self.takes_every_key

    def close(self) -> None:
        self.session.show(self.back)

    def help(self) -> None:
        """The HELP key."""

    def leave(self) -> None:
        """RESET is about to drop this screen, or the device to fall asleep."""

    def animating(self) -> bool:
        """True while no question shows, because cards are moving or the next one is being worked
        out. A key then only ends the animation."""
        return False

    def finish_animation(self) -> None:
        """Jump to its last picture."""

    def hurry(self) -> None:
        """What a player's key does to the animation."""
        self.finish_animation()

    def watched(self) -> bool:
        """True while the player is meant to watch, and so is not idle."""
        return False

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def tick(self, elapsed_ms: int) -> bool:
        """Let time pass. True if the picture changes."""
        return False

    def wait_ms(self) -> int:
        """How long `tick` will have nothing to do."""
        return NEVER

    def set_task(self, task: "Iterator[object] | None") -> None:
        """The task under way is closed, so that its search need not be copied aside."""
        if self.task:
            self.task.close()  # type: ignore[attr-defined]
        self.task = task

    def work(self) -> bool:
        """One slice of `task`. False if there is none."""
        task = self.task
        if not task:
            return False
        for changed in task:
            run_due_slice()
            if changed is not GO_ON:
                if changed:
                    self.session.stale = True
                return True
        if self.task is task:
            self.task = None
        self.session.stale = True
        return True


class Fleeting(Screen):
    """Closes by itself when `left_ms` runs out."""

    left_ms = 5000

    def tick(self, elapsed_ms: int) -> bool:
        self.left_ms -= elapsed_ms
        if self.left_ms <= 0:
            self.close()
        return self.left_ms <= 0

    def wait_ms(self) -> int:
        return self.left_ms


class Entry:
    """A number being typed. Allow it more digits than fit, so that too many are refused.

    If `pace` doubts the number, the first ENTER only sets `checking`. The screen then shows
    the number as a question.
    """

    unforeseen = False  # nobody knows that this number is coming, so an early digit is doubted

    def __init__(self, digits: int, pace: "Pace | None" = None) -> None:
        self.text = ""
        self.checking = self._doubted = False
        self._digits = digits
        self._pace = pace

    def press(self, key: int) -> bool:
        """Offer it every key first. False if the key is not for the entry."""
        pace = self._pace
        if key == CLEAR and self.text:
            self.take()
        elif key <= 9:
            if self.text in ("", "0"):
                self.text = NAMES[key]
            elif len(self.text) < self._digits:
                self.text += NAMES[key]
            self.checking = False
            if pace and (pace.doubtful or (pace.early and self.unforeseen)):
                self._doubted = True
                pace.if_double_tap(self.take)
        elif key == ENTER and pace and self._must_ask(pace):
            self.checking, pace.wary = True, False
            pace.ask()
        else:
            return False
        return True

    def takes_early(self, key: int) -> bool:
        """Digits answer nothing yet, and whoever typed them means the ENTER that follows."""
        return key <= 9 or (key in (ENTER, CLEAR) and self.text != "" and not self.checking)

    def _must_ask(self, pace: "Pace") -> bool:
        return (self._doubted or pace.wary) and self.text != "" and not self.checking

    def shown(self) -> str:
        """The digits with a cursor, or with a question mark."""
        return self.text + ("?" if self.checking else "_")

    def take(self) -> int:
        """Empties the entry. -1 if nothing was typed."""
        text, self.text = self.text, ""
        self.checking = self._doubted = False
        return int(text) if text else -1
