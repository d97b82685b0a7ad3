"""The display module on its four wires, with what can go wrong there."""

from .clock import HARD_ONLY
from .panel import Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .clock import Clock
    from .pins import Pins

EIO = 5
ETIMEDOUT = 110


class Module:
    def __init__(self, clock: "Clock", pins: "Pins", sda: int, scl: int, sh1106: bool) -> None:
        self._clock = clock
        self._pins = pins
        self.sda = sda
        self.scl = scl
        self.panel = Panel(sh1106)
        self.address = 0x3C
        self.connected = True
        self.fastest_khz = 400  # Long wires or weak pull-ups lower this.
        self.marginal = False  # Above that speed it then still takes the first bytes of a write.
        self.answer: int | str | None = None  # Some answer a read with a fixed byte, or "nack".
        self.cut_after: int | None = None  # After so many bytes a wire comes off.
        self.bus_bytes = 0  # This counts all that the processor has clocked, addresses included.
        self.garbled = 0  # So many writes are acknowledged, but lost.
        self._stuck_clocks = 0
        self._has_reset = self._in_reset = False
        self._running = True
        pins.watchers[scl] = self._clocked

    def wire_reset(self, pin: int) -> None:
        """Makes it a module with a RES pin, which answers only after a low pulse there."""

        def driven(level: int) -> None:
            self._running = bool(level and (self._running or self._in_reset))
            self._in_reset = not level
            if self._in_reset:
                self.panel.reset()

        self._has_reset, self._running = True, False
        self._pins.watchers[pin] = driven

    def unplug(self) -> None:
        """Takes the power away too. `connected = False` alone is a loose data wire."""
        self.connected = False
        self._running = not self._has_reset
        self.panel.reset()

    def reverse_power(self, wrong: bool = True) -> None:
        """With VCC and GND the other way round, the module's diodes clamp both lines low."""
        self.panel.reset()
        self._hold((1 << self.sda | 1 << self.scl) if wrong else 0)

    def hang(self, clocks: int = 8) -> None:
        """Holds SDA low, as a device that missed a clock does, until it gets so many more."""
        self._stuck_clocks = clocks
        self._hold(1 << self.sda)

    def write(self, port: "Port", address: int, data: bytes) -> int:
        self._select(port, address)
        taken = len(data) if self.cut_after is None else min(len(data), self.cut_after)
        if port.hz > 1000 * self.fastest_khz:
            taken = min(taken, 40)
        self._clock_out(port, taken)
        if self.garbled:
            self.garbled -= 1
        else:
            self.panel.write(data[:taken])
        if self.cut_after is not None:
            self.cut_after -= taken
            if taken < len(data):
                self.cut_after = None
                self.connected = False
        return taken

    def read(self, port: "Port", address: int, count: int) -> bytes:
        self._select(port, address)
        if isinstance(self.answer, str):
            raise OSError(EIO)
        self._clock_out(port, count)
        return self.panel.read(count) if self.answer is None else bytes([self.answer]) * count

    def _select(self, port: "Port", address: int) -> None:
        if self._pins.grounded & (1 << port.sda | 1 << port.scl):
            self._clock.spend(port.timeout_us, HARD_ONLY)
            raise OSError(ETIMEDOUT)
        self._clock_out(port, 1)
        reached = (port.sda, port.scl, address) == (self.sda, self.scl, self.address)
        keeps_up = self.marginal or port.hz <= 1000 * self.fastest_khz
        if not (reached and keeps_up and self.connected and self._running):
            raise OSError(EIO)

    def _clock_out(self, port: "Port", count: int) -> None:
        us = count * 9_000_000 // port.hz
        self._clock.spend(min(us, port.timeout_us), HARD_ONLY)
        if us > port.timeout_us:  # On the RP2040 the limit is for the whole transaction.
            raise OSError(ETIMEDOUT)
        self.bus_bytes += count

    def _hold(self, lines: int) -> None:
        self._pins.grounded = self._pins.grounded & ~(1 << self.sda | 1 << self.scl) | lines
        self._pins.update()

    def _clocked(self, level: int) -> None:
        if self._stuck_clocks and not level:
            self._stuck_clocks -= 1
            if not self._stuck_clocks:
                self._hold(0)


class Port:
    """The processor's end of a bus."""

    def __init__(self, sda: int, scl: int, hz: int, timeout_us: int) -> None:
        self.sda = sda
        self.scl = scl
        self.hz = hz
        self.timeout_us = timeout_us
