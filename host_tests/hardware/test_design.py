"""The description itself, and the guides. These need no KiCad."""

import csv
import re

import pytest
from pocket21_hardware import tables
from pocket21_hardware.case.spec import CaseSpec
from pocket21_hardware.design import breadboard, circuit
from pocket21_hardware.design.displays import LARGE
from pocket21_hardware.design.stages import STAGES

from host_tests.hardware import HARDWARE
from host_tests.hardware.netlist import GROUND_PINS, PIN_3V3, PIN_OF_GPIO
from pocket21 import wiring_text
from pocket21.keys import LAYOUT, NAMES
from pocket21.wiring import Wiring
from pocket21_tools.hosts.virtual.board import VirtualBoard

GUIDES = ["breadboard/README.md", "handheld/README.md"]


def read(name):
    return (HARDWARE / name).read_text(encoding="utf-8")


def test_the_legends_are_the_firmwares():
    assert [key.legend for key in circuit.KEYS] == [NAMES[code] for code in LAYOUT]


def test_the_breadboard_is_wired_as_the_firmware_expects():
    def pins(part):
        return {wire.terminal: wire.pico_pin for wire in breadboard.WIRES if wire.part == part}

    ribbon = Wiring.rows + Wiring.columns
    assert pins("keypad") == {str(n + 1): PIN_OF_GPIO[gpio] for n, gpio in enumerate(ribbon)}
    display = pins("OLED")
    assert display.pop("GND") in GROUND_PINS
    assert display == {
        "VCC": PIN_3V3,
        "SCL": PIN_OF_GPIO[Wiring.scl],
        "SDA": PIN_OF_GPIO[Wiring.sda],
    }
    signal, ground = pins("piezo").values()
    assert signal == PIN_OF_GPIO[Wiring.piezo]
    assert ground in GROUND_PINS


def test_no_two_wires_share_a_breadboard_hole():
    assert len({wire.hole for wire in breadboard.WIRES}) == len(breadboard.WIRES)


@pytest.mark.parametrize("guide", GUIDES)
def test_the_keys_in_the_guide_reach_the_self_test_and_a_first_hand(guide, tmp_path):
    def after(pattern, folder):
        folder.mkdir()
        handheld = VirtualBoard(str(folder))
        handheld.power_on()
        handheld.tap(*map(int, re.search(pattern, read(guide)).groups()))
        return handheld.app.session.screen.name

    assert after(r"press \*\*(\d)\*\*, then \*\*(\d)\*\*", tmp_path / "test") == "self_test"
    assert after(r"\*\*(\d)\*\* for Casino and \*\*(\d)\*\* for one", tmp_path / "play") == "bet"


def test_every_stage_of_the_handheld_ends_in_a_check():
    assembly = read("handheld/README.md").split("\n## Assemble\n")[1].split("\n## ")[0]
    stages = dict(stage.split("\n", 1) for stage in assembly.split("\n### ")[1:])
    assert [title for title in stages if title in {stage.title for stage in STAGES}] == [
        stage.title for stage in STAGES
    ]
    for title, text in stages.items():
        assert re.search(r"\n\*\*Check \((doctor|self-test|meter)\)", text), title


def test_the_firmware_takes_the_largest_displays_setting():
    (name,) = re.findall(r"config --display (\w+)", read("handheld/README.md"))
    wiring, mistakes = wiring_text.read([f"display = {name}"], Wiring)
    assert (wiring.display, mistakes) == (name, [])
    assert name.upper() in LARGE.item.description


def test_the_guide_checks_the_resistors_that_the_board_has():
    check = read("handheld/README.md").split("### 2.")[1].split("###")[0]
    for part in (circuit.LATCH_PULL_UP, circuit.FEEDBACK, circuit.DELAY_RESISTOR):
        assert re.search(rf"{part.reference}( and R\d)? {part.value[:-1]} kilohms", check)


def test_the_readme_says_that_nothing_was_fabricated():
    assert "has not been fabricated" in read("README.md")
    assert "simulated and not built" in read("README.md")


@pytest.mark.parametrize("guide", ["README.md", "design.md", *GUIDES])
def test_the_guides_links_within_the_folder_lead_somewhere(guide):
    targets = re.findall(r"\]\((?!\.\./\.\./)([^)#]+)", read(guide))
    assert targets
    assert [name for name in targets if not ((HARDWARE / guide).parent / name).exists()] == []


@pytest.mark.parametrize("build", ["breadboard", "handheld"])
def test_every_line_of_a_bill_can_be_bought(build):
    lines = list(csv.DictReader(read(f"{build}/bom.csv").splitlines()))
    assert len(lines) >= 8
    for line in lines:
        assert line["Description"] and line["Part number"]
        assert float(line["Estimated line cost (USD)"]) > 0
        if line["References"]:
            assert len(line["References"].split()) == int(line["Quantity"])
            assert line["Substitutes"]


def test_only_the_generated_blocks_of_a_guide_are_rewritten():
    guide = "a\n<!-- generated: x -->\n{}<!-- end -->\nb\n"
    assert tables.fill_in(guide.format("old\n"), {"x": "new"}) == guide.format("new\n")


@pytest.mark.parametrize("value", [0.0, 9.0, float("nan")])
def test_a_parameter_out_of_range_is_named(value):
    with pytest.raises(ValueError, match=r"key_gap must be 0\.15 to 0\.5 mm"):
        CaseSpec(key_gap=value)
