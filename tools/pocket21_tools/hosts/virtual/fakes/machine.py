"""What the firmware uses of `machine`, with the faults of all MicroPython versions at once."""

from ..chip import LED, RADIO_LED, RADIO_VBUS, VSYS, Chip
from ..clock import NOTHING
from ..module import Port

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

E9_LEAK_MV = 1500  # Erratum E9 adds to the reading. How much is a guess.


class Pin:
    IN, OUT, OPEN_DRAIN = 0, 1, 2
    PULL_UP, PULL_DOWN = 1, 2
    IRQ_FALLING, IRQ_RISING = 4, 8

    def __init__(self, name: "int | str", mode: int = -1, pull: int = 0, value: int = -1) -> None:
        self.chip = Chip.current
        named = {"LED": RADIO_LED, "WL_GPIO2": RADIO_VBUS} if self.chip.pico_w else {"LED": LED}
        if not self.chip.has_led:
            del named["LED"]
        if name not in named and name not in range(30):
            raise ValueError("invalid pin")
        self.number = named[name] if isinstance(name, str) else name
        if mode >= 0:
            self.init(mode, pull, value)

    def init(self, mode: int = -1, pull: int = 0, value: int = -1) -> None:
        pins, bit = self.chip.pins, 1 << self.number
        pins.pulled_up = pins.pulled_up & ~bit | (bit if pull == Pin.PULL_UP else 0)
        pins.pulled_down = pins.pulled_down & ~bit | (bit if pull == Pin.PULL_DOWN else 0)
        if mode < 0:
            pins.update()
            return
        if self.number == VSYS:
            self.chip.vsys_pin = "digital"
        pins.outputs = pins.outputs & ~bit | (bit if mode != Pin.IN else 0)
        pins.open_drain = pins.open_drain & ~bit | (bit if mode == Pin.OPEN_DRAIN else 0)
        self(value if value >= 0 else mode == Pin.OPEN_DRAIN)

    def __call__(self, value: "int | None" = None) -> "int | None":
        pins, bit = self.chip.pins, 1 << self.number
        if self.number >= RADIO_LED:
            self.chip.vsys_pin = "radio"
        if value is None:
            return pins.read(self.number)
        floats = not pins.outputs & bit or (value and pins.open_drain & bit)
        pins.drive(self.number, None if floats else int(bool(value)))
        return None

    def irq(self, handler: "Callable[[Pin], None] | None", trigger: int, hard: bool) -> None:
        pins, bit = self.chip.pins, 1 << self.number
        handlers = pins.handlers
        handlers.pop(self.number, None)
        pins.on_rising = pins.on_rising & ~bit | (bit if trigger & Pin.IRQ_RISING else 0)
        pins.not_on_falling = pins.not_on_falling & ~bit | (0 if trigger & Pin.IRQ_FALLING else bit)
        if handler:

            def fire() -> None:
                # An edge is forgotten when its handler is removed or set anew.
                if self.number in handlers and handlers[self.number][0] is fire:
                    try:
                        handler(self)
                    except BaseException:
                        if hard:
                            self.irq(None, 0, hard)  # MicroPython gives up on such a handler.
                        raise

            handlers[self.number] = (fire, hard)


class SoftI2C:
    def __init__(self, sda: Pin, scl: Pin, freq: int = 400_000, timeout: int = 50_000) -> None:
        for pin in (sda, scl):
            pin.init(Pin.IN, Pin.PULL_UP)
        self._module = sda.chip.module
        self._port = Port(sda.number, scl.number, freq, timeout)

    def writeto(self, address: int, data: bytes) -> int:
        return self._module.write(self._port, address, bytes(data))

    def readfrom_mem_into(self, address: int, register: int, into: bytearray) -> None:
        self.writeto(address, bytes([register]))
        into[:] = self._module.read(self._port, address, len(into))


class I2C(SoftI2C):
    def __init__(self, bus: int, sda: Pin, scl: Pin, freq: int, timeout: int = 50_000) -> None:
        if (sda.number & 3, scl.number & 3) != (2 * bus, 2 * bus + 1):
            raise ValueError("bad SDA or SCL pin")
        super().__init__(sda, scl, freq, timeout)


class PWM:
    def __init__(self, pin: Pin, freq: int, duty_u16: int) -> None:
        self._pin = pin
        self._duty = duty_u16
        self.freq(freq)

    def freq(self, hz: int) -> None:
        if hz < 8:
            raise ValueError("freq too small")
        self._hz = hz
        self.duty_u16(self._duty)

    def duty_u16(self, duty: int) -> None:
        self._duty = duty
        self._pin.chip.tones.pop(self._pin.number, None)
        if duty:
            self._pin.chip.tones[self._pin.number] = self._hz

    def deinit(self) -> None:
        self.duty_u16(0)


class ADC:
    def __init__(self, pin: Pin) -> None:
        self._pin = pin
        pin.init(pull=0)
        if pin.number == VSYS:
            pin.chip.vsys_pin = "analog"

    def read_u16(self) -> int:
        chip = self._pin.chip
        if self._pin.number != VSYS or chip.vsys_pin == "radio":
            return 0
        if chip.pico_w and not chip.pins.read(25):
            return 0
        leak_mv = E9_LEAK_MV if chip.rp2350 and chip.vsys_pin == "digital" else 0
        millivolts = chip.vsys_mv + leak_mv
        if chip.pins.pulled_down >> VSYS & 1:  # It is about as strong as the divider.
            millivolts = millivolts * 2 // 5 if chip.has_divider else 90
        return millivolts * 65535 // 9900


class Timer:
    ONE_SHOT = 0

    def __init__(self) -> None:
        self._chip = Chip.current
        self._clock = self._chip.clock
        self._run = 0

    def init(self, mode: int, period: int, callback: "Callable[[Timer], None]") -> None:
        self._run += 1
        run, naps = self._run, self._chip.naps

        def expire() -> None:
            if run == self._run and naps == self._chip.naps:  # Before 1.26 a nap takes its alarm.
                self._clock.interrupt(lambda: callback(self), hard=False)

        self._clock.after(period * 1000, expire)

    def deinit(self) -> None:
        self._run += 1


def lightsleep(ms: int) -> None:
    """Ends at any interrupt, even a masked one, and at once while a USB host is attached."""
    chip = Chip.current
    clock = chip.clock
    before = clock.halted_us
    chip.naps += 1
    if ms < 2:
        clock.need_interrupts()
    # From 1.26, an alarm that rings with interrupts off stays pending, and ends the next nap.
    at_once = chip.usb_host or chip.nap_alarm_pending
    clock.halt(0 if at_once else ms, lambda interrupted: interrupted or clock.pending())
    chip.nap_alarm_pending = clock.masked() and clock.halted_us - before == 1000 * ms
    chip.light_sleep_us += clock.halted_us - before
    if chip.tones:
        chip.frozen_tone_us += clock.halted_us - before


class _Registers:
    """Only the chip's id, the number of the USB frame, and the flags of the timer's alarms."""

    def __getitem__(self, address: int) -> int:
        if address == 0x50110048:
            return Chip.current.usb_frame()
        return {0x40000000: 0x20004927 if Chip.current.rp2350 else 0x20002927}[address]

    def __setitem__(self, address: int, value: int) -> None:
        if (address, value) != (0x400B003C if Chip.current.rp2350 else 0x40054034, 1 << 1):
            raise ValueError("this would change some other part of the chip")
        Chip.current.nap_alarm_pending = False


mem32 = _Registers()


def disable_irq() -> int:
    return Chip.current.clock.open_to(NOTHING)


def enable_irq(state: int) -> None:
    Chip.current.clock.open_to(state)


def soft_reset() -> None:
    raise SystemExit


def unique_id() -> bytes:
    return b"virtual\x00"
