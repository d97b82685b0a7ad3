"""Simple solids for everything that is bought, to check the fit and to draw the assembly."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import shapely
from manifold3d import Manifold

from ..design import catalogue, circuit, pico
from ..design import dimensions as d
from ..design.circuit import Part
from ..design.displays import STANDARD, Display
from ..shapes import box, disc, hexagon
from .battery import lock_at, nut_seat
from .cradle import corners
from .solids import loft, lying_rod, moved, prism, rod, union
from .spec import BOARD_BACK, HOLDER_BASE, PICO_FACE, CaseSpec

BLACK, METAL, WHITE, GOLD = "#2b2d31", "#c3c7cc", "#f1f1ee", "#d8b454"
GLASS = "#14161a"
CELL_LENGTH, CELL_DIAMETER = 44.5, 10.5
_RESISTORS = {part.item for part in circuit.PARTS if part.item.symbol == "Device:R"}


@dataclass(frozen=True)
class Piece:
    name: str  # A part's reference, with a word after it if it has several pieces.
    solid: Manifold
    colour: str


Shapes = dict[str, tuple[Manifold, str]]


def board_parts(
    spec: CaseSpec, pads: Mapping[str, Sequence[d.Point]], display: Display = STANDARD
) -> list[Piece]:
    """Every part on the board. `pads` has each part's plated holes, by reference."""
    models: dict[catalogue.Item, Callable[[Part], Shapes]] = {
        catalogue.PICO: _pico,
        circuit.DISPLAY.item: lambda part: _socket(part, spec.socket_height),
        catalogue.KEY_SWITCH: lambda part: _key_switch(part, spec.switch_height),
        catalogue.KEY_DIODE: lambda part: _axial(part, 7.62, 4, 2, "#e2793a", BLACK),
        catalogue.SCHOTTKY: lambda part: _axial(part, 10.16, 5.2, 2.7, BLACK, METAL),
        **dict.fromkeys(_RESISTORS, lambda part: _axial(part, 10.16, 6.3, 2.5, "#d9c391", None)),
        catalogue.CAPACITOR: lambda part: _axial(part, 10, 5.1, 3.1, GOLD, None),
        catalogue.MOSFET: _transistor,
        catalogue.TRANSISTOR: _transistor,
        catalogue.POWER_SWITCH: _power_switch,
        catalogue.PIEZO: _piezo,
    }
    pieces = []
    for part in circuit.PARTS:
        if part.item in models:
            shapes = models[part.item](part)
            shapes["leads"] = (union(_lead(part, at) for at in pads[part.reference]), METAL)
            pieces += [Piece(f"{part.reference} {word}", *shape) for word, shape in shapes.items()]
    module = _module(spec, display)
    return pieces + [Piece(f"display {word}", *shape) for word, shape in module.items()]


def battery(spec: CaseSpec) -> list[Piece]:
    x, y = d.HOLDER_CENTRE
    top = HOLDER_BASE - spec.holder_height
    tray = prism(box((x, y), spec.holder_length, spec.holder_width, 1), HOLDER_BASE, top)
    hollow = prism(box((x, y), 48.5, spec.holder_width - 2.4), HOLDER_BASE - 1.4, top - 1)
    pitch, level = (spec.holder_width - 2.4) / 3, HOLDER_BASE - 1.5 - CELL_DIAMETER / 2
    cell = lying_rod(CELL_LENGTH, CELL_DIAMETER)
    cells = union(moved(cell, (x, y + pitch * index), level) for index in (-1, 0, 1))
    return [Piece("BT1 holder", tray - hollow, BLACK), Piece("cells", cells, "#c9953f")]


def screws(spec: CaseSpec) -> Piece:
    four = (moved(_screw(d.SCREW_LENGTH), hole.at, spec.screw_head) for hole in circuit.HOLES)
    return Piece("screws", union(four), METAL)


def door_screw(spec: CaseSpec) -> Piece:
    return Piece("lock", moved(_screw(d.DOOR_SCREW_LENGTH), lock_at(spec), spec.back), METAL)


def door_nut(spec: CaseSpec) -> Piece:
    nut = hexagon(lock_at(spec), d.NUT_WIDTH) - disc(lock_at(spec), 2.5)
    return Piece("nut", prism(nut, nut_seat(spec), nut_seat(spec) + d.NUT_HEIGHT), METAL)


def _screw(length: float) -> Manifold:
    head = loft((disc((0, 0), 5.6), 0), (disc((0, 0), 5.6), 0.2), (disc((0, 0), 3), 1.5))
    cross = prism(box((0, 0), 3, 0.7) | box((0, 0), 0.7, 3), -1, 0.8)
    return head + rod((0, 0), 2.39, 1, length) - cross  # The thread's core.


def _lead(part: Part, at: d.Point) -> Manifold:
    """The solder joint, on the side away from the part."""
    height = d.TRIMMED_LEAD
    start, end = (0.0, height) if part.on_back else (BOARD_BACK, BOARD_BACK - height)
    return loft((disc(at, 1.7), start), (disc(at, 0.6), end))


def _key_switch(part: Part, height: float) -> Shapes:
    x, y = part.at
    legs = [box((x + dx, y + dy), 0.5, 0.8) for dx in (-3.25, 3.25) for dy in (-2.25, 2.25)]
    lid = prism(box(part.at, 6, 6, 0.3), 3.2, 3.6) + prism(shapely.union_all(legs), 0, 2)
    return {
        "body": (prism(box(part.at, 6, 6, 0.3), 0, 3.2), BLACK),
        "lid": (lid, METAL),
        "plunger": (rod(part.at, 3.5, 3.6, height), BLACK),
    }


def _axial(
    part: Part, pitch: float, length: float, diameter: float, colour: str, band: str | None
) -> Shapes:
    def placed(solid: Manifold) -> Manifold:
        return moved(solid.rotate((0, 0, part.angle)), part.at, diameter / 2 + 0.05)

    legs = [rod((x, 0), 0.6, -diameter / 2, 0.2) for x in (-pitch / 2, pitch / 2)]
    shapes = {
        "body": (placed(lying_rod(length, diameter)), colour),
        "wire": (placed(union([lying_rod(pitch, 0.6), *legs])), METAL),
    }
    if band:
        shapes["band"] = (
            placed(moved(lying_rod(0.9, diameter + 0.1), (0.7 - length / 2, 0))),
            band,
        )
    return shapes


def _transistor(part: Part) -> Shapes:
    """On the back, on legs that are spread to their holes. Its flat face is towards the top."""
    x, y = part.at
    body = disc(part.at, 4.8) & shapely.box(x - 3, y - 1.6, x + 3, y + 3)
    legs = [
        loft((disc((x + 2.54 * n, y), 0.5), BOARD_BACK), (disc((x + 1.27 * n, y), 0.5), -4.7))
        for n in (-1, 0, 1)
    ]
    return {"body": (prism(body, -4.6, -9.9), BLACK), "wire": (union(legs), METAL)}


def _pico(part: Part) -> Shapes:
    x, y = part.at
    underside = BOARD_BACK - d.HEADER_HEIGHT
    strips = [box((x, y + side * pico.ROW_SPACING / 2), 50.8, 2.5) for side in (-1, 1)]
    pins = [disc(circuit.on_pico(pico.pin_offset(pin)), 1.5) for pin in pico.PIN_NAMES]
    usb = box((x + pico.LENGTH / 2 + pico.USB_OVERHANG - 2.8, y), 5.6, pico.USB_WIDTH)
    mouth = prism(box((usb.bounds[2], y), 6, 7), PICO_FACE - 0.4, PICO_FACE - pico.USB_HEIGHT + 0.4)
    button = box(circuit.on_pico(pico.BOOTSEL), 4.3, 3.4, 1)
    return {
        "headers": (prism(shapely.union_all(strips), BOARD_BACK, underside), BLACK),
        "board": (prism(box(part.at, pico.LENGTH, pico.WIDTH), underside, PICO_FACE), "#3d9a50"),
        "pins": (prism(shapely.union_all(pins), PICO_FACE, PICO_FACE - 2), GOLD),
        "chip": (prism(box(part.at, 7, 7), PICO_FACE, PICO_FACE - 1), BLACK),
        "usb": (prism(usb, PICO_FACE, PICO_FACE - pico.USB_HEIGHT) - mouth, METAL),
        "bootsel": (prism(button, PICO_FACE, PICO_FACE - 2.5), WHITE),
    }


def _socket(part: Part, height: float) -> Shapes:
    body = box(part.at, *d.SOCKET_SIZE)
    return {"socket": (prism(body, 0, height) - prism(_display_pins(1.0), 1, height + 1), BLACK)}


def _display_pins(side: float) -> shapely.Geometry:
    x, y = d.DISPLAY_SOCKET
    return shapely.union_all([box((x + (n - 1.5) * pico.PITCH, y), side, side) for n in range(4)])


def _module(spec: CaseSpec, display: Display) -> Shapes:
    """Makers do not draw the parts on its back, so they are taken to fill all the room they may."""
    seat, outline = spec.display_seat, box(display.centre, *display.size)
    top, under_header = seat + spec.display_board, seat - d.HEADER_HEIGHT
    glass_top, under_parts = top + spec.display_glass, seat - d.OLED_BACK_PARTS
    glass = box(display.glass_centre, *display.glass)
    width, bulge = d.OLED_FLEX

    def flex(y0: float, y1: float, z0: float, z1: float) -> Manifold:
        return prism(shapely.box(d.CENTRE_X - width / 2, y0, d.CENTRE_X + width / 2, y1), z0, z1)

    edge = display.bottom
    folded = flex(glass.bounds[3], edge, top, top + 0.9) + flex(
        edge, edge + bulge, under_parts, top + 0.9
    )
    parts = outline - corners(display, d.OLED_BARE_CORNER)
    picture = box(display.picture_centre, *display.picture)
    return {
        "parts": (prism(parts, under_parts, seat), "#59616c"),
        "header": (prism(box(d.DISPLAY_SOCKET, 4 * pico.PITCH, 2.5), under_header, seat), BLACK),
        "board": (prism(outline, seat, top), "#2558a8"),
        "pins": (
            prism(_display_pins(0.64), under_header - d.TRIMMED_DISPLAY_PIN, glass_top),
            METAL,
        ),
        "flex": (folded, "#c77d1e"),
        "glass": (prism(glass, top, glass_top), GLASS),
        "picture": (prism(picture, glass_top, glass_top + 0.02), GLASS),
    }


def _power_switch(part: Part) -> Shapes:
    width, depth, height = d.POWER_SWITCH_BODY
    thickness, reach = d.POWER_LEVER
    x, y = part.at
    lever = box((x - depth / 2 - reach / 2, y - d.POWER_LEVER_TRAVEL / 2), reach, thickness)
    middle = BOARD_BACK - height / 2
    return {
        "body": (prism(box(part.at, depth, width), BOARD_BACK, BOARD_BACK - height), METAL),
        "lever": (prism(lever, middle - thickness / 2, middle + thickness / 2), BLACK),
    }


def _piezo(part: Part) -> Shapes:
    top = d.PIEZO_HEIGHT
    can = rod(part.at, d.PIEZO_DIAMETER, 0, top) - rod(part.at, 2, top - 2, top + 1)
    return {"body": (can, BLACK)}
