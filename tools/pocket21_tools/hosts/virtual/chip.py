"""The hardware behind the fake MicroPython modules."""

from pocket21.wiring import Wiring

from .clock import NOTHING, Clock
from .module import Module
from .pins import Matrix, Pins

CUT_OFF = 22
VBUS = 24
LED = 25
VSYS = 29
RADIO_LED = 32  # A Pico W has these two on its radio chip.
RADIO_VBUS = 34
LATCH_US = 30_000  # Revision C's cut-off takes this long at most.


class Chip:
    # `machine` is one module, but boards are many. This is the one whose firmware is running.
    current: "Chip"

    def __init__(self, wiring: "Wiring | None" = None, start_ms: int = 0) -> None:
        """`wiring` is how the parts really are wired; the firmware has to be told separately."""
        wiring = wiring or Wiring()
        self.clock = Clock(start_ms)
        self.pins = Pins(self.clock)
        self.matrix = Matrix(self.clock, self.pins, wiring.rows, wiring.columns)
        self.module = Module(
            self.clock, self.pins, wiring.sda, wiring.scl, wiring.display == "sh1106"
        )
        self.panel = self.module.panel
        self.panel.ssd1315 = wiring.display == "ssd1315"
        self.panel.ssd1309 = wiring.display == "ssd1309"
        self.panel.reset()
        if wiring.reset is not None:
            self.module.wire_reset(wiring.reset)
        self.panel.upside_down = wiring.rotation == 180
        self.pico_w = False
        self.rp2350 = False
        self.has_led = True
        self.vsys_mv = 3900  # This is what GP29 reads.
        self.has_divider = True  # Without it GP29 floats, and `vsys_mv` is a stray charge.
        self.vsys_pin = "digital"  # It may also be "analog", or taken by a Pico W's "radio".
        self.usb_host = False  # A host has set the board up.
        self.enumerating = False  # A host is trying to, which it cannot while the board naps.
        self._awake_us = self._hearing_us = 0
        self.naps = self.light_sleep_us = 0
        self.nap_alarm_pending = False
        self.cut_off_us: int | None = None  # This is when revision C's latch tripped.
        self.frozen_tone_us = 0  # Light sleep stops the PWM in mid-note.
        self.tones: dict[int, int] = {}  # Each pin whose PWM is sounding has its hertz here.
        Chip.current = self

    def plug_usb(self, plugged: bool = True) -> None:
        if self.rp2350 and not plugged:
            self.pins.leaking = self.pins.fed & 1 << VBUS
        self.usb_host = plugged
        self.vsys_mv = 4800 if plugged else 3900
        self.pins.fed = (1 << (RADIO_VBUS if self.pico_w else VBUS)) if plugged else 0
        self.pins.update()

    def usb_frame(self) -> int:
        """The number of the host's latest frame. Those that come during a nap are not heard."""
        before_us, self._awake_us = self._awake_us, self.clock.now_us - self.light_sleep_us
        if self.usb_host or self.enumerating:
            self._hearing_us += self._awake_us - before_us
        return self._hearing_us // 1000 % 2048

    def fit_cut_off(self) -> None:
        """Makes it revision C. Only `cut_off_us` shows a cut: the firmware goes on running."""

        def trip() -> None:
            if self.pins.read(CUT_OFF) and self.cut_off_us is None:
                self.cut_off_us = self.clock.now_us

        def driven(_level: int) -> None:
            if self.pins.read(CUT_OFF):
                self.clock.after(LATCH_US, trip)

        self.pins.resistor_to_ground |= 1 << CUT_OFF
        self.pins.watchers[CUT_OFF] = driven

    def led(self) -> bool:
        return bool(self.pins.read(RADIO_LED if self.pico_w else LED))

    def erase_flash(self, ms: int = 45) -> None:
        self.clock.spend(ms * 1000, NOTHING)
