"""A state of the screen, and the keys that lead to it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from pocket21.app import App

from ...hosts.replay.handheld import Handheld
from ...hosts.replay.scenario import parse_cards


@dataclass(frozen=True)
class Scene:
    keys: str
    cards: str = ""
    settings: dict[str, Any] = field(default_factory=dict)
    then: Callable[[App], None] | None = None  # what no key can bring about
    moving: bool = False  # taken in mid-animation
    key_ms: int | None = None  # the time between keys, where it matters

    def stage(self) -> Handheld:
        handheld = Handheld(None, 0, parse_cards(self.cards), self.settings, self.key_ms)
        handheld.press(self.keys)
        if self.then:
            self.then(handheld.app)
        if not self.moving:
            handheld.final_frame()
        return handheld
