"""Things to buy. Prices are rough estimates in US dollars for one, without shipping or tax."""

from dataclasses import dataclass, replace

from . import dimensions as d


@dataclass(frozen=True)
class Item:
    name: str
    description: str
    part_number: str  # Empty where any part that fits the description will do.
    substitutes: str
    price: float
    footprint: str = ""  # LIBRARY:NAME in KiCad's libraries, or pocket21:NAME for our own.
    symbol: str = ""  # Likewise.
    order_code: str = ""  # Only where public parts lists give it.


PICO = Item(
    "Raspberry Pi Pico H",
    "RP2040 board with two 20-pin male headers fitted",
    "Raspberry Pi SC0917",
    "Plain Pico (SC0915) and two 1x20 2.54 mm male headers to solder",
    5.00,
    "pocket21:Pico",
    "pocket21:Pico",
    "DigiKey 2648-SC0917-ND",
)


def _oled(inches: str, controller: str, size: str, number: str, lcsc: str, price: float) -> Item:
    return Item(
        f"OLED display, {inches} inch",
        f"128x64 {controller} I2C module for 3.3 V, {size} mm, 4-pin male header above the "
        "picture, marked GND VCC SCL SDA or VCC GND SCL SDA",
        f"HS {number}",
        "Any that fits the description within 0.5 mm. The handheld's case takes a board up to "
        "1.4 mm thick, and 3.2 mm with its glass; for more, set display_board and display_glass. "
        "Not 7-pin SPI ones, nor those with SDA before SCL",
        price,
        "pocket21:OLED",
        "pocket21:OLED",
        f"LCSC {lcsc}",
    )


OLED = _oled("0.96", "SSD1315 or SSD1306", "27.3 x 27.8", "HS96L03W2C03", "C5248080", 2.34)
OLED_1_3 = _oled("1.3", "SH1106", "35.4 x 33.5", "HS13L03W2C01", "C7465997", 4.86)
OLED_1_54 = _oled("1.54", "SSD1309", "42.4 x 38", "HS154L03W2C01", "C7465999", 6.97)
SOCKET = Item(
    "Display socket",
    f"Low 1x4 female header for square pins, 2.54 mm pitch, {d.SOCKET_HEIGHT:g} mm high",
    "Samtec SLW-104-01-G-S",
    "Any 1x4 female header, with the case made for its socket_height. "
    "The usual 8.5 mm one makes the case 4 mm thicker",
    1.50,
    order_code="DigiKey 612-SLW-104-01-G-S-ND",
)
PIEZO = Item(
    "Piezo sounder",
    "Passive piezo, 12.2 mm across, 6.5 mm high, pins 5 mm apart (optional)",
    "TDK PS1240P02BT",
    "Any passive piezo of that size. Not a magnetic or a self-driving (active) buzzer",
    0.60,
    "Buzzer_Beeper:Buzzer_TDK_PS1240P02BT_D12.2mm_H6.5mm",
    "Device:Buzzer",
    "DigiKey 445-2525-1-ND",
)
USB_CABLE = Item("USB cable", "Micro-B, with data wires", "", "Not a charge-only cable", 2.00)

KEY_SWITCH = Item(
    "Key switch",
    f"Tactile switch, 6 x 6 mm, {d.SWITCH_HEIGHT:.1f} mm high, 4 pins, through-hole",
    "Omron B3F-1020",
    "Omron B3F-1022 (firmer); any 6x6x5 mm. For 4.3 mm, make caps with switch_height=4.3",
    0.25,
    "Button_Switch_THT:SW_PUSH_6mm_H5mm",
    "Switch:SW_Push",
    "DigiKey SW402-ND",
)
KEY_DIODE = Item(
    "Key diode",
    "Small-signal diode, DO-35",
    "onsemi 1N4148",
    "1N914, 1N4448",
    0.04,
    "Diode_THT:D_DO-35_SOD27_P7.62mm_Horizontal",
    "Device:D",
    "DigiKey 1N4148FS-ND",
)
SCHOTTKY = Item(
    "Schottky diode",
    "1 A Schottky diode, DO-41",
    "STMicroelectronics 1N5819",
    "1N5817, 1N5818. Never a wire link: USB would charge the cells",
    0.25,
    "Diode_THT:D_DO-41_SOD81_P10.16mm_Horizontal",
    "Device:D_Schottky",
    "DigiKey 497-6610-1-ND",
)
RESISTOR = Item(
    "Resistor",
    "330 ohm, 1/4 W, axial (optional, for the piezo)",
    "Yageo CFR-25JB-52-330R",
    "220 ohm to 1 kilohm; more is quieter",
    0.10,
    "Resistor_THT:R_Axial_DIN0207_L6.3mm_D2.5mm_P10.16mm_Horizontal",
    "Device:R",
    "DigiKey 330QBK-ND",
)
PULL_UP = Item(
    "Pull-up resistor",
    "4.7 kilohm, 1/4 W, axial (optional, for a display that has none)",
    "Yageo CFR-25JB-52-4K7",
    "3.3 to 10 kilohm",
    0.10,
    RESISTOR.footprint,
    RESISTOR.symbol,
    "DigiKey 4.7KQBK-ND",
)
POWER_SWITCH = Item(
    "Power switch",
    "Right-angle SPDT slide switch, pins 2 mm apart, lugs 8.2 mm apart, 4 mm lever",
    "C&K OS102011MA1QN1",
    "SK12D07VG4, after checking it against the description",
    0.70,
    "Button_Switch_THT:SW_CuK_OS102011MA1QN1_SPDT_Angled",
    "Switch:SW_SPDT",
    "DigiKey CKN9559-ND",
)
HOLDER = Item(
    "Battery holder",
    "Open holder for 3 AAA cells side by side, with wire leads, at most 53 x 38 x 13 mm",
    "Keystone 2480",
    "Any within that size and at least 51.5 mm long, without lid or switch",
    1.80,
    "pocket21:BatteryWires",
    "Device:Battery",
    "DigiKey product 303825",
)

# The circuit with which the handheld switches itself off.
_TO_92 = "Package_TO_SOT_THT:TO-92_Inline_Wide"
MOSFET = Item(
    "MOSFET",
    "P-channel, TO-92, threshold at most 1 V (for switching off)",
    "Microchip LP0701N3-G",
    "None. The usual TO-92 ones, such as the BS250, do not turn on fully at 3 V",
    1.30,
    _TO_92,
    "Device:Q_PMOS_SGD",
    "DigiKey LP0701N3-G-ND",
)
TRANSISTOR = Item(
    "Transistor",
    "NPN, TO-92, pins in the order E B C (for switching off)",
    "onsemi 2N3904BU",
    "2N4401, PN2222A. Not the BC547 or the P2N2222A, whose pins are in the other order",
    0.25,
    _TO_92,
    "Device:Q_NPN_EBC",
    "DigiKey 2N3904FS-ND",
)


def _latch_resistor(kilohms: int, order_code: str) -> Item:
    return replace(
        RESISTOR,
        description=f"{kilohms} kilohm, 1/4 W, axial (for switching off)",
        part_number=f"Yageo CFR-25JB-52-{kilohms}K",
        substitutes="Any of that value within 5%",
        order_code=f"DigiKey {order_code}",
    )


RESISTOR_120K = _latch_resistor(120, "120KQBK-ND")
RESISTOR_47K = _latch_resistor(47, "47KQBK-ND")
RESISTOR_1K = _latch_resistor(1, "1.0KQBK-ND")
CAPACITOR = Item(
    "Capacitor",
    "1 uF ceramic, X7R, axial, at most 3.1 mm thick (for switching off)",
    "Vishay A105K20X7RF5TAA",
    "Any 1 uF X7R. Bend a radial one flat, since it lies under the display",
    0.25,
    "Capacitor_THT:C_Axial_L5.1mm_D3.1mm_P10.00mm_Horizontal",
    "Device:C",
)

# Features of the board: nothing to buy.
JUMPER = Item(
    "Solder jumper",
    "",
    "",
    "",
    0,
    "pocket21:SolderJumper",
    "Jumper:SolderJumper_3_Open",
)
HOLE = Item(
    "Mounting hole", "", "", "", 0, "MountingHole:MountingHole_3.2mm_M3", "Mechanical:MountingHole"
)
PEG_HOLE = Item("Peg hole", "", "", "", 0, "MountingHole:MountingHole_2.5mm", HOLE.symbol)

CIRCUIT_BOARD = Item(
    "Circuit board",
    f"2 layers, {d.BOARD_WIDTH:g} x {d.BOARD_HEIGHT:g} x {d.BOARD_THICKNESS:g} mm, "
    "from board/pocket21-gerbers.zip (the price is for the usual smallest order, five)",
    "",
    "",
    5.00,
)
SCREW = Item(
    "Screw",
    f"M3 x {d.SCREW_LENGTH:g} mm countersunk machine screw, head at most 6 mm",
    "ISO 7046 or DIN 965",
    "M3 x 14 countersunk",
    0.10,
)
DOOR_SCREW = Item(
    "Door screw",
    f"M3 x {d.DOOR_SCREW_LENGTH:g} mm countersunk machine screw, head at most 6 mm",
    SCREW.part_number,
    "M3 x 12 countersunk, which takes four more turns",
    0.10,
)
NUT = Item("Nut", "Plain M3 hexagon nut, for the door screw", "ISO 4032 or DIN 934", "", 0.10)
CELL = Item("AAA cell", "Alkaline, 1.5 V", "IEC LR03", "NiMH. Never 3.7 V lithium (10440)", 0.50)
FILAMENT = Item("Filament", "About 90 g of PETG or PLA, for case/*.stl", "", "", 2.00)
TAPE = Item(
    "Tape", "Double-sided, 10 cm, for a loose holder or a clear cover (optional)", "", "", 0.20
)
COVER = Item(
    "Clear sheet",
    "PET up to 0.6 mm thick, such as clear packaging, to cover the display (optional)",
    "",
    "",
    0.20,
)
PAINT = Item("Paint", "Acrylic, one dark and one light, for the lettering (optional)", "", "", 2.00)
SOLDER = Item("Solder", "With a flux core, 0.8 mm or thinner, about 2 m", "", "", 2.00)
WICK = Item("Solder wick", "About 2 mm wide, to undo a bridge", "", "", 2.00)

BREADBOARD = Item("Breadboard", "Solderless, 400 points (30 columns)", "", "Any larger one", 3.00)
KEYPAD = Item(
    "Membrane keypad",
    "4x4 matrix, 69 x 77 mm, 8-way 2.54 mm socket, marked 123A 456B 789C *0#D",
    "Parallax 27899",
    "Any 4x4 matrix keypad with 8 pins",
    2.00,
)
PIN_WIRE = Item("Jumper wire, male-male", "2.54 mm, 10 to 20 cm", "", "", 0.10)
SOCKET_WIRE = Item("Jumper wire, male-female", "2.54 mm, 10 to 20 cm", "", "", 0.10)
