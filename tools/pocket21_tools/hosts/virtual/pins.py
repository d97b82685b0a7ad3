"""The GPIO pins as electrical nets, and the key matrix that joins them."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .clock import Clock

SETTLE_US = 20


class Pins:
    """Sets of pins are masks, with a bit for each GPIO."""

    def __init__(self, clock: "Clock") -> None:
        self._clock = clock
        self.driven_low = self.driven_high = self.pulled_up = self.pulled_down = 0
        self.open_drain = self.outputs = 0
        self.grounded = self.fed = 0  # These are held low, or high, from outside.
        self.resistor_to_ground = 0  # It beats a pull-up, and gives way to an output.
        self.stray = 0  # These are connected to nothing, and read high unless they are pulled down.
        self.leaking = 0  # These stay high until they are driven low, by the RP2350's erratum E9.
        self.slow = 0  # These follow the processor's outputs only after SETTLE_US.
        # A closed contact is an anode, a cathode, and whether a diode lies between them.
        self.links: list[tuple[int, int, bool]] = []
        # An edge has a handler, which may be a hard one.
        self.handlers: dict[int, tuple[Callable[[], None], bool]] = {}
        self.on_rising = self.not_on_falling = 0  # These choose the edges that count.
        self.watchers: dict[int, Callable[[int], None]] = {}  # Each is told what its pin drives.
        self.shorts = 0
        self._high = 0
        self._settled_us = 0

    def read(self, pin: int) -> int:
        return self._high >> pin & 1

    def drive(self, pin: int, level: "int | None") -> None:
        """None lets the pin float."""
        bit = 1 << pin
        self.driven_low = self.driven_low & ~bit | (bit if level == 0 else 0)
        self.driven_high = self.driven_high & ~bit | (bit if level == 1 else 0)
        self.leaking &= ~self.driven_low
        if (self._levels() ^ self._high) & self.slow:
            self._settled_us = self._clock.now_us + SETTLE_US
            self._clock.after(SETTLE_US, self.update)
        self.update()
        if pin in self.watchers:
            self.watchers[pin](0 if level == 0 else 1)

    def update(self) -> None:
        """To be called after any change from outside."""
        lagging = self.slow if self._clock.now_us < self._settled_us else 0
        high = self._levels() & ~lagging | self._high & lagging
        edges = self._high & ~high & ~self.not_on_falling | high & ~self._high & self.on_rising
        self._high = high
        if edges:
            for pin, (handler, hard) in self.handlers.items():
                if edges >> pin & 1:
                    self._clock.interrupt(handler, hard)

    def _levels(self) -> int:
        low = self.driven_low | self.grounded
        before = 0
        while low != before:
            before = low
            for anode, cathode, diode in self.links:
                if low & cathode or (low & anode and not diode):
                    low |= anode | cathode
        if low & self.driven_high:
            self.shorts += 1
        weak = self.pulled_up | self.leaking | self.stray & ~self.pulled_down
        return (weak & ~self.resistor_to_ground | self.driven_high | self.fed) & ~low


class Matrix:
    """Sixteen contacts. `rows` and `columns` are the pins that the keypad's own lines reach."""

    def __init__(
        self, clock: "Clock", pins: Pins, rows: "tuple[int, ...]", columns: "tuple[int, ...]"
    ) -> None:
        self._clock = clock
        self._pins = pins
        self.rows = rows
        self.columns = columns
        self.diodes = False
        self.bounce_us: tuple[int, ...] = ()  # A contact flips at these times, an even number.
        for pin in rows + columns:
            pins.slow |= 1 << pin

    def press(self, position: int, after_us: int = 0) -> None:
        self._move(position, True, after_us)

    def release(self, position: int, after_us: int = 0) -> None:
        self._move(position, False, after_us)

    def _move(self, position: int, closed: bool, after_us: int) -> None:
        link = (1 << self.columns[position & 3], 1 << self.rows[position >> 2], self.diodes)
        self._flip(link, closed, after_us)
        for us in self.bounce_us:
            closed = not closed
            self._flip(link, closed, after_us + us)

    def _flip(self, link: "tuple[int, int, bool]", closed: bool, after_us: int) -> None:
        def flip() -> None:
            others = [other for other in self._pins.links if other != link]
            self._pins.links = others + [link] * closed
            self._pins.update()

        if after_us:
            self._clock.after(after_us, flip)
        else:
            flip()
