"""The committed board file against the firmware's pins, key map and keypad driver."""

import math

import pytest

from host_tests.hardware import Lazy, netlist
from host_tests.hardware.netlist import net_of_gpio, nets
from pocket21.keys import LAYOUT, NAMES
from pocket21.wiring import Wiring
from pocket21_tools.hosts.virtual import fakes
from pocket21_tools.hosts.virtual.chip import Chip

pytestmark = pytest.mark.hardware

pcbnew, kicad = Lazy("pcbnew"), Lazy("pocket21_hardware.pcb.kicad")
keypad = Lazy("pocket21.board.keypad")


def key_read(board, switch):
    """Closes the switch between the pins that the board gives it, under the real driver."""
    fakes.install()
    chip = Chip()
    driver = keypad.Keypad(Wiring())
    chip.clock.spend(50_000)
    anode, cathode = netlist.current_path(board, switch)
    chip.pins.links = [(1 << anode, 1 << cathode, True)]
    chip.pins.update()
    chip.clock.spend(50_000)
    position = driver.take()
    return None if position is None else NAMES[LAYOUT[position]]


def legend_beside(board, switch):
    x, y = netlist.centre(board, switch)
    texts = netlist.printed(board, pcbnew.F_SilkS)
    return min(
        texts, key=lambda t: math.dist(kicad.position(t.GetPosition()), (x, y - 4))
    ).GetText()


def test_the_driver_reads_each_switch_as_the_legend_beside_it(board):
    switches, wanted = netlist.key_switches(board), [NAMES[code] for code in LAYOUT]
    assert [legend_beside(board, switch) for switch in switches] == wanted
    assert [key_read(board, switch) for switch in switches] == wanted


def test_the_driver_reads_nothing_through_a_reversed_diode(board):
    first, second = board.FindFootprintByReference("D6").Pads()
    one, other = first.GetNet(), second.GetNet()
    first.SetNet(other)
    second.SetNet(one)
    assert key_read(board, "SW6") is None
    assert key_read(board, "SW7") == "6"


def test_the_display_is_on_the_firmwares_bus(board):
    display = nets(board, "DS1")
    assert display[3] == net_of_gpio(board, Wiring.scl)
    assert display[4] == net_of_gpio(board, Wiring.sda)


def test_the_latch_is_on_the_firmwares_pin(board):
    assert netlist.parts_on(board, net_of_gpio(board, Wiring.power_off)) == {"U1", "R6", "R7"}


def test_the_piezo_is_on_the_firmwares_pin_behind_its_resistor(board):
    piezo = nets(board, "BZ1")
    assert set(nets(board, "R1").values()) == {net_of_gpio(board, Wiring.piezo), piezo[1]}
    assert piezo[2] == nets(board, "U1")[netlist.GROUND_PINS[0]]
