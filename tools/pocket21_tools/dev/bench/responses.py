"""Reads, from what went over the bus, when each key's picture was complete."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from ...emulator import FlashOperation, Transfer
from ...hosts.virtual.panel import Panel
from .recording import Stroke

PIXELS = b"\x40"  # the control byte before picture data
DRAWING_MS = 3  # a pause so long is no longer part of one picture: the next is being drawn


@dataclass(frozen=True)
class Moment:
    """A transfer, and the picture after it if it carried pixels or lit the panel."""

    transfer: Transfer
    picture: bytes | None
    contrast: int = 255  # 0 while the panel is off


@dataclass(frozen=True)
class Response:
    stroke: Stroke
    ms: float
    bus_bytes: int | None = None  # a board cannot see these from inside
    erased: bool | None = None
    next_ms: float | None = None  # to the picture after it, which follows an activity's title
    as_recorded: bool = True


def decode(transfers: Iterable[Transfer]) -> list[Moment]:
    panel = Panel()
    moments = []
    for transfer in transfers:
        was_on = panel.on
        if transfer.data:
            panel.write(transfer.data)
        shows = panel.on and (transfer.data[:1] == PIXELS or not was_on)
        moments.append(
            Moment(transfer, panel.frame() if shows else None, panel.on * panel.contrast)
        )
    return moments


def respond(
    stroke: Stroke, closed_ms: float, moments: Sequence[Moment], flash: Iterable[FlashOperation]
) -> Response | None:
    """`moments` lie between this key and the next. None if the picture stayed as it was.

    The end is where the panel shows the recorded picture, so that a frame of an animation that
    was already on its way cannot pass for the answer. Without that, it is the first burst's end.
    """
    drawn = [moment.transfer for moment in moments if moment.picture]
    if not drawn:
        return None
    ends = [one.end_ms for one, then in pairwise(drawn) if then.start_ms > one.end_ms + DRAWING_MS]
    ends.append(drawn[-1].end_ms)
    recorded = [m.transfer.end_ms for m in moments if m.picture and m.picture == stroke.picture]
    end_ms = (recorded or ends)[0]
    return Response(
        stroke,
        end_ms - closed_ms,
        sum(m.transfer.bus_bytes for m in moments if m.transfer.end_ms <= end_ms),
        any(op.is_erase and op.start_ms < end_ms and op.end_ms > closed_ms for op in flash),
        next((later - closed_ms for later in ends if later > end_ms), None),
        bool(recorded),
    )
