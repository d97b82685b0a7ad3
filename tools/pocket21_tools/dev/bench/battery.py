"""Battery life, computed from what the emulator saw and from published currents."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

CAPACITY_MAH = 1000  # Three alkaline AAA cells in series hold about this much.
VSYS = 3.4  # This is their mean voltage behind the diode.

# The Pico's currents hold at 5 V. Its converter draws the same power from a lower VSYS.
VSYS_SCALE = 5 / VSYS
RUNNING_MA = 23
HALTED_MA = 21  # It is waiting for an interrupt, with every clock on.
LIGHT_SLEEP_MA = 1.5

# The display's currents hold at 3.3 V, behind that converter. They were measured with the default
# precharge and VCOMH, which are also what the firmware sends.
CONVERTER_EFFICIENCY = 0.85
DISPLAY_SCALE = 3.3 / VSYS / CONVERTER_EFFICIENCY
DISPLAY_MA = 10  # This stands in where the lit pixels were not counted.
DISPLAY_OFF_MA = 0.03
BLACK_MA = 0.47
# Each pair is a contrast, and what a 0.96" module draws at it.
HALF_LIT_MA = ((31, 5.6), (127, 8.1), (255, 11.0))
ALL_LIT_MA = ((31, 10.3), (127, 15.1), (255, 20.7))
# Each panel has a size, and a current relative to the smallest. Its key ends its rows' names.
PANELS = {"096": ('0.96"', 1.0), "130": ('1.3"', 45 / 26), "154": ('1.54"', 160 / 26)}

# Each state names the row that has its share of time awake. The two currents, of the resting Pico
# and of the display, are used where a run did not measure them.
STATES = {
    "Playing": ("awake_playing", HALTED_MA, DISPLAY_MA),
    "Waiting for a key": ("awake_waiting", HALTED_MA, DISPLAY_MA),
    "Asleep, display off": ("awake_asleep", LIGHT_SLEEP_MA, DISPLAY_OFF_MA),
}
HEADINGS = ("State", "Running", "Halted", "Light sleep", *(size for size, _ in PANELS.values()))


def display_ma(lit_share: float, contrast: int) -> float:
    """What the 0.96" module draws at 3.3 V."""
    half, full = (_interpolate(points, contrast) for points in (HALF_LIT_MA, ALL_LIT_MA))
    return _interpolate(((0, BLACK_MA), (0.5, half), (1, full)), lit_share)


def on_panel(small_ma: float, panel: str) -> float:
    """The same picture on a larger panel. Only the pixels' part grows."""
    return small_ma + max(small_ma - BLACK_MA, 0) * (PANELS[panel][1] - 1)


def resting_ma(awake_share: float, clocks_on_share: float) -> float:
    """The Pico's mean current while it is not awake."""
    halted = (clocks_on_share - awake_share) / (1 - awake_share) if awake_share < 1 else 1
    return halted * HALTED_MA + (1 - halted) * LIGHT_SLEEP_MA


def battery_ma(awake_share: float, resting_ma: float, display_ma: float) -> float:
    pico_ma = awake_share * RUNNING_MA + (1 - awake_share) * resting_ma
    return VSYS_SCALE * pico_ma + DISPLAY_SCALE * display_ma


def battery_lines(percent_awake: Mapping[str, float | None]) -> list[tuple[str, ...]]:
    """`percent_awake` has the rows' values by name."""
    lines = []
    for state, (row, rest_ma, small_ma) in STATES.items():
        percent = percent_awake.get(row)
        if percent is None:
            continue
        clocks_on = percent_awake.get(row.replace("awake", "clocks"))
        if clocks_on is None:
            clocks_on = 100 if rest_ma == HALTED_MA else percent
        if small_ma != DISPLAY_OFF_MA:
            small_ma = percent_awake.get("display_playing") or small_ma
        lines.append(_line(state, percent, clocks_on, small_ma))
        if row == "awake_playing" and clocks_on < 100:
            lines.append(_line("Playing, light sleep off", percent, 100, small_ma))
    return lines


def _line(state: str, awake: float, clocks_on: float, small_ma: float) -> tuple[str, ...]:
    rest_ma = resting_ma(awake / 100, clocks_on / 100)
    lives = []
    for panel in PANELS:
        current = battery_ma(awake / 100, rest_ma, on_panel(small_ma, panel))
        hours = CAPACITY_MAH / current
        life = f"{hours:.0f} hours" if hours < 240 else f"{hours / 24:.0f} days"
        lives.append(f"{current:.1f} mA, {life}")
    shares = (f"{percent:.2f} %" for percent in (awake, max(clocks_on - awake, 0), 100 - clocks_on))
    return state, *shares, *lives


def _interpolate(points: Sequence[tuple[float, float]], x: float) -> float:
    """Below the first point it stays level, which errs on the side of more current."""
    for (left, low), (right, high) in pairwise(points):
        if x <= right:
            return low + (high - low) * max(x - left, 0) / (right - left)
    return points[-1][1]
