"""Reads, from what went over the bus, when each key's picture was complete."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ...emulator import FlashOperation, Transfer
from ...hosts.virtual.panel import Panel
from .recording import Stroke

PIXELS = b"\x40"  # the control byte before picture data
QUIET_MS = 20  # a bus that is silent for this long has finished a picture
DRAWING_MS = 3  # a pause so long is no longer part of one picture: the next is being drawn


@dataclass(frozen=True)
class Moment:
    """A transfer, and the picture after it if it carried pixels or lit the panel."""

    transfer: Transfer
    picture: bytes | None
    contrast: int = 255


@dataclass(frozen=True)
class Response:
    stroke: Stroke
    ms: float
    bus_bytes: int | None = None  # a board cannot see these two from inside
    erased: bool | None = None
    start_ms: float | None = None  # of the first pixels on the bus
    as_recorded: bool = True


def decode(transfers: Iterable[Transfer]) -> list[Moment]:
    panel = Panel()
    moments = []
    for transfer in transfers:
        was_on = panel.on
        if transfer.data:
            panel.write(transfer.data)
        shows = panel.on and (transfer.data[:1] == PIXELS or not was_on)
        moments.append(Moment(transfer, panel.frame() if shows else None, panel.contrast))
    return moments


def updates(moments: Iterable[Moment], quiet_ms: float = QUIET_MS) -> list[Moment]:
    """The last transfer of each burst of pixels."""
    ends: list[Moment] = []
    for moment in moments:
        if moment.picture is not None:
            if ends and moment.transfer.start_ms - ends[-1].transfer.end_ms < quiet_ms:
                ends.pop()
            ends.append(moment)
    return ends


def respond(
    stroke: Stroke,
    closed_ms: float,
    moments: Sequence[Moment],
    flash: Iterable[FlashOperation],
) -> Response | None:
    """`moments` lie between this key and the next. None if the picture stayed as it was.

    The end is where the panel shows the recorded picture, so that a frame of an animation that
    was already on its way cannot pass for the answer. Without that, it is the first burst's end.
    """
    drawn = [moment for moment in moments if moment.picture is not None]
    if not drawn:
        return None
    recorded = next((moment for moment in drawn if moment.picture == stroke.picture), None)
    end_ms = (recorded or updates(drawn, DRAWING_MS)[0]).transfer.end_ms
    return Response(
        stroke,
        end_ms - closed_ms,
        sum(m.transfer.bus_bytes for m in moments if m.transfer.end_ms <= end_ms),
        any(op.is_erase and op.start_ms < end_ms and op.end_ms > closed_ms for op in flash),
        drawn[0].transfer.start_ms - closed_ms,
        recorded is not None,
    )
