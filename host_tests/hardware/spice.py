"""The power circuit in ngspice. Its parts, values and nets are read from a KiCad board."""

import subprocess
from dataclasses import dataclass, field
from itertools import accumulate
from pathlib import Path
from tempfile import TemporaryDirectory

from host_tests.hardware import Lazy, netlist

numpy = Lazy("numpy")

LEAK_OHMS = 1.5e6  # As from flux or a finger.
BOUNCE = 0.002  # Seconds for which the slide switch chatters as it closes.
_EDGE = 20e-6
_PIN_STATES = ("high", "low", "pull-up", "pull-down")


@dataclass(frozen=True)
class Conditions:
    volts: float = 4.5
    ohms: float = 0.9  # Of the three cells. A fresh one has 0.15 to 0.3.
    display_ma: float = 160  # While it is lit. This is the largest one, with every pixel.
    load_ma: float = 25  # The chip's, at 3.3 V.
    celsius: float = 25
    weak_mosfets: bool = True  # The highest threshold and resistance, or else the lowest.
    gain: float = 100  # Of the NPN transistor.
    errors: dict[str, float] = field(default_factory=dict)  # By reference: 1.05 is 5% too much.
    leaks: tuple[tuple[str, int], ...] = ()  # From a transistor's pad to the next one.


@dataclass(frozen=True)
class Step:
    name: str
    seconds: float
    switch_on: bool = True
    usb: bool = False
    lit: bool = False
    pin: str = "pull-down"  # What the chip does with POWER_OFF. This is its state after a reset.


@dataclass(frozen=True)
class Trace:
    """One step's samples. The cells' current is positive while they discharge."""

    seconds: object
    rail: object
    vsys: object
    pin: object
    cell_amps: object

    @property
    def runs(self):
        return self.rail[-1] > 3.2

    @property
    def never_dips(self):
        return self.rail.min() > 3.1

    @property
    def is_off(self):
        return self.rail[-1] < 1


def simulate(board, gpio, steps, conditions):
    """The trace of each step, by its name. `gpio` is the pin that the firmware drives."""
    pico, cells = netlist.nets(board, "U1"), netlist.nets(board, "BT1")
    rail, vsys = pico[netlist.PIN_3V3], pico[netlist.PIN_VSYS]
    pin = pico.get(netlist.PIN_OF_GPIO[gpio], "unused_pin")
    ends = list(accumulate(step.seconds for step in steps))
    lines = [
        "Pocket21 power",
        _models(conditions),
        f"Vcells inside {cells[2]} {conditions.volts}",
        f"Rcells inside {cells[1]} {conditions.ohms}",
        *_parts(board, conditions),
        _pico(rail, vsys, pin, conditions),
        _control("on", steps, lambda step: step.switch_on, bounces=True),
        _control("off", steps, lambda step: not step.switch_on),
        _control("lit", steps, lambda step: step.lit),
        _control("usb", steps, lambda step: step.usb),
        *(
            _control(s.replace("-", "_"), steps, lambda step, s=s: step.pin == s)
            for s in _PIN_STATES
        ),
        f".options temp={conditions.celsius} method=gear abstol=1e-9 vntol=1e-4",
        ".options rshunt=1e11 cshunt=10p",  # Every net has some capacitance to the ground pour.
        ".control",
        "set wr_singlescale",
        f"tran 100u {ends[-1]} 0 1m uic",
        f"wrdata samples v({rail}) v({vsys}) v({pin}) i(Vcells)",
        "quit",
        ".endc",
        ".end",
    ]
    with TemporaryDirectory() as folder:
        Path(folder, "power.cir").write_text("\n".join(lines), encoding="ascii")
        command = ["ngspice", "-n", "-b", "power.cir"]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
        if done.returncode or "aborted" in done.stderr:
            raise RuntimeError(f"ngspice failed:\n{done.stdout}{done.stderr}")
        time, *volts, amps = numpy.loadtxt(Path(folder, "samples")).T
    traces = {}
    for step, end in zip(steps, ends, strict=True):
        start = end - step.seconds
        during = (start < time) & (time <= end)
        traces[step.name] = Trace(time[during] - start, *(v[during] for v in volts), -amps[during])
    return traces


def _parts(board, conditions):
    """Every part that the cells can reach without passing through the Pico."""
    lines = []
    for reference in sorted(_power_parts(board)):
        value = board.FindFootprintByReference(reference).GetValue()
        pads = netlist.nets(board, reference)
        one, two, three = (pads.get(pad, f"open_{reference}_{pad}") for pad in (1, 2, 3))
        # The order of the pins is that of each part's data sheet.
        if value == "LP0701":  # Source, gate, drain.
            lines.append(f"X{reference} {one} {two} {three} LP0701")
        elif value == "2N3904":  # Emitter, base, collector.
            lines.append(f"{reference} {three} {two} {one} Q2N3904")
        elif value == "1N5819":  # Cathode, anode.
            lines.append(f"{reference} {two} {one} D1N5819")
        elif value == "POWER":  # The middle pin is the common one.
            lines.append(f"Son {two} {three} control_on 0 contact")
            lines.append(f"Soff {two} {one} control_off 0 contact")
        elif value == "LINK":
            lines.append(f"R{reference} {one} {three} 0.01")
        else:
            error = conditions.errors.get(reference, 1)
            lines.append(f"{reference} {one} {two} {{{value} * {error}}}")
    for reference, pad in conditions.leaks:
        pads = netlist.nets(board, reference)
        lines.append(f"Rleak{reference}_{pad} {pads[pad]} {pads[pad + 1]} {LEAK_OHMS}")
    return lines


def _power_parts(board):
    on_parts = {name: set(netlist.nets(board, name).values()) for name in netlist.references(board)}
    del on_parts["U1"]
    reached, found = on_parts.pop("BT1"), set()
    while more := {name for name, nets in on_parts.items() if nets & reached - {"GND"}} - found:
        found |= more
        reached = reached.union(*(on_parts[name] for name in more))
    return found


def _models(conditions):
    """Written from the data sheets' limits. The makers' own models were not at hand."""
    # The weak MOSFET has a threshold of 1 V, and 1.5 ohms with 5 V on its gate.
    mosfet = "vto=-1 kp=0.3 rd=0.67" if conditions.weak_mosfets else "vto=-0.4 kp=0.5 rd=0.4"
    # Leakage is taken at its limit of 100 nA, and doubles with every 10 degrees.
    leak = 4.8 / 100e-9 / 2 ** ((conditions.celsius - 25) / 10)
    return f"""
.subckt LP0701 source gate drain
M1 drain gate source source channel l=1u w=1u
Dbody drain source clamp
Rleak drain source {leak}
Cgs gate source 190p
Cgd gate drain 60p
Cds drain source 80p
.model channel pmos level=1 {mosfet}
.ends
.model Q2N3904 npn is=6.7f bf={conditions.gain} br=0.7 vaf=74 cje=4.5p cjc=3.6p rb=10
.model D1N5819 d is=30u n=1.4 rs=0.1 cjo=110p eg=0.69 xti=2
.model clamp d is=1p
.model contact sw vt=0.5 vh=0.1 ron=0.05 roff=1e11
"""


def _pico(rail, vsys, pin, conditions):
    """USB's diode, the two dividers, a regulator that is 85% efficient, the load and one pin."""
    demand = f"min(max(10 * (3.3 - v({rail})), 0), 0.4)"
    supplied = f"{demand} * (1 + tanh(30 * (v({vsys}) - 1.8))) / 2"
    awake = f"(1 + tanh(20 * (v({rail}) - 2.7))) / 2"  # It lets go of its pin early.
    return f"""
Vhost host 0 5.25
Susb host vbus control_usb 0 contact
Rvbus vbus 0 15.6k
Dusb vbus {vsys} D1N5819
Cvsys {vsys} 0 47u
Rvsys {vsys} 0 300k
Bout 0 {rail} i={supplied}
Bin {vsys} 0 i={supplied} * v({rail}) / 0.85 / max(v({vsys}), 1)
Crail {rail} 0 47u
Rload {rail} 0 {3300 / conditions.load_ma}
Bdisplay {rail} 0 i=v(control_lit) * v({rail}) / {3300 / conditions.display_ma}
Bhigh {rail} {pin} i=v({rail}, {pin}) * (v(control_high) * {awake} / 100 + v(control_pull_up) / 32k)
Blow {pin} 0 i=v({pin}) * (v(control_low) / 100 + v(control_pull_down) / 50k)
Dpin {pin} {rail} clamp
"""


def _control(name, steps, is_closed, bounces=False):
    """A source that is 1 in the steps for which `is_closed` holds. It falls before others rise."""
    points, level, start = [(0, 0)], 0, 0
    for step in steps:
        if is_closed(step) != level:
            flips = [_EDGE] if level else [5 * _EDGE]
            if bounces and not level:
                flips += [BOUNCE * share for share in (0.1, 0.4, 0.6, 1)]
            for flip in flips:
                points += [(start + flip, level), (start + flip + _EDGE, 1 - level)]
                level = 1 - level
        start += step.seconds
        points.append((start, level))
    return f"V{name} control_{name} 0 pwl({' '.join(f'{t:.6f} {v}' for t, v in points)})"
