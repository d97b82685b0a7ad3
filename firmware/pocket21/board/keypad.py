"""The 4x4 key matrix: interrupts in, a queue of presses out.

At rest all rows are low, so any key pulls a column down and interrupts. A timer then scans the
rows one at a time until the contacts are still. A key that stays down hides the rest of its
column, so slow scans go on beside the interrupts. Rows are open-drain: none is ever driven high,
so no set of keys can short two pins.
"""

from io import IOBase

from machine import Pin, Timer, disable_irq, enable_irq
from uselect import POLLIN, poll
from utime import ticks_add, ticks_diff, ticks_ms, ticks_us

from ..compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..wiring import Wiring

_SETTLE_US = const(20)
_SCAN_MS = const(12)  # A key is up after two scans without it, which outlast 10 ms of bounce.
_HELD_SCAN_MS = const(40)
_RESCAN_MS = const(2)  # This follows a scan during which a key moved.
_NEVER_MS = const(60_000)
_QUEUE = const(32)
_ASK_IF_READY = const(3)  # This is MicroPython's MP_STREAM_POLL.


class Keypad(IOBase):
    """It is a stream only so that `poll` can halt the processor until the very interrupt of a key.

    `sleep_ms` would not end early, and `machine.idle` wakes a thousand times a second.
    """

    def __init__(self, wiring: "Wiring") -> None:
        self._rows = [Pin(number, Pin.OPEN_DRAIN, value=1) for number in wiring.rows]
        self._columns = [Pin(number, Pin.IN, Pin.PULL_UP) for number in wiring.columns]
        self._timer = Timer()
        self._handler = self.look  # It is bound once, as interrupt handlers may not allocate.
        self._poll = poll()
        self._poll.register(self, POLLIN)
        self._queue = bytearray(_QUEUE)
        self._head = self._tail = self._last = self._due = 0
        self._interrupted = self._failed = self._polling = self._steady = self._paused = False
        self.pressed_us = 0  # This is when the latest key went down.
        # Each position has a bit. All start as down, so a key that is held already makes no press.
        self.down = 0xFFFF
        self.wait(0)  # Only the first wait allocates.
        self.look()

    def take(self) -> "int | None":
        """The position (4 * row + column) of the oldest press not taken yet."""
        if self._interrupted:
            raise KeyboardInterrupt
        if self._failed or self.due_ms() < 0:  # A scan broke off, or the timer's call was lost.
            self.look()
        if self._head == self._tail:
            return None
        position = self._queue[self._tail]
        self._tail = (self._tail + 1) % _QUEUE
        return position

    def put(self, position: int) -> None:
        """Queues a press, unless the queue is full."""
        self.pressed_us = ticks_us()
        if (self._head + 1) % _QUEUE != self._tail:
            self._queue[self._head] = position
            self._head = (self._head + 1) % _QUEUE

    def waiting(self) -> bool:
        return self._head != self._tail or self._interrupted or self._failed

    def wait(self, ms: int) -> None:
        """Halts the processor until a press is waiting, for `ms` at most."""
        self._poll.ipoll(ms)

    def ioctl(self, request: int, flags: int) -> int:
        return flags if request == _ASK_IF_READY and self.waiting() else 0

    def due_ms(self) -> int:
        """How long until the next scan by the clock."""
        return ticks_diff(self._due, ticks_ms()) if self._polling else _NEVER_MS

    def pause(self) -> None:
        """Stops the timer for a light sleep, until `resume` or `look`."""
        self._paused = True
        if self._polling:
            self._timer.deinit()

    def catch_up(self) -> None:
        """Does what the timer would: scans if that is due."""
        if self._polling:
            self.look(self._timer)

    def resume(self) -> None:
        self._paused = False
        self.catch_up()

    def stop(self) -> None:
        self._rows, rows = [], self._rows  # A scan that is already scheduled then does nothing.
        self._listen(None)
        self._timer.deinit()
        for row in rows:
            row.init(Pin.IN)

    def look(self, _source: object = None) -> None:
        """Scans once, and arranges the next scan. The timer's call scans only if that is due."""
        interrupts = disable_irq()  # An edge must not start a scan within the timer's.
        try:
            if _source is None:
                self._paused = self._failed = False
            if self._rows:
                if _source is not self._timer or self.due_ms() <= 0:
                    self._follow()
                if self._polling and not self._paused:
                    period = max(self.due_ms(), 1)
                    self._timer.init(mode=Timer.ONE_SHOT, period=period, callback=self._handler)
        except KeyboardInterrupt:
            self._interrupted = True  # MicroPython would drop it here, so `take` raises it again.
        except Exception:
            # An interrupt may find the stack nearly full. `take` then scans from the main loop.
            self._failed = True
            if _source is None:
                raise
        finally:
            enable_irq(interrupts)

    def _follow(self) -> None:
        closed = self._scan()
        recent = self._accept(closed)
        period = _SCAN_MS
        if recent and not self._steady:
            self._listen(None)
        else:
            period = _HELD_SCAN_MS if self._rest(closed) else _RESCAN_MS
        self._polling = recent > 0 or period == _RESCAN_MS
        self._due = ticks_add(ticks_ms(), period)

    def _scan(self) -> int:
        for row in self._rows:
            row(1)
        a, b, c, d = self._columns
        closed = 0
        for row in self._rows:
            row(0)
            _let_lines_settle()
            closed = closed >> 4 | (15 ^ (a() | b() << 1 | c() << 2 | d() << 3)) << 12
            row(1)
        return closed

    def _accept(self, closed: int) -> int:
        """Queues the new presses. Returns the keys that are down or may still bounce."""
        recent = closed | self._last
        self._steady = closed == self._last != 0
        self._last = closed
        self.down &= recent
        fresh = closed & ~self.down
        # One key alone is never a ghost, and counts at once. More must be seen twice running.
        if fresh and closed & (closed - 1):
            fresh = fresh & ~_rectangles(recent) if self._steady else 0
        position = 0
        while fresh:
            if fresh & 1:
                self.put(position)
                self.down |= 1 << position
            fresh >>= 1
            position += 1
        return recent

    def _rest(self, closed: int) -> bool:
        """Goes back to interrupts. False if a key moved too early to make one."""
        for row in self._rows:
            row(0)
        if closed:
            _let_lines_settle()  # The columns of the held keys must fall first.
        self._listen(self._handler)  # This also forgets the edges that the scan made.
        a, b, c, d = self._columns
        held = (closed | closed >> 4 | closed >> 8 | closed >> 12) & 15
        return a() | b() << 1 | c() << 2 | d() << 3 == 15 ^ held

    def _listen(self, handler: "Callable[[Pin], None] | None") -> None:
        edges = Pin.IRQ_FALLING | Pin.IRQ_RISING
        for column in self._columns:
            column.irq(handler, edges, True)  # A hard handler runs inside an I2C transfer too.


def _let_lines_settle() -> None:
    """On MicroPython 1.23 `sleep_us` waits for an interrupt, which never comes during a scan."""
    start = ticks_us()
    while ticks_diff(ticks_us(), start) < _SETTLE_US:
        pass


def _rectangles(keys: int) -> int:
    """The corners of all rectangles. Without diodes, any one of the four may be a ghost."""
    corners = 0
    for lower in range(4, 16, 4):
        for upper in range(0, lower, 4):
            shared = keys >> lower & keys >> upper & 15
            if shared & (shared - 1):
                corners |= shared << lower | shared << upper
    return corners
