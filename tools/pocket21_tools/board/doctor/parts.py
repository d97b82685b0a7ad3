"""The checks of the supply, the display and the buzzer."""

from base64 import b64encode
from collections.abc import Iterator

from pocket21.ui.canvas import Canvas
from pocket21.ui.glyphs import BOLD
from pocket21.wiring import BUS_KHZ, Wiring

from ..config.pins import pin_name
from ..port.connection import Connection
from .findings import Builder, Finding, good, note, problem

LOW_BATTERY_MV = 3000  # where the game shows its sign
WEAK_USB_MV = 4000  # USB gives 4.4 V at the least, and the Pico's diode takes 0.3 V
TRIES = 5
TUNE = (1047, 120, 1319, 120, 1568, 120, 2093, 240)
ALL_LIT = b"\xff" * 1024
POWER_WIRES = "VCC to 3V3 (pin 36), GND to GND (pin 38)"


def check_power(connection: Connection) -> Finding:
    battery, vsys = connection.call("supply")
    if vsys is None:
        return note("Battery", "GP29 does not measure the supply, so no battery sign will show.")
    if battery >= LOW_BATTERY_MV:
        return good("Battery", f"{battery / 1000:.1f} V at VSYS")
    if battery:
        what = f"Only {battery / 1000:.1f} V at VSYS (pin 39)."
        return problem("Battery", what, "Change the cells, and check that the diode is a Schottky.")
    if vsys < WEAK_USB_MV:
        what = f"On USB, yet only {vsys / 1000:.1f} V at VSYS (pin 39)."
        return problem("Battery", what, "Try another cable. Look for a short at pins 36 to 40.")
    return good(
        "Battery",
        f"on USB, {vsys / 1000:.1f} V at VSYS",
        "USB hides the cells: unplug it, and see the self-test under Settings.",
    )


def check_display(
    connection: Connection, pins: Wiring, builder: Builder | None
) -> Iterator[Finding]:
    wires = f"SDA to {pin_name(pins.sda)}, SCL to {pin_name(pins.scl)}"
    failures = 0
    for khz in (khz for khz in BUS_KHZ if khz <= pins.bus_khz):  # as the game tries them
        address, fault = connection.call("find_display", khz)
        if address:
            is_sh1106 = connection.call("reads_back", address, khz)  # first, as it leaves marks
            failures = connection.call("show", address, b64encode(ALL_LIT), TRIES, khz)
            if not failures:
                break
    else:
        what = f"It answers, but {failures} of {TRIES} pictures did not get through."
        loose = f"A wire is loose or too long: {wires}, {POWER_WIRES}."
        yield problem("Display", what, loose) if failures else _display_fault(fault, wires)
        return
    yield good("Display", f"answers at 0x{address:02X} and takes whole pictures")
    yield judge_controller(pins.display, is_sh1106)
    if khz < pins.bus_khz:
        yield note(
            "Bus",
            f"The display works only at {khz} kHz. The game finds that by itself, but draws more "
            "slowly. Shorter wires or stronger pull-ups on SDA and SCL would help.",
            f"`pocket21 config --bus-khz {khz}` makes the game start at that speed.",
        )
    if not builder:
        yield note("Pixels", "Not looked at.")
    elif not builder.confirms("Is the whole screen lit, with no dark dot, line or noise?"):
        yield problem(
            "Pixels",
            "Not every pixel lights.",
            f"A stripe at one edge: try `pocket21 config --display {_other(pins, is_sh1106)}`.",
            f"All dark: check {POWER_WIRES}. Dead dots or lines: the panel is damaged.",
        )
    else:
        connection.call("show", address, b64encode(_framed_word()), 1, khz)
        upright = builder.confirms("Is the word TOP upright, inside a frame on black?")
        turn = f"If it is upside down: `pocket21 config --rotation {180 - pins.rotation}`."
        stuck = "Stray dots or lines mean a damaged panel."
        yield (
            good("Pixels", "all light and go dark; the picture is upright")
            if upright
            else problem("Pixels", "The picture is wrong.", turn, stuck)
        )


def judge_controller(setting: str, is_sh1106: bool) -> Finding:
    found = (
        "SH1106, found by reading its memory back"
        if is_sh1106
        else "SSD1306 or its kin, as far as can be told: its memory cannot be read back"
    )
    if setting == "auto":
        return good("Controller", found)
    set_to = f"The game drives it as an {setting.upper()}, as pocket21.cfg says."
    if is_sh1106 and setting != "sh1106":
        return problem("Controller", found, set_to, "Run `pocket21 config --display auto`.")
    if setting == "sh1106" and not is_sh1106:
        advice = "If the picture is shifted by two columns, run `pocket21 config --display auto`."
        return note("Controller", found, set_to, advice)
    return good("Controller", found, set_to)


def check_buzzer(connection: Connection, pins: Wiring, builder: Builder | None) -> Finding:
    if pins.piezo is None:
        return good("Buzzer", "set to none")
    connection.call("beep", TUNE)
    if not builder:
        return note("Buzzer", f"Played four rising notes on {pin_name(pins.piezo)}.")
    if builder.confirms("Did you hear four rising notes?"):
        return good("Buzzer", "heard")
    return problem(
        "Buzzer",
        "It was not heard.",
        f"A passive piezo goes between {pin_name(pins.piezo)} and GND (pin 18).",
        "If you fitted none, all is well: `pocket21 config --piezo none`.",
    )


def _other(pins: Wiring, is_sh1106: bool) -> str:
    """The controller that the game does not take this display for."""
    taken_for_sh1106 = is_sh1106 if pins.display == "auto" else pins.display == "sh1106"
    return "ssd1306" if taken_for_sh1106 else "sh1106"


def _display_fault(fault: str, wires: str) -> Finding:
    if fault == "swapped":
        return problem("Display", "SDA and SCL are swapped.", f"Wire {wires}.")
    order = "Modules come as GND-VCC-SCL-SDA and as VCC-GND-SCL-SDA: go by the print on yours."
    if fault == "held":
        what = "SDA or SCL is held low, as when VCC and GND are the wrong way round."
        return problem("Display", what, f"Unplug USB now. Wire {POWER_WIRES}, {wires}.", order)
    what = "Nothing answers at 0x3C or 0x3D."
    return problem("Display", what, f"Check all four wires: {POWER_WIRES}, {wires}.", order)


def _framed_word() -> bytes:
    canvas = Canvas()
    canvas.fill(0, 0, 128, 64, 1)
    canvas.fill(1, 1, 126, 62, 0)
    canvas.centre(64, 5, "TOP", BOLD)
    return bytes(canvas.frame)
