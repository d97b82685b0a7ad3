"""How much of the panel was lit, and what that drew, read from what went over the bus."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from .battery import display_ma
from .responses import Moment


@dataclass(frozen=True)
class Glow:
    lit_share: float
    ma: float  # of the 0.96" module

    @staticmethod
    def mean(glows: Sequence["Glow"], times: Sequence[float]) -> "Glow":
        return Glow(fmean([g.lit_share for g in glows], times), fmean([g.ma for g in glows], times))


def glow_until(moments: Sequence[Moment], end_ms: float) -> Glow:
    """The mean over time, from the first of `moments`, which must have a picture."""
    starts = [moment.transfer.end_ms for moment in moments if moment.transfer.end_ms < end_ms]
    glows, lit_share = [], 0.0
    for moment in moments[: len(starts)]:
        if moment.picture:
            lit_share = int.from_bytes(moment.picture, "big").bit_count() / (128 * 64)
        glows.append(Glow(lit_share, display_ma(lit_share, moment.contrast)))
    ends = [*starts[1:], end_ms]
    return Glow.mean(glows, [end - start for start, end in zip(starts, ends, strict=True)])
