"""Millimetres, seen from the front: x to the right, y down from the board's top left corner."""

Point = tuple[float, float]

BOARD_WIDTH, BOARD_HEIGHT, BOARD_THICKNESS = 72.0, 99.5, 1.6
BOARD_RADIUS = 8.0
CENTRE_X = BOARD_WIDTH / 2

TRACK, POWER_TRACK, COPPER_CLEARANCE = 0.3, 0.8, 0.25
VIA_DIAMETER, VIA_DRILL = 0.8, 0.4

KEY_PITCH = (17.0, 13.0)
FIRST_KEY_ROW = 47.4
SWITCH_HEIGHT, SWITCH_TOLERANCE = 5.0, 0.2
SWITCH_TRAVEL = 0.45  # The longest within tolerance; 0.25 is typical.

HEADER_HEIGHT = 2.5  # The plastic strip that the Pico and the display stand on.
TRIMMED_LEAD = 2.0  # How far a lead may stand out of the board.

DISPLAY_SOCKET = (CENTRE_X, 2.8)
SOCKET_SIZE, SOCKET_HEIGHT = (10.7, 2.5), 4.6
TRIMMED_DISPLAY_PIN = 2.8  # Beyond its header's plastic: what the low socket takes.

# What all the modules share. design/displays.py has the rest.
OLED_THICKNESS = 1.2
OLED_BACK_PARTS = 1.5  # They may stand anywhere but at the corners, where the screw holes are.
OLED_BARE_CORNER = 4.2
OLED_FLEX = (16.0, 0.8)  # Its width, and how far it bulges as it folds around the lower edge.

# The 0.96 inch module, which the breadboard uses too. The size is the largest sold.
OLED_SIZE = (27.9, 28.0)
OLED_GLASS = (26.7, 19.3, 1.7)
OLED_PICTURE = (21.74, 10.86)
OLED_CENTRE_BELOW_HEADER = 12.5

HOLDER_CENTRE = (CENTRE_X, 67.0)
# Two pegs locate the battery spacer. They are symmetrical, so it fits either way round.
SPACER_PEGS = [(CENTRE_X, HOLDER_CENTRE[1] + dy) for dy in (-10, 10)]

POWER_SWITCH_BODY = (8.6, 4.4, 4.7)
POWER_LEVER = (2.0, 4.0)  # Thickness and reach.
POWER_LEVER_TRAVEL = 2.0
PIEZO_DIAMETER, PIEZO_HEIGHT = 12.2, 6.5
SCREW_LENGTH, DOOR_SCREW_LENGTH = 16.0, 10.0
NUT_WIDTH, NUT_HEIGHT = 5.5, 2.4  # The width is across the flats.


def key_centre(row: int, column: int) -> Point:
    return CENTRE_X + (column - 1.5) * KEY_PITCH[0], FIRST_KEY_ROW + row * KEY_PITCH[1]


def between_key_columns() -> list[float]:
    """The x of the three lanes that no lead passes through."""
    return [CENTRE_X + lane * KEY_PITCH[0] for lane in (-1, 0, 1)]
