"""The supply: how full the cells are, and sleeping or switching off to spare them.

Fresh cells give as many volts as a weak USB port. So USB is known by its own pin, or else by the
frames that a host sends. A host cannot find a board that naps, so the board stays awake for a
while whenever the voltage says that one may have come.
"""

from machine import ADC, Pin, disable_irq, enable_irq, lightsleep, mem32
from utime import sleep_ms, sleep_us, ticks_add, ticks_diff, ticks_ms

from ..compat import const
from ..wiring import Wiring

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .keypad import Keypad

_VBUS_PIN = const(24)
_VSYS_SWITCH_PIN = const(25)  # On a Pico W this connects VSYS to the next pin.
_VSYS_PIN = const(29)
_SETTLE_US = const(500)  # The filter on VSYS needs this long to follow a pull resistor.
_FULL_SCALE_MV = const(9900)  # The ADC gets a third of VSYS, and compares it with 3.3 V.
_GROUNDED_MV = const(400)  # A pull-down halves a true reading, which then stays well above this.
_LOWEST_MV = const(1800)  # No Pico runs outside these two voltages.
_HIGHEST_MV = const(5500)
_LEAST_USB_MV = const(4000)  # No port gives less behind the Pico's diode.
_RISE_MV = const(100)  # A rise of more than this may be a cable that was plugged in.
_FRAME_NUMBER = 0x50110048  # This register, SOF_RD, has the number of a host's latest frame.
_FRAME_US = const(1100)  # A host sends one every millisecond.
_HOST_MS = const(5000)  # A host has so long to speak, at first and again.
_NAP_MS = const(500)  # This is short enough to notice USB before the host gives up.
_SHORTEST_NAP_MS = const(2)  # For less, `lightsleep` needs interrupts to be on.
_FUTILE_NAPS = const(4)  # When so many in a row end at once, there is a USB host after all.
_CUT_MS = const(200)  # The cut-off needs 30 ms at most.
_NAP_ALARM_BIT = const(2)

# What is known of a USB host.
_NO_HOST = const(0)
_AWAITED = const(1)
_HEARD = const(2)


class Power:
    def __init__(self, wiring: "Wiring | None" = None) -> None:
        self._wiring = wiring = wiring or Wiring()
        self._vbus: Pin | None = None
        self._adc: ADC | None = None
        self._vsys_mv = 0  # This is the latest reading, or 0 if that cannot be true.
        self._host = _AWAITED
        self._host_since = ticks_ms()
        self._frame_number = mem32[_FRAME_NUMBER]
        # The chip's id tells an RP2040 from an RP2350, whose timer is at another address.
        is_rp2040 = mem32[0x40000000] >> 12 & 0xFFFF == 2
        self._alarm_flags = 0x40054034 if is_rp2040 else 0x400B003C
        try:
            # A Pico W senses USB on its radio chip, which is better left off.
            Pin("WL_GPIO2")
            Pin(_VSYS_SWITCH_PIN, Pin.OUT, value=1)
        except ValueError:
            # On many clones this pin is free, and would float without the pull-down.
            self._vbus = Pin(_VBUS_PIN, Pin.OPEN_DRAIN, Pin.PULL_DOWN)
            self._vbus.irq(lambda _: None, Pin.IRQ_RISING, True)  # This only ends a nap.
        if wiring.battery == "vsys":
            self._find_vsys()
        self.has_cut_off = False
        if wiring.power_off is not None:
            # Revision C holds this pin down with a resistor.
            pin = Pin(wiring.power_off, Pin.IN, Pin.PULL_UP)
            sleep_us(_SETTLE_US)
            self.has_cut_off = not pin()
            pin.init(Pin.IN, 0 if self.has_cut_off else Pin.PULL_UP)
        self.millivolts()

    @property
    def senses_vsys(self) -> bool:
        return self._adc is not None

    def millivolts(self) -> int:
        """VSYS on cells. It is 0 on USB power, and on a board that cannot tell."""
        millivolts = self._read_vsys()
        if self._adc and millivolts < _LOWEST_MV and not self._vbus:
            self._adc = ADC(Pin(_VSYS_PIN))  # A Pico W's radio takes this pin to blink the LED.
            millivolts = self._read_vsys()
        before = self._vsys_mv
        self._vsys_mv = millivolts if _LOWEST_MV <= millivolts <= _HIGHEST_MV else 0
        self._listen_for_host(self._vsys_mv > before + _RISE_MV)
        if self._vbus and self._vbus():
            # An RP2350's input can stay high by its own leakage (erratum E9) until it is drained.
            self._vbus(0)
            self._vbus(1)
            sleep_us(20)
        return 0 if self.on_usb() else self._vsys_mv

    def on_usb(self) -> bool:
        """True if the latest `millivolts` found USB power, or it has come since."""
        return self._host == _HEARD or bool(self._vbus and self._vbus())

    def sleep(self, keypad: "Keypad", ms: int = _NAP_MS, lit: bool = False) -> None:
        """Waits for a key, for `ms` at most, and with the clocks stopped if that is safe.

        `lit` says that the picture is on.
        """
        if not (self._vbus and self._vsys_mv):  # Plugging in USB then makes no interrupt.
            self.millivolts()
            ms = min(ms, _NAP_MS)
        if ms > 0 and self._may_nap(lit):
            keypad.pause()  # Light sleep may take the timer's alarm, so the naps do the scanning.
            try:
                ms = self._nap(keypad, ms)
            finally:
                keypad.resume()
        if ms > 0:
            keypad.wait(min(ms, _NAP_MS))

    def cut_off(self) -> None:
        """Cuts the supply if the board has the circuit for it, and is known to run on cells."""
        number = self._wiring.power_off
        if number is None or not (self.has_cut_off and self.millivolts()):
            return
        # A charger looks like fresh cells to a Pico W, so now it is worth asking the radio.
        if self._vbus or not Pin("WL_GPIO2", Pin.IN)():
            try:
                Pin(number, Pin.OUT, value=1)
                sleep_ms(_CUT_MS)
            finally:
                Pin(number, Pin.IN)

    def stop(self) -> None:
        if self._vbus:
            self._vbus.irq(None, Pin.IRQ_RISING, True)

    def _nap(self, keypad: "Keypad", ms: int) -> int:
        """Returns the milliseconds that are left to wait in some other way."""
        end = ticks_add(ticks_ms(), ms)
        futile = 0
        while ms > 0 and futile < _FUTILE_NAPS:
            # A key or USB that came between the last check and the sleep would wait out the nap.
            # With interrupts off its edge stays pending instead, which ends the nap at once.
            interrupts = disable_irq()
            try:
                if self._vbus and self._vbus():
                    return ms
                if not keypad.waiting():
                    lightsleep(max(min(ms, keypad.due_ms()), _SHORTEST_NAP_MS))
                    # From MicroPython 1.26 on, only its interrupt clears the nap's alarm, which
                    # would end the next nap at once. Earlier versions do not use this alarm.
                    mem32[self._alarm_flags] = _NAP_ALARM_BIT
            finally:
                enable_irq(interrupts)
            if keypad.waiting():
                return 0
            keypad.catch_up()
            left = ticks_diff(end, ticks_ms())
            futile = futile + 1 if ms - left < _SHORTEST_NAP_MS else 0
            ms = left
        return ms

    def _listen_for_host(self, supply_rose: bool) -> None:
        may_be_usb = not 0 < self._vsys_mv < _LEAST_USB_MV
        if may_be_usb and self._host == _NO_HOST and not (self._vbus and self._vsys_mv):
            sleep_us(_FRAME_US)  # A port that is no stronger than the cells gives no other sign.
        number = mem32[_FRAME_NUMBER]
        if number != self._frame_number:
            self._frame_number = number
            self._host = _HEARD
            self._host_since = ticks_ms()
        elif may_be_usb and supply_rose:
            self._host = self._host or _AWAITED
            self._host_since = ticks_ms()
        elif not (may_be_usb and 0 <= ticks_diff(ticks_ms(), self._host_since) < _HOST_MS):
            self._host = _NO_HOST

    def _may_nap(self, lit: bool) -> bool:
        """A board that cannot measure its supply may miss a host, so it naps only in the dark."""
        if self._host != _NO_HOST:
            return False
        if lit:
            return self._wiring.light_sleep == "on" and self._vsys_mv > 0
        return self._wiring.light_sleep != "off"

    def _find_vsys(self) -> None:
        """A free pin can read like flat cells. Unlike VSYS, it follows a pull-down to ground."""
        pin = Pin(_VSYS_PIN)
        try:
            self._adc = ADC(pin)
        except ValueError:
            return  # The RP2350B has its ADC on other pins.
        # Giving a mode here would turn on the input buffer, which leaks on an RP2350.
        pin.init(pull=Pin.PULL_DOWN)
        sleep_us(_SETTLE_US)
        self._adc = ADC(pin) if self._read_vsys() > _GROUNDED_MV else None
        sleep_us(_SETTLE_US)

    def _read_vsys(self) -> int:
        total = 0
        if self._adc:
            for _ in range(4):
                total += self._adc.read_u16() >> 4
        return total * _FULL_SCALE_MV >> 14  # These are four readings of 12 bits.
