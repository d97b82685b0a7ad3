"""The bills of materials, and the tables and figures that the guides quote."""

import csv
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import TYPE_CHECKING

from .case.spec import CaseSpec
from .design import breadboard, circuit
from .design import dimensions as d
from .design.catalogue import Item
from .design.displays import DISPLAYS, STANDARD, Display

if TYPE_CHECKING:  # The slicer needs libraries that the tables do not.
    from .case.slicing import Sliced

# Estimates in US dollars: one parcel each from the board maker, DigiKey and LCSC.
_SHIPPING = (20, 35)


@dataclass(frozen=True)
class Line:
    item: Item
    quantity: int
    references: Sequence[str] = ()

    @property
    def cost(self) -> float:
        return self.quantity * self.item.price


def handheld_lines() -> list[Line]:
    references = defaultdict(list)
    for part in circuit.PARTS:
        if part.item.price:
            references[part.item].append(part.reference)
    on_board = [Line(item, len(names), names) for item, names in references.items()]
    return on_board + [Line(item, quantity) for item, quantity in circuit.EXTRAS.items()]


def breadboard_lines() -> list[Line]:
    return [Line(item, quantity) for item, quantity in breadboard.ITEMS.items()]


def write_bom(lines: Iterable[Line], path: Path) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        what = ["References", "Quantity", "Item", "Description", "Part number", "Substitutes"]
        writer.writerow(
            [*what, "Estimated unit cost (USD)", "Estimated line cost (USD)", "Order code"]
        )
        for line in lines:
            item = line.item
            writer.writerow(
                [
                    *(" ".join(line.references), line.quantity, item.name, item.description),
                    *(item.part_number or "generic", item.substitutes),
                    *(f"{item.price:.2f}", f"{line.cost:.2f}", item.order_code),
                ]
            )


def fill_in(guide: str, blocks: Mapping[str, str]) -> str:
    """Puts each block between its `<!-- generated: NAME -->` and `<!-- end -->`."""
    pattern = rf"(<!-- generated: ({'|'.join(blocks)}) -->\n).*?(<!-- end -->)"
    return re.sub(pattern, lambda m: f"{m[1]}{blocks[m[2]]}\n{m[3]}", guide, flags=re.DOTALL)


def guide_blocks(case_size: Sequence[float]) -> dict[str, str]:
    board = f"{d.BOARD_WIDTH:g} x {d.BOARD_HEIGHT:g} mm"
    wiring = [
        (f"{wire.hole[0]}{wire.hole[1]}", f"{wire.pin_name} (pin {wire.pico_pin})",
         f"{wire.part} {wire.terminal}", wire.net, wire.colour)
        for wire in breadboard.WIRES
    ]  # fmt: skip
    order = [
        ("Layers", 2),
        ("Size", board),
        ("Material and thickness", f"FR-4, {d.BOARD_THICKNESS:g} mm (the case depends on it)"),
        ("Copper", "1 oz (35 µm)"),
        ("Finish", "Lead-free HASL"),
        ("Solder mask and silkscreen", "Any colours, both sides"),
        ("Narrowest track and gap", f"{d.TRACK:g} and {d.COPPER_CLEARANCE:g} mm"),
        ("Smallest hole", f"{d.VIA_DRILL:g} mm; vias tented"),
        ("Castellations, impedance control, stencil, assembly", "None"),
    ]
    parameters = [
        (f"`{p.name}`", f"{p.default:g}", "{:g} to {:g}".format(*p.metadata["range"]),
         p.metadata["meaning"])
        for p in fields(CaseSpec)
    ]  # fmt: skip
    size = " x ".join(f"{side:.0f}" for side in case_size)
    builds = [
        ("[Breadboard](breadboard/README.md)", "15 minutes; no soldering beyond headers", "USB",
         _total(breadboard_lines())),
        ("[Handheld](handheld/README.md)", f"A {board} board in a printed case, {size} mm",
         "3 AAA cells or USB", f"{_total(handheld_lines())}, or {_with_shipping()} with shipping"),
    ]  # fmt: skip
    return {
        "builds": _table(("Build", "What it takes", "Power", "Estimated cost"), builds),
        "displays": _displays(),
        "wiring": _table(("From hole", "Pico pin", "To", "Signal", "In the picture"), wiring),
        "order": _table(("Setting", "Value"), order),
        "parameters": _table(("Parameter", "Default (mm)", "Range", "Meaning"), parameters),
    }


def print_times(prints: Mapping[str, "Sliced"]) -> str:
    rows = [
        (
            f"[{name}](../case/{name})",
            "{}:{:02}".format(*divmod(one.minutes, 60)),
            f"{one.grams:.0f}",
        )
        for name, one in prints.items()
    ]
    return _table(("File", "Hours and minutes", "Grams"), rows)


def _displays() -> str:
    def files(one: Display) -> str:
        names = {"shell": "front-shell-{}.stl", "cradle": "cradle-{}.stl", "3MF": "pocket21-{}.3mf"}
        return ", ".join(
            f"[{what}](../case/{name.format(one.inches)})" for what, name in names.items()
        )

    rows = [
        (f"{one.inches} inch" + " (standard)" * (one is STANDARD),
         f"{one.text_height(7):.1f} mm", one.hours, f"US${one.item.price:.2f}",
         f"{one.item.part_number}, {one.item.order_code}", files(one),
         "{} x {} mm".format(*one.cover))
        for one in DISPLAYS
    ]  # fmt: skip
    return _table(("Display", "Text", "Hours of play", "Price", "Part", "Print", "Cover"), rows)


def _total(lines: Iterable[Line]) -> str:
    return f"US${sum(line.cost for line in lines):.0f}"


def _with_shipping() -> str:
    parts = sum(line.cost for line in handheld_lines())
    return "US${} to {}".format(*(5 * round((parts + postage) / 5) for postage in _SHIPPING))


def _table(heading: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [heading, ["---"] * len(heading), *rows]
    return "\n".join("| " + " | ".join(map(str, line)) + " |" for line in lines)
