"""Virtual time, and the interrupts that happen in it."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# What may interrupt the processor.
ANYTHING = 2  # This holds in Python code, and in a wait.
HARD_ONLY = 1  # This holds in a call into C, and in a scheduled callback.
NOTHING = 0  # This holds in a flash erase, and in a hard handler.


class Hang(BaseException):
    """The processor would wait here for ever."""


class Clock:
    def __init__(self, start_ms: int = 0) -> None:
        self.now_us = start_ms * 1000
        self.horizon_us: int | None = None  # Waits end here, to give the host its turn.
        self.halted_us = 0
        self.ctrl_c = False  # One has come, and is yet to be raised.
        self.hears_ctrl_c = True
        self.dropped: list[BaseException] = []  # MicroPython only prints what a handler raises.
        self._events: list[tuple[int, int, Callable[[], None]]] = []
        self._count = 0
        self._open = ANYTHING
        self._pending: list[list[Callable[[], None]]] = [[], []]

    def after(self, us: int, event: "Callable[[], None]") -> None:
        """Something that happens outside the processor, whatever that is doing."""
        self._count += 1
        self._events.append((self.now_us + us, self._count, event))
        self._events.sort()

    def interrupt(self, handler: "Callable[[], None]", hard: bool) -> None:
        self._pending[NOTHING if hard else HARD_ONLY].append(handler)

    def pending(self) -> bool:
        return any(self._pending)

    def need_interrupts(self) -> None:
        """Goes before a wait that only a served interrupt can end."""
        if self.masked():
            raise Hang

    def masked(self) -> bool:
        return self._open == NOTHING

    def open_to(self, level: int) -> int:
        """Masks or unmasks interrupts. Returns what could interrupt before."""
        before, self._open = self._open, level
        self._serve()
        return before

    def spend(self, us: int, open_to: int = ANYTHING) -> None:
        """The processor is busy for this long."""
        before = self._open
        self._open = min(before, open_to)
        end = self.now_us + us
        self._serve()
        while self._advance(end):
            self._serve()
        self._open = before
        self._serve()

    def halt(self, ms: int, woken: "Callable[[bool], bool]") -> None:
        """Waits until `woken` says so; it is told whether an interrupt has just been served."""
        end = self.now_us + ms * 1000
        if self.horizon_us is not None:
            end = min(end, self.horizon_us)
        while not (woken(self._serve()) or self.ctrl_c) and self.now_us < end:
            before = self.now_us
            self._advance(end)
            self.halted_us += self.now_us - before
        self.check_ctrl_c()

    def type_ctrl_c(self) -> None:
        self.ctrl_c |= self.hears_ctrl_c

    def check_ctrl_c(self) -> None:
        if self.ctrl_c:
            self.ctrl_c = False
            raise KeyboardInterrupt

    def _advance(self, end: int) -> bool:
        """To the next event, or else to `end`."""
        if not self._events or self._events[0][0] > end:
            self.now_us = max(self.now_us, end)
            return False
        at, _, event = self._events.pop(0)
        self.now_us = max(self.now_us, at)
        event()
        return True

    def _serve(self) -> bool:
        served = False
        before = self._open
        for level in range(before):
            while self._pending[level]:
                served = True
                self._open = level
                try:
                    self._pending[level].pop(0)()
                except BaseException as error:
                    self.dropped.append(error)
                self._open = before
        return served
