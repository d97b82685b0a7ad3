"""Plays a recording on the emulated handheld, and watches only its pins, flash and clock."""

from collections.abc import Mapping
from dataclasses import dataclass

from pocket21.saving.store import FOLDER

from ...building.compiler import MAIN
from ...emulator import Counts, EmulatedPico
from ...errors import UserError
from .battery import DISPLAY_MA
from .glow import Glow, glow_until
from .plan import Track
from .recording import OTHER, Recording, continuing
from .responses import Moment, Response, decode, respond, updates
from .rows import Row
from .saved_tables import longest_round, size_of_round
from .scripts import script

BATTERY_MV = 3900
HOLD_MS = 80
LAST_KEY_MS = 1000
WAITING_MS = 10_000
UNTIL_ASLEEP_MS = 125_000
DARKENING_MS = 15_000  # for the last screen, and the repeated commands to go dark
UNCOUNTED = Glow(0.5, DISPLAY_MA)


@dataclass(frozen=True)
class Playthrough:
    """What was seen from outside, from one power-on to the end of a recording."""

    boot_ms: float
    responses: list[Response]
    pictures: list[bytes]  # every one after the first, animations included
    bus_bytes: int  # all that was sent meanwhile
    playing: Counts
    waiting: Counts
    asleep: Counts | None
    glow: Glow = UNCOUNTED  # while playing


def with_baseline(firmware: Mapping[str, bytes]) -> dict[str, bytes]:
    return {**firmware, MAIN: script("baseline").encode() + firmware[MAIN]}


def play_through(
    firmware: Mapping[str, bytes], recording: Recording, track: Track, title: str, sleep: bool
) -> Playthrough:
    with EmulatedPico({**firmware, **recording.files}) as pico:
        pico.supply(BATTERY_MV, usb=False)
        pico.power_cycle()
        strokes = track(recording.strokes, description=title)
        try:
            pico.run_until(lambda: pico.panel.on and pico.panel.frame() == recording.first_picture)
        except TimeoutError:
            raise UserError(_crash(pico) or "The firmware never showed SELECT GAME.") from None
        booted = playing = pico.counts
        played_ms = pico.now_ms
        for index, stroke in enumerate(strokes):
            pico.run(stroke.pause_ms)
            if index == len(recording.games) - 1:
                playing, played_ms = pico.counts - booted, pico.now_ms
            pico.press(stroke.key, HOLD_MS)
        pico.run(LAST_KEY_MS)
        moments = decode(pico.transfers)
        waiting, asleep = _counts_over(pico, WAITING_MS), None
        if sleep:
            pico.run(UNTIL_ASLEEP_MS - WAITING_MS + DARKENING_MS)
            asleep = _counts_over(pico, WAITING_MS)
        if crash := _crash(pico):
            raise UserError(crash)
    first = next(m for m in moments if m.picture == recording.first_picture)
    boot = first.transfer
    later = [moment for moment in moments if moment.transfer.end_ms > boot.end_ms]
    return Playthrough(
        boot.end_ms,
        _responses(pico, recording, later),
        [moment.picture for moment in updates(later) if moment.picture],
        sum(moment.transfer.bus_bytes for moment in later),
        playing,
        waiting,
        asleep,
        glow_until([first, *later], played_ms),
    )


def continue_row(firmware: Mapping[str, bytes]) -> Row:
    table = longest_round()
    recording = continuing(table)
    played = play_through(firmware, recording, lambda items, description: items, "", False)
    [response] = played.responses
    if not response.as_recorded:
        raise UserError("The emulated handheld did not show the saved round.")
    return Row("continue_ms", response.ms, size_of_round(table))


def _responses(pico: EmulatedPico, recording: Recording, moments: list[Moment]) -> list[Response]:
    times = [press.closed_ms for press in pico.presses] + [pico.now_ms]
    responses = []
    for index, stroke in enumerate(recording.strokes):
        closed_ms, next_ms = times[index : index + 2]
        own = [moment for moment in moments if closed_ms < moment.transfer.end_ms <= next_ms]
        response = respond(stroke, closed_ms, own, pico.flash_operations)
        if response and response.as_recorded:
            responses.append(response)
        elif index < len(recording.games) and stroke.kind != OTHER:
            raise UserError(
                f"The emulated handheld left the recorded game at key {index + 1} "
                f"({stroke.where}): it lost a key, or drew another picture than on this computer."
            )
        elif response and stroke.picture:
            responses.append(response)
    return responses


def _counts_over(pico: EmulatedPico, ms: int) -> Counts:
    before = pico.counts
    pico.run(ms)
    return pico.counts - before


def _crash(pico: EmulatedPico) -> str:
    log = pico.files().get(f"{FOLDER}/crash.log", b"").decode("utf-8", "replace").strip()
    return log and f"The firmware crashed on the emulator:\n{log}"
