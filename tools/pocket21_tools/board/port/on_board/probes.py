# Runs on the board, sent by the doctor. The display and the buzzer go through the game's drivers.
# mypy: ignore-errors
import binascii

from machine import ADC, Pin
from utime import sleep_ms, sleep_us, ticks_diff, ticks_ms

import pocket21.start  # noqa: F401 (it sets the garbage collector as at power-on)
from pocket21.probe import (
    HELD_LOW,
    SWAPPED,
    Buzzer,
    Power,
    diagnose,
    find_address,
    load_wiring,
    open_display,
)

pins = load_wiring()[0]
lines = pins.rows + pins.columns
keypad = [Pin(number, Pin.OPEN_DRAIN, Pin.PULL_UP, value=1) for number in lines]


def find_display(khz: int) -> tuple:
    address = find_address(pins, khz)
    if address:
        return address, ""
    return 0, {SWAPPED: "swapped", HELD_LOW: "held"}.get(diagnose(pins), "absent")


def reads_back(address: int, khz: int) -> bool:
    """Only an SH1106 does."""
    try:
        return open_display(pins, address, khz).reads_back()
    except OSError:
        return False


def show(address: int, frame: bytes, times: int, khz: int) -> int:
    """Returns how many times it failed."""
    display = open_display(pins, address, khz)
    failures = 0
    for _ in range(times):
        try:
            display.start(bytearray(binascii.a2b_base64(frame)), 255, pins.rotation == 180)
        except OSError:
            failures += 1
    return failures


def beep(tune: tuple) -> None:
    buzzer = Buzzer(pins.piezo)
    buzzer.play(tune)
    try:
        for _ in range(len(tune) // 2):
            sleep_ms(buzzer.update())
    finally:
        buzzer.stop()


def supply() -> tuple:
    """The game's reading, which is 0 on USB, and VSYS itself if the board can measure it."""
    power = Power(pins)
    return power.millivolts(), ADC(Pin(29)).read_u16() * 9900 >> 16 if power.senses_vsys else None


def grounded() -> list:
    sleep_us(50)
    return [number for number, pin in zip(lines, keypad) if not pin()]  # noqa: B905


def joined() -> list:
    """Each pair of keypad lines that is connected. No line is ever driven high."""
    low = grounded()
    pairs = []
    for index, pin in enumerate(keypad):
        pin(0)
        pairs += [(lines[index], n) for n in grounded() if n in lines[index + 1 :] and n not in low]
        pin(1)
    return pairs


def next_contact(patience_ms: int) -> list:
    """The pairs that one press joins, once it is over."""
    started = ticks_ms()
    seen = set()
    open_scans = 0
    while ticks_diff(ticks_ms(), started) < patience_ms and not (seen and open_scans > 2):
        now = joined()
        seen.update(now)
        open_scans = 0 if now else open_scans + 1
        sleep_ms(8)
    return sorted(seen)
