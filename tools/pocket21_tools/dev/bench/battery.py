"""Battery life, computed from what the emulator saw and from published currents."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass
from itertools import pairwise

from ...emulator import Counts
from .responses import Moment

CAPACITY_MAH = 1000  # Three alkaline AAA cells in series hold about this much.
VSYS = 3.4  # This is their mean voltage behind the diode.
# The Pico's currents hold at 5 V. Its converter draws the same power from a lower VSYS.
RUNNING_MA, HALTED_MA, LIGHT_SLEEP_MA = 23, 21, 1.5
# The display's currents hold at 3.3 V, behind that converter.
CONVERTER_EFFICIENCY = 0.85
DISPLAY_OFF_MA, BLACK_MA = 0.03, 0.47
# Each pair is a contrast, and what a 0.96" module draws at it.
HALF_LIT_MA = ((31, 5.6), (127, 8.1), (255, 11.0))
ALL_LIT_MA = ((31, 10.3), (127, 15.1), (255, 20.7))
PANELS = {'0.96"': 1.0, '1.3"': 45 / 26, '1.54"': 160 / 26}  # the pixels' relative currents
STANDARD_PANEL = '1.3"'


@dataclass(frozen=True)
class Use:
    """A stretch of time: how the Pico spent it, and what the 0.96" display drew meanwhile."""

    running_ms: float = 0
    halted_ms: float = 0
    light_sleep_ms: float = 0
    display_ma_ms: float = 0

    def __add__(self, other: "Use") -> "Use":
        return Use(*map(sum, zip(astuple(self), astuple(other), strict=True)))

    @property
    def ms(self) -> float:
        return self.running_ms + self.halted_ms + self.light_sleep_ms

    def without_light_sleep(self) -> "Use":
        return Use(self.running_ms, self.ms - self.running_ms, 0, self.display_ma_ms)

    def ma(self, panel: str = STANDARD_PANEL) -> float:
        """From the cells. On a larger panel, only the pixels' part of the current grows."""
        pico = self.running_ms * RUNNING_MA + self.halted_ms * HALTED_MA
        pico = (pico + self.light_sleep_ms * LIGHT_SLEEP_MA) / self.ms
        small = self.display_ma_ms / self.ms
        display = small + max(small - BLACK_MA, 0) * (PANELS[panel] - 1)
        return (pico * 5 + display * 3.3 / CONVERTER_EFFICIENCY) / VSYS

    def hours(self, panel: str = STANDARD_PANEL) -> float:
        return CAPACITY_MAH / self.ma(panel)


def use_between(start_ms: float, end_ms: float, spent: Counts, moments: Sequence[Moment]) -> Use:
    """`spent` covers that time, and `moments` all the time since power-on."""
    charge, lit_share = 0.0, 0.0
    times = [min(max(moment.transfer.end_ms, start_ms), end_ms) for moment in moments]
    for moment, (since, until) in zip(moments, pairwise([*times, end_ms]), strict=True):
        if moment.picture:
            lit_share = int.from_bytes(moment.picture).bit_count() / (128 * 64)
        ma = display_ma(lit_share, moment.contrast) if moment.contrast else DISPLAY_OFF_MA
        charge += ma * (until - since)
    halted_ns = spent.asleep_ns - spent.light_sleep_ns
    return Use(spent.awake_ns / 1e6, halted_ns / 1e6, spent.light_sleep_ns / 1e6, charge)


def display_ma(lit_share: float, contrast: int) -> float:
    """What the 0.96" module draws at 3.3 V."""
    half, full = (_interpolate(points, contrast) for points in (HALF_LIT_MA, ALL_LIT_MA))
    return _interpolate(((0, BLACK_MA), (0.5, half), (1, full)), lit_share)


def _interpolate(points: Sequence[tuple[float, float]], x: float) -> float:
    """Below the first point it stays level, which errs on the side of more current."""
    for (left, low), (right, high) in pairwise(points):
        if x <= right:
            return low + (high - low) * max(x - left, 0) / (right - left)
    return points[-1][1]
