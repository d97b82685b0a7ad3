"""The one description of parts and nets. Board, schematic, case, pictures and lists follow it."""

from dataclasses import dataclass, field

from . import catalogue, displays, pico
from .catalogue import Item
from .dimensions import (
    BOARD_HEIGHT,
    BOARD_WIDTH,
    DISPLAY_SOCKET,
    SPACER_PEGS,
    Point,
    between_key_columns,
    key_centre,
)

REVISION = "C"

ROWS = [f"ROW{number}" for number in (1, 2, 3, 4)]
COLUMNS = [f"COL{number}" for number in (1, 2, 3, 4)]

# The GPIO of each net. The breadboard has all but the last.
# Tests hold this and the legends equal to the firmware's.
GPIO = {
    "SDA": 4,
    "SCL": 5,
    **dict(zip(ROWS, (6, 7, 8, 9), strict=True)),
    **dict(zip(COLUMNS, (10, 11, 12, 13), strict=True)),
    "PIEZO": 15,
    "POWER_OFF": 22,
}
LEGENDS = (
    ("1", "2", "3", "YES"),
    ("4", "5", "6", "NO"),
    ("7", "8", "9", "HELP"),
    ("CLEAR", "0", "ENTER", "RESET"),
)

CATHODE, ANODE = 1, 2  # The pads of KiCad's diodes.
SOURCE, GATE, DRAIN = EMITTER, BASE, COLLECTOR = 1, 2, 3  # Those of our transistors.


@dataclass(frozen=True)
class Part:
    reference: str
    item: Item
    value: str
    at: Point  # The middle of its pads.
    nets: dict[int, str] = field(default_factory=dict)  # By pad number.
    on_back: bool = False
    angle: int = 0  # Anticlockwise, seen from its own side.


@dataclass(frozen=True)
class Key:
    row: int
    column: int
    legend: str
    switch: Part
    diode: Part


def _key(row: int, column: int) -> Key:
    """The scan pulls a row low, so current runs column -> switch -> diode -> row."""
    number, legend = 4 * row + column + 1, LEGENDS[row][column]
    x, y = key_centre(row, column)
    link = f"KEY_{legend}"
    switch = Part(
        f"SW{number}", catalogue.KEY_SWITCH, legend, (x, y), {1: COLUMNS[column], 2: link}
    )
    diode_nets = {ANODE: link, CATHODE: ROWS[row]}
    diode = Part(f"D{number}", catalogue.KEY_DIODE, "1N4148", (x, y + 5.4), diode_nets)
    return Key(row, column, legend, switch, diode)


def _pico_nets() -> dict[int, str]:
    by_pin_name = {f"GP{gpio}": net for net, gpio in GPIO.items()}
    by_pin_name |= {"GND": "GND", "AGND": "GND", "3V3": "3V3", "VSYS": "VSYS"}
    return {pin: by_pin_name[name] for pin, name in pico.PIN_NAMES.items() if name in by_pin_name}


KEYS = [_key(row, column) for row in range(4) for column in range(4)]

PICO = Part(
    "U1", catalogue.PICO, "Pico", (BOARD_WIDTH - pico.LENGTH / 2, 20.5), _pico_nets(), on_back=True
)

# The display plugs into a socket. Each power pin is bridged to GND or 3V3, to suit the module.
DISPLAY = Part(
    "DS1",
    displays.STANDARD.item,
    "OLED",
    DISPLAY_SOCKET,
    {1: "OLED1", 2: "OLED2", 3: "SCL", 4: "SDA"},
)
JUMPERS = [
    Part(
        f"JP{pin}",
        catalogue.JUMPER,
        f"PIN {pin}",
        (x, 4.8),
        {1: "3V3", 2: DISPLAY.nets[pin], 3: "GND"},
        on_back=True,
    )
    for pin, x in ((1, 57.5), (2, 47.5))
]
PULL_UPS = [
    Part(reference, catalogue.PULL_UP, "4k7", (65, y), {1: net, 2: "3V3"})
    for reference, net, y in (("R2", "SDA", 34.4), ("R3", "SCL", 38))
]

# The Schottky diode keeps USB, which reaches VSYS through the Pico's own diode, off the cells.
BATTERY = Part(
    "BT1", catalogue.HOLDER, "3 x AAA", (8.3, 34.2), {1: "BAT", 2: "GND"}, True, angle=270
)
POWER = Part(
    "SW17",
    catalogue.POWER_SWITCH,
    "POWER",
    (3.6, 33),  # So far in that the lever ends inside the case's wall.
    {1: "BAT_OFF", 2: "BAT_ON", 3: "BAT"},
    True,
    angle=90,
)
SCHOTTKY = Part(
    "D17", catalogue.SCHOTTKY, "1N5819", (21, 7.2), {ANODE: "SUPPLY", CATHODE: "VSYS"}, angle=180
)


def _transistor(number: int, item: Item, value: str, *nets: str) -> Part:
    """They stand in a column on the back, since they are too tall to go under the display."""
    at = 17.0, 11.6 + 4.9 * (number - 1)
    return Part(f"Q{number}", item, value, at, dict(enumerate(nets, start=1)), True, angle=180)


def _under_display(reference: str, item: Item, value: str, x: float, top: str, bottom: str) -> Part:
    return Part(reference, item, value, (x, 19.6), {1: top, 2: bottom}, angle=270)


# Q1 and Q2 carry the current, and are on unless the latch of Q3 and Q4 has tripped. A long pulse
# on POWER_OFF trips it, and only the power switch clears it. hardware/design.md has the reasons.
PASS_TRANSISTORS = [
    _transistor(number, catalogue.MOSFET, "LP0701", "BAT_ON", "GATE", "SUPPLY") for number in (1, 2)
]
LATCH_HIGH = _transistor(3, catalogue.MOSFET, "LP0701", "BAT_ON", "LATCH", "GATE")
LATCH_LOW = _transistor(4, catalogue.TRANSISTOR, "2N3904", "GND", "TRIP", "LATCH")
TRANSISTORS = [*PASS_TRANSISTORS, LATCH_HIGH, LATCH_LOW]
LATCH_PULL_UP = _under_display("R4", catalogue.RESISTOR_120K, "120k", 23.2, "BAT_ON", "LATCH")
FEEDBACK = _under_display("R5", catalogue.RESISTOR_120K, "120k", 26.4, "GATE", "TRIP")
DELAY_CAPACITOR = _under_display("C1", catalogue.CAPACITOR, "1u", 32, "GND", "TRIP")
DELAY_RESISTOR = _under_display("R6", catalogue.RESISTOR_47K, "47k", 35.6, "POWER_OFF", "TRIP")
PULL_DOWN = _under_display("R7", catalogue.RESISTOR_1K, "1k", 46, "POWER_OFF", "GND")
LATCH_RESET = _under_display("R8", catalogue.RESISTOR_1K, "1k", 49.4, "GND", "BAT_OFF")
LATCH_PASSIVES = [LATCH_PULL_UP, FEEDBACK, DELAY_RESISTOR, PULL_DOWN, LATCH_RESET, DELAY_CAPACITOR]

RESISTOR = Part("R1", catalogue.RESISTOR, "330R", (7, 24.4), {1: "SOUND", 2: "PIEZO"})
PIEZO = Part("BZ1", catalogue.PIEZO, "Piezo", (6.8, 15.4), {1: "SOUND", 2: "GND"}, angle=90)

# The lower two stand between key columns, since the keys reach into those corners.
_HOLES = [
    (5, 5),
    (BOARD_WIDTH - 5, 5),
    *((x, BOARD_HEIGHT - 3.5) for x in between_key_columns()[::2]),
]
HOLES = [Part(f"H{number}", catalogue.HOLE, "M3", at) for number, at in enumerate(_HOLES, start=1)]
PEG_HOLES = [
    Part(f"H{number}", catalogue.PEG_HOLE, "PEG", at)
    for number, at in enumerate(SPACER_PEGS, start=len(HOLES) + 1)
]

PARTS = [
    PICO,
    DISPLAY,
    *(key.switch for key in KEYS),
    *(key.diode for key in KEYS),
    SCHOTTKY,
    POWER,
    BATTERY,
    PIEZO,
    RESISTOR,
    *PULL_UPS,
    *TRANSISTORS,
    *LATCH_PASSIVES,
    *JUMPERS,
    *HOLES,
    *PEG_HOLES,
]
NETS = sorted({net for part in PARTS for net in part.nets.values()})

# What the handheld needs besides the parts on its board.
EXTRAS = {
    catalogue.SOCKET: 1,
    catalogue.CIRCUIT_BOARD: 1,
    catalogue.SCREW: len(HOLES),
    catalogue.DOOR_SCREW: 1,
    catalogue.NUT: 1,
    catalogue.CELL: 3,
    catalogue.FILAMENT: 1,
    catalogue.SOLDER: 1,
    catalogue.WICK: 1,
    catalogue.TAPE: 1,
    catalogue.COVER: 1,
    catalogue.PAINT: 1,
    catalogue.USB_CABLE: 1,
}


def is_global(net: str) -> bool:
    """Whether it runs between blocks of the schematic: those of the Pico and the display do."""
    return net in (*PICO.nets.values(), *DISPLAY.nets.values())


def kicad_name(net: str) -> str:
    """KiCad puts the sheet's path before the name of a local net."""
    return net if is_global(net) else f"/{net}"


def on_pico(offset: Point) -> Point:
    """The board position of a place on the Pico, which faces the back."""
    return PICO.at[0] - offset[0], PICO.at[1] + offset[1]
