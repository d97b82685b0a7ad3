"""Probes that need no pins. They run on any MicroPython, and `deal` on this computer too."""

import gc

from pocket21.probe import DECLINE, NAMES, SPLIT, App, Decision, Rules, new_table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def deal(game: int, settings: "dict[str, Any]", cards: "list[int]") -> Decision:
    """The first decision about the hand, once these cards are dealt."""
    table = new_table(Rules(game, settings), 1, bytes(32), list(cards))
    table.answer(20)
    while table.question and table.question.prompt == "insurance":
        table.answer(DECLINE)
    assert isinstance(table.question, Decision)
    return table.question


class Marathon:
    """Plays round after round through the keys, drawing each picture and finishing all work."""

    def __init__(self, folder: str) -> None:
        self._stack: list[int] = []
        self._now_ms = 0
        self.app = App(folder, b"bench", self._stack)

    def press(self, *names: str) -> None:
        app = self.app
        for name in names:
            self._now_ms = (self._now_ms + 1000) & 0xFFFFFFF
            app.step(NAMES.index(name), self._now_ms)
            app.draw()
            while app.work():
                pass

    def play(self, game: str, rounds: int) -> None:
        """At new tables for two: the least bet, a hit below 15, and a split whenever it is open."""
        self.press("RESET", game, "2")
        last = None
        while rounds:
            table = self.app.table
            question = table and table.question
            if not (table and question):
                self.press("RESET", game, "2")
            elif table.round and table.round.settled and table.round is not last:
                last = table.round
                rounds -= 1
            elif question.prompt == "bet":
                self.press(*("5", "ENTER") if question.limit >= 10 else ("RESET", game, "2"))
            elif table.round and question.prompt == "hit":
                splits = SPLIT in question.choices
                self.press("2" if splits else "YES" if table.round.hand.total < 15 else "NO")
            else:
                self.press("YES")

    def heap_at_rest(self) -> int:
        """With the same hands on both tables every time, so that two readings can be compared."""
        for game in "12":
            self._stack[:] = 0, 36, 37, 38  # a blackjack, which is asked nothing, against 20
            self.press("RESET", game, "1", "5", "ENTER")
        self.press("RESET")
        return heap_in_use()


def heap_in_use() -> int:
    gc.collect()
    return gc.mem_alloc()  # type: ignore[attr-defined, no-any-return]
