"""A whole handheld, running the real firmware in virtual time."""

from pocket21.app import App
from pocket21.keys import HELP, LAYOUT, RESET
from pocket21.wiring import Wiring

from . import fakes
from .chip import Chip

fakes.install()

from pocket21.runtime import Runtime  # noqa: E402 (it imports the fakes)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

TURN_US = 200  # This is a guess at what a turn of the loop costs besides the pins and the bus.
PATIENCE_MS = 60_000  # Some screens never stop moving.


class VirtualBoard(Chip):
    """Set up faults, `power_on`, then `run` and `tap`. A new board on the same folder is the
    same handheld after a power cut."""

    def __init__(self, flash: str, wiring: "Wiring | None" = None, start_ms: int = 0) -> None:
        super().__init__(wiring, start_ms)
        self._root = flash + "/"
        self.turns = 0

    def power_on(self, make_app: "Callable[[str, bytes], App]" = App) -> None:
        Chip.current = self
        self.runtime = Runtime(self._root, make_app)
        self.run(50)

    @property
    def app(self) -> App:
        if not self.runtime.loop:
            raise RuntimeError("the game is not running")
        return self.runtime.loop.app

    def run(self, ms: int) -> None:
        Chip.current = self
        clock = self.clock
        clock.horizon_us = end = clock.now_us + ms * 1000
        while clock.now_us < end:
            self.turns += 1
            self.runtime.turn()
            clock.spend(TURN_US)
        clock.horizon_us = None

    def await_question(self) -> None:
        """Lets time pass until any key would count."""
        end_us = self.clock.now_us + PATIENCE_MS * 1000
        while self.runtime.loop and self.app.hold_ms() and self.clock.now_us < end_us:
            self.run(self.app.hold_ms())
            self.run(1)  # The app learns the time at the start of a turn.

    def tap(self, *keys: int, hold_ms: int = 30, gap_ms: int = 50, hasty: bool = False) -> None:
        """Presses and releases the switches that carry these keys' labels.

        Each waits until it would count, unless it is `hasty`.
        """
        for key in keys:
            if not hasty and not self._always_acts(key):
                self.await_question()
            position = list(LAYOUT).index(key)
            self.matrix.press(position)
            self.matrix.release(position, hold_ms * 1000)
            self.run(hold_ms + gap_ms)

    def _always_acts(self, key: int) -> bool:
        loop = self.runtime.loop
        return key in (HELP, RESET) and not (loop and loop.app.session.screen.takes_every_key)
