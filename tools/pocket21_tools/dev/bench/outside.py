"""Plays a recording on the emulated handheld, and watches only its pins, flash and clock."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise

from ...emulator import EmulatedPico
from ...errors import UserError
from .battery import Use, use_between
from .recording import DIGIT, HIT, Recording
from .responses import Moment, Response, decode, respond
from .soak import complaints

BATTERY_MV = 3900
HOLD_MS = 80
LAST_KEY_MS = 2000
# What follows the keys, and for how long. "" lets the display dim and go dark.
IDLING = (("waiting", 10_000), ("", 130_000), ("asleep", 10_000))


@dataclass(frozen=True)
class Playthrough:
    boot_ms: float
    responses: list[Response]
    uses: dict[str, Use]  # by the recording's name, and by those in IDLING


def play_through(files: Mapping[str, bytes], recording: Recording, idle: bool) -> Playthrough:
    with EmulatedPico({**files, **recording.files}) as pico:
        pico.supply(BATTERY_MV, usb=False)
        pico.power_cycle()
        try:
            pico.run_until(lambda: pico.panel.on and pico.panel.frame() == recording.first_picture)
        except TimeoutError:
            raise UserError(complaints(pico) or "The firmware never showed SELECT GAME.") from None
        marks = [("", pico.now_ms, pico.counts)]
        for stroke in recording.strokes:
            pico.run(stroke.pause_ms)
            pico.press(stroke.key, HOLD_MS)
        marks.append((recording.name, pico.now_ms, pico.counts))
        for state, ms in (("", LAST_KEY_MS), *IDLING * idle):
            pico.run(ms)
            marks.append((state, pico.now_ms, pico.counts))
        if crash := complaints(pico):
            raise UserError(f"The firmware crashed:\n{crash}")
    moments = decode(pico.transfers)
    uses = {
        state: use_between(start_ms, end_ms, after - before, moments)
        for (_, start_ms, before), (state, end_ms, after) in pairwise(marks)
        if state
    }
    boot_ms = next(m.transfer.end_ms for m in moments if m.picture == recording.first_picture)
    return Playthrough(boot_ms, _responses(pico, recording, moments), uses)


def _responses(pico: EmulatedPico, recording: Recording, moments: list[Moment]) -> list[Response]:
    times = [press.closed_ms for press in pico.presses]
    spans = pairwise([*times, times[-1] + LAST_KEY_MS])
    responses = []
    for stroke, (closed_ms, next_ms) in zip(recording.strokes, spans, strict=True):
        own = [moment for moment in moments if closed_ms < moment.transfer.end_ms <= next_ms]
        response = respond(stroke, closed_ms, own, pico.flash_operations)
        if stroke.kind in (DIGIT, HIT) and not (response and response.as_recorded):
            raise UserError(
                f"The emulated handheld left the recorded game at key {times.index(closed_ms) + 1} "
                f"({stroke.where}): it lost a key, or drew another picture than on this computer."
            )
        if response and stroke.picture:
            responses.append(response)
    return responses
