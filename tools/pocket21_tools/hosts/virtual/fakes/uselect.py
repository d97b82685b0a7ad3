"""Waiting for one stream, with the processor halted."""

from ..chip import Chip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocket21.board.keypad import Keypad

POLLIN = 1
_ASK_IF_READY = 3


class Poll:
    def register(self, stream: "Keypad", events: int) -> None:
        self._stream = stream
        self._events = events

    def ipoll(self, ms: int) -> None:
        if ms < 0:
            raise RuntimeError("this would wait for ever")
        Chip.current.clock.need_interrupts()
        Chip.current.clock.halt(ms, lambda _: self._stream.ioctl(_ASK_IF_READY, self._events) != 0)


poll = Poll
