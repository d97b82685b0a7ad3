"""What a review asks: first what was missed, and then what it has not asked for longest.

The heap has room for one drill at a time, so a review asks a few questions of each in turn. What it
hands from one to the next is a dict of plain values, from review_plan.py.
"""

from ..compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections import abc
    from typing import Any

    from ..blackjack.generator import Generator
    from .cells import Cells
    from .progress import Progress

_LENGTH_MS = const(300_000)
_SLOWEST_MS = const(25_500)  # a longer pause counts as this


class Review:
    def __init__(self, progress: "Progress", state: "dict[str, Any]") -> None:
        self._turn = progress.review_turn
        self.state = state

    def drill(self) -> str:
        """The activity whose question is due. Empty once the review is over."""
        state = self.state
        return state["drills"][state["asked"]] if self.percent_done() < 100 else ""

    def percent_done(self) -> int:
        state = self.state
        by_questions: int = 100 * state["asked"] // len(state["drills"])
        return min(max(100 * int(state["elapsed_ms"]) // _LENGTH_MS, by_questions), 100)

    def add_answer(self, right: bool, thinking_ms: int) -> None:
        self.state["scored"] += 1
        self.state["right"] += right
        self.state["thinking_ms"] += min(thinking_ms, _SLOWEST_MS)

    def problem(self, card: "Cells", generator: "Generator") -> "abc.Generator[None, None, bytes]":
        """After the missed hands, the needed cells take turns, from one review to the next."""
        missed: list[bytes] = self.state["hands"]
        if missed:
            return missed.pop()
        self._turn[0] = yield from card.next_needed(self._turn[0])
        return (yield from card.problem_at(generator, self._turn[0]))

    def play(self, marks: "list[int]") -> int:
        """The same for the index plays that were taught."""
        missed: list[int] = self.state["plays"]
        if missed:
            return missed.pop()
        taught = [at for at, shown in enumerate(marks) if shown] or [0]
        self._turn[1] = min([at for at in taught if at > self._turn[1]] or taught)
        return self._turn[1]
