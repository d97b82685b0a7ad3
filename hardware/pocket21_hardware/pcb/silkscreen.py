"""What is printed on the board: legends, polarities and which way each module faces."""

from functools import partial

import pcbnew

from ..design import circuit as c
from ..design import dimensions as d
from ..design import pico
from ..design.dimensions import Point
from .footprints import WIRE_RELIEF
from .kicad import SILK_LINE, draw, length, pad_positions, point, rectangle, size


def add_silkscreen(board: pcbnew.BOARD) -> None:
    _front(board)
    _back(board)


def _write(
    board: pcbnew.BOARD, layer: int, words: str, at: Point, height: float = 1.0, angle: int = 0
) -> None:
    text = pcbnew.PCB_TEXT(board)
    text.SetText(words)
    text.SetLayer(layer)
    text.SetMirrored(layer == pcbnew.B_SilkS)
    text.SetPosition(point(at))
    text.SetTextSize(size(height, height))
    text.SetTextThickness(length(max(SILK_LINE, height * 0.16)))
    text.SetTextAngle(angle * 10)
    board.Add(text)


def _beside(board: pcbnew.BOARD, part: c.Part, pad: int, dx: float, dy: float) -> Point:
    x, y = pad_positions(board, part.reference, pad)[0]
    return x + dx, y + dy


def _front(board: pcbnew.BOARD) -> None:
    write, beside = partial(_write, board, pcbnew.F_SilkS), partial(_beside, board)
    for key in c.KEYS:
        x, y = key.switch.at
        write(key.legend, (x, y - 4.9), 1.5)
        write(key.switch.reference, (x + 5.6, y), angle=90)
        write("K", beside(key.diode, c.CATHODE, -1.8, 0))
    write("POCKET21", (d.CENTRE_X, 95.3), 2.2)
    write("D1-D16: BAND TO K", (d.CENTRE_X, 98))

    write("K", beside(c.SCHOTTKY, c.CATHODE, 2.1, 0))
    write("D17 1N5819", (c.SCHOTTKY.at[0], c.SCHOTTKY.at[1] - 2.6))
    write("R1 330", c.RESISTOR.at)
    for part in c.LATCH_PASSIVES:
        write(f"{part.reference} {part.value}", part.at, 0.85, 90)
    write("BZ1", c.PIEZO.at)
    write("+", beside(c.PIEZO, 1, 2.4, 0), 1.5)
    for pad, sign, dy in ((1, "+", 2.2), (2, "-", -2.2)):
        write(sign, beside(c.BATTERY, pad, 0, dy), 1.2)
    for resistor in c.PULL_UPS:
        write(f"{resistor.reference} {resistor.value}", resistor.at)
    write("OPTIONAL", (c.PULL_UPS[0].at[0], c.PULL_UPS[0].at[1] - 2.4))

    x, y = c.DISPLAY.at
    draw(board, pcbnew.F_SilkS, rectangle((x, y), *d.SOCKET_SIZE))
    for pad, name in enumerate(("PIN 1", "PIN 2", "SCL", "SDA"), start=1):
        write(name, beside(c.DISPLAY, pad, 0, 3.9), angle=90)
    write("DS1 SOCKET", (x + 10.8, y))
    write("BRIDGE JP1 AND JP2\nBEFORE THE DISPLAY", (61.5, 20.4))
    write("PICO GOES ON\nTHE OTHER SIDE", (61.5, 25))
    # Where a wire takes the place of the circuit that switches off.
    ends = [beside(c.PASS_TRANSISTORS[0], pad, 0, 1.1) for pad in (c.SOURCE, c.DRAIN)]
    for (end, y), inwards in zip(ends, (0.7, -0.7), strict=True):
        draw(board, pcbnew.F_SilkS, [(end, y), (end, y + 1.2), (end + inwards, y + 1.2)])
    write("LINK", (c.PASS_TRANSISTORS[0].at[0], ends[0][1] + 1.2))
    for pin in (29, 36, 38, 39):  # For the meter, once the Pico covers the other side's names.
        write(pico.PIN_NAMES[pin], beside(c.PICO, pin, 0, 3.4), angle=90)


def _back(board: pcbnew.BOARD) -> None:
    write, beside = partial(_write, board, pcbnew.B_SilkS), partial(_beside, board)
    x, y = c.PICO.at
    for side in (-1, 1):
        edge = y + side * (pico.WIDTH / 2 + 0.1)
        path = [(d.BOARD_WIDTH - 1, edge), (x - pico.LENGTH / 2, edge), (x - pico.LENGTH / 2, y)]
        draw(board, pcbnew.B_SilkS, path)
    draw(board, pcbnew.B_SilkS, rectangle((d.BOARD_WIDTH - 4, y), 6, 5))
    write("USB", (d.BOARD_WIDTH - 4, y), 1.5)
    write("U1 PICO: THIS SIDE, CHIP UP", (x - 2, y - 0.6), 1.4)
    write("1", beside(c.PICO, 1, 0, 2.9), 1.2)
    for pin, net in c.PICO.nets.items():
        if net != "GND" or pin in (3, 38):
            write(pico.PIN_NAMES[pin], beside(c.PICO, pin, 0, 4 if pin <= 20 else 3.4), angle=90)

    for jumper in c.JUMPERS:
        write(f"{jumper.reference} {jumper.value}", (jumper.at[0], jumper.at[1] - 2.4))
        write("VCC", beside(jumper, 1, 1.0, 2.8))
        write("GND", beside(jumper, 3, -1.0, 2.8))
    for pad, name in enumerate(("1", "2", "SCL", "SDA"), start=1):
        write(name, beside(c.DISPLAY, pad, 0, 2.2 if pad < 3 else 3), angle=0 if pad < 3 else 90)

    for part in c.TRANSISTORS:
        write(part.reference, (part.at[0] - 4.7, part.at[1]))
    write("Q1-Q3 LP0701", (c.TRANSISTORS[1].at[0] - 7.2, c.TRANSISTORS[1].at[1]), angle=90)
    write(c.LATCH_LOW.value, (c.LATCH_LOW.at[0], c.LATCH_LOW.at[1] + 3.6))
    write("ON", beside(c.POWER, 3, -1, -4.4))
    write("OFF", beside(c.POWER, 1, 0, 4.6))
    write("SW17", beside(c.POWER, 1, 0, 6.2))
    for pad, sign, colour, dy in ((1, "+", "RED", 2.2), (2, "-", "BLACK", -2.2)):
        write(sign, beside(c.BATTERY, pad, 0, dy), 1.2)
        write(colour, beside(c.BATTERY, pad, WIRE_RELIEF + 3.6, dy / 2))
    write("BT1", (c.BATTERY.at[0] + WIRE_RELIEF, c.BATTERY.at[1]))

    write("BRIDGE JP1, JP2 TO MATCH THE OLED'S PINS 1, 2", (d.CENTRE_X, 42.8))
    write(f"POCKET21 REV {c.REVISION}", (d.CENTRE_X, 95.3), 1.7)
    write("OPEN HARDWARE, MIT LICENCE", (d.CENTRE_X, 98))
