"""The real application on a folder as its flash, in a time of its own."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from pocket21.app import App
from pocket21.blackjack.shoe import MissingCardError

from ...errors import UserError
from .scenario import CARD_NAMES, Step, Wait, parse_steps


class Handheld:
    def __init__(
        self,
        flash: Path | None,
        seed: int = 0,
        cards: Iterable[int] = (),
        settings: Mapping[str, Any] | None = None,
        key_ms: int | None = None,
    ) -> None:
        """With `key_ms`, so long passes before each key, and one that is too soon is lost."""
        self._key_ms = key_ms
        self._folder = flash.as_posix() if flash else ""
        self._seed = str(seed).encode()
        self._stack = list(cards) or None
        self._power_on()
        if settings:
            self.app.saves.settings.update(settings)
            self.app.saves.save_settings()

    def press(self, words: str) -> None:
        for step in parse_steps(words):
            self.do(step)

    def do(self, step: Step) -> None:
        if isinstance(step, int):
            self.reach_for_key()
            self.strike(step)
            return
        # The coach's grades are worked out only when something could depend on them.
        self.finish_work()
        if isinstance(step, Wait):
            self._wait(step.ms)
        else:
            self._power_on()

    def reach_for_key(self) -> None:
        if self._key_ms is not None:
            self._wait(self._key_ms)

    def strike(self, key: int) -> None:
        try:
            self.app.step(key, self._now_ms)
        except MissingCardError as error:
            card = CARD_NAMES[error.args[0]]
            raise UserError(f"the shoe holds no {card} when that card is due") from None

    def finish_work(self) -> None:
        while self.app.work():
            pass

    def frame(self) -> bytes:
        """What the display shows at this instant."""
        self.app.draw()
        return bytes(1024 if self.app.asleep else self.app.canvas.frame)

    def final_frame(self) -> bytes:
        """What it shows once animations are over, its figures are in and a mistake is flagged."""
        self.app.finish_animation()
        self._finish_screen()
        if self.app.saves.settings["flag_mistakes"]:
            self.finish_work()
        return self.frame()

    def words(self) -> list[str]:
        self.final_frame()
        return [] if self.app.asleep else self.app.canvas.words()

    def _power_on(self) -> None:
        self._now_ms = 0
        self.app = App(self._folder, self._seed, self._stack)
        self.app.paced = self._key_ms is not None
        self.app.step(None, 0)

    def _finish_screen(self) -> None:
        while self.app.session.screen.work():
            pass

    def _wait(self, ms: int) -> None:
        while ms and not self.app.asleep:
            self._finish_screen()
            pause = min(ms, self.app.wait_ms())
            ms -= pause
            self._now_ms += pause
            self.app.step(None, self._now_ms)
