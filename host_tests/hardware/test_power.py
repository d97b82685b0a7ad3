"""The circuit that switches the handheld off, simulated from the committed board's own nets."""

import random
from itertools import product

import pytest
from pocket21_hardware.design import circuit

from host_tests.hardware import HARDWARE, netlist, spice
from host_tests.hardware.spice import Conditions, Step

pytestmark = pytest.mark.hardware

GPIO = circuit.GPIO["POWER_OFF"]
MOST_MICROAMPS = 81  # While it is off. The guides quote this.
PULSE = 0.2  # Seconds for which the firmware raises the pin.
# Volts, ohms, and the display's milliamps. The flat cells' resistance is an estimate. Their load
# is a table on the largest display, or every pixel of the standard one.
FRESH, WORN, FLAT = (4.8, 0.45, 160), (3.6, 1.8, 160), (3.0, 3, 45)

STORY = [
    Step("stored", 0.01, switch_on=False),
    Step("switched on", 0.1),
    Step("asking for the revision", 0.3, pin="pull-up"),
    Step("a glitch on the pin", 0.001, pin="high"),
    Step("after the glitch", 0.1, pin="low"),
    Step("a reset or blank firmware", 0.3),
    Step("every pixel lit", 0.1, lit=True),
    Step("USB in while on", 0.1, usb=True, lit=True),
    Step("USB out while on", 0.1, lit=True),
    Step("switching itself off", PULSE, pin="high"),
    Step("forgotten", 1),
    Step("USB in while off", 0.2, usb=True),
    Step("USB out while off", 0.3),
    Step("a quick slide to OFF", 0.1, switch_on=False),
    Step("on again", 0.1),
    Step("the pin raised on USB", PULSE, usb=True, pin="high"),
    Step("a slide to OFF on USB", 0.1, switch_on=False, usb=True),
    Step("a slide to ON on USB", 0.1, usb=True),
    Step("USB out after the slide", 0.1),
    Step("switched off by hand", 0.2, switch_on=False),
    Step("USB in at OFF", 0.1, switch_on=False, usb=True),
    Step("USB out at OFF", 0.2, switch_on=False),
]
STARTS = ["switched on", "USB in while off", "on again", "USB in at OFF"]
ENDS_OFF = [
    *("stored", "switching itself off", "forgotten", "USB out while off", "a quick slide to OFF"),
    *("switched off by hand", "USB out at OFF"),
]


def failures(board, conditions):
    """What the circuit gets wrong in the story."""
    traces = spice.simulate(board, GPIO, STORY, conditions)
    wrong = []
    for name, trace in traces.items():
        right = trace.runs if name in STARTS else trace.never_dips
        if not (trace.is_off if name in ENDS_OFF else right):
            wrong.append(name)
    forgotten = traces["forgotten"]
    # Only what leaks backwards through D17 may reach the cells, as in revision B.
    leak = 150e-6 if conditions.celsius > 25 else 30e-6
    promises = {
        "it stays off": forgotten.rail.max() < 1,
        "it draws little while off": forgotten.cell_amps[-1] < MOST_MICROAMPS * 1e-6,
        "it draws nothing at OFF": abs(traces["switched off by hand"].cell_amps[-1]) < 1e-8,
        "USB does not charge": all(traces[s.name].cell_amps[-1] > -leak for s in STORY if s.usb),
        "the pin reads low": traces["asking for the revision"].pin[-1] < 0.4,
        "the pin is safe": all(t.pin.min() > -0.3 and t.pin.max() < 3.4 for t in traces.values()),
    }
    return wrong + [promise for promise, kept in promises.items() if not kept]


def corners():
    """Every mix of the extremes. Each resistor and C1 is at a seeded end of its tolerance."""
    chance = random.Random(24)
    extremes = (FLAT, FRESH), (25, 12), (0, 50), (True, False), (30, 400)
    for cells, *values in product(*extremes):
        errors = {f"R{number}": chance.choice((0.95, 1.05)) for number in range(4, 9)}
        yield Conditions(*cells, *values, errors=errors | {"C1": chance.choice((0.75, 1.25))})


def test_the_story_goes_right_in_every_corner(board, full):
    chosen = [Conditions(), Conditions(*WORN, celsius=50), *list(corners())[:: 1 if full else 3]]
    assert [(one, wrong) for one in chosen if (wrong := failures(board, one))] == []


# A leak runs from a pad to the next. Those from Q3's and Q4's first pads only hold the latch clear.
LEAKS = {
    "source to gate of Q1 and Q2": (("Q1", 1), ("Q2", 1)),
    "gate to drain of Q1 and Q2": (("Q1", 2), ("Q2", 2)),
    "gate to drain of Q3": (("Q3", 2),),
    "base to collector of Q4": (("Q4", 2),),
}


@pytest.mark.parametrize("leak", LEAKS)
def test_a_leak_between_neighbouring_legs_does_not_trip_the_latch(board, leak):
    errors = {"R4": 1.05, "R5": 0.95, "R6": 1.05, "C1": 0.75}
    keenest = Conditions(*FRESH, 25, 50, False, 400, errors, LEAKS[leak])
    assert set(failures(board, keenest)) <= {"it draws little while off"}  # The leak adds its own.


def test_the_dullest_latch_still_trips_in_time_and_holds_on_flat_cells(board):
    errors = {"R4": 0.95, "R5": 1.05, "R6": 0.95, "C1": 1.25}
    steps = [*STORY[:2], Step("pulse", 0.03, pin="high"), Step("forgotten", 1)]
    traces = spice.simulate(board, GPIO, steps, Conditions(*FLAT, 25, 0, True, 30, errors))
    assert traces["switched on"].runs and traces["forgotten"].is_off


def test_flat_cells_cannot_light_all_of_the_largest_display_but_the_power_returns(board):
    steps = [*STORY[:2], Step("lit", 0.1, lit=True), Step("restarted", 0.1)]
    traces = spice.simulate(board, GPIO, steps, Conditions(*FLAT[:2], celsius=50))
    assert not traces["lit"].never_dips and traces["restarted"].runs


def test_the_guides_quote_the_simulated_current(board):
    lowest = {f"R{number}": 0.95 for number in range(4, 9)}
    worst = Conditions(4.8, celsius=50, errors=lowest)
    microamps = spice.simulate(board, GPIO, STORY, worst)["forgotten"].cell_amps[-1] * 1e6
    assert MOST_MICROAMPS - 2 < microamps < MOST_MICROAMPS
    assert MOST_MICROAMPS * 365 * 24 / 1000 < 750  # A year's mAh, of the cells' 1,000.
    assert f"at most {MOST_MICROAMPS} µA" in (HARDWARE / "design.md").read_text(encoding="utf-8")


def test_reversed_cells_drive_no_current(board):
    trace = spice.simulate(board, GPIO, STORY[:2], Conditions(-4.8))["switched on"]
    assert abs(trace.cell_amps[-1]) < 100e-6
    assert trace.vsys.min() > -0.3 and trace.pin.min() > -0.3


def left_out(*references):
    def plant(board):
        for reference in references:
            for pad in board.FindFootprintByReference(reference).Pads():
                pad.SetNetCode(0)

    return plant


def turned(reference):
    def plant(board):
        first, *_, last = sorted(
            board.FindFootprintByReference(reference).Pads(), key=lambda pad: pad.GetNumber()
        )
        one, other = first.GetNet(), last.GetNet()
        first.SetNet(other)
        last.SetNet(one)

    return plant


def valued(reference, value):
    return lambda board: board.FindFootprintByReference(reference).SetValue(value)


def shorted_diode(board):
    pads = {pad.GetNumber(): pad for pad in board.FindFootprintByReference("D17").Pads()}
    for pad in board.GetPads():
        if pad.GetNetname() == "/SUPPLY" and pad.GetParent().GetReference() != "D17":
            pad.SetNet(pads["1"].GetNet())


FAULTS = {
    "Q1 turned round": (turned("Q1"), "switching itself off"),
    "Q3 turned round": (turned("Q3"), "switched on"),
    "D17 turned round": (turned("D17"), "switched on"),
    "D17 bridged": (shorted_diode, "USB does not charge"),
    "Q4 left out": (left_out("Q4"), "switching itself off"),
    "C1 left out": (left_out("C1"), "a glitch on the pin"),
    "R7 left out": (left_out("R7"), "asking for the revision"),
    "R8 left out": (left_out("R8"), "USB out after the slide"),
    "R4 of 4k7": (valued("R4", "4.7k"), "it draws little while off"),
    "R6 of 1k": (valued("R6", "1k"), "it stays off"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_planted_fault_is_caught(board, fault):
    plant, symptom = FAULTS[fault]
    plant(board)
    assert symptom in failures(board, Conditions())


def test_one_mosfet_would_not_carry_the_largest_load_on_worn_cells(board):
    left_out("Q2")(board)
    assert "every pixel lit" in failures(board, Conditions(*WORN, celsius=50))


def test_with_a_link_for_its_parts_it_is_revision_b(board):
    left_out("Q2", "Q3", "Q4", "R4", "R5", "R6", "R7", "R8", "C1")(board)
    valued("Q1", "LINK")(board)
    assert netlist.parts_on(board, netlist.net_of_gpio(board, GPIO)) == {"U1"}
    traces = spice.simulate(board, GPIO, STORY, Conditions())
    assert traces["asking for the revision"].pin[-1] > 3
    assert traces["switched on"].runs and traces["forgotten"].never_dips
    assert traces["switched off by hand"].is_off
