"""A walk through every activity on the emulated handheld, which times it and reads its heap."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from pocket21.keys import NAMES

from ...building.compiler import MAIN
from ...emulator import EmulatedPico
from ...errors import UserError
from .responses import decode, updates
from .scripts import AS_AT_POWER_ON, script
from .visits import VISITS, WAIT, press, words

WALK = tuple(f"{visit.keys} RESET" for visit in VISITS)
SHORT_WALK = WALK[1:2]
PICTURE_FOLLOWS_MS = 200


@dataclass(frozen=True)
class Reading:
    used: int
    free: int
    where: str


@dataclass(frozen=True)
class Load:
    ms: float  # from the key to the picture, or of the load alone where no picture waits for it
    modules: list[str]
    where: str


@dataclass(frozen=True)
class Tour:
    fullest: Reading
    loads: list[Load]
    at_power_on: Reading | None = None
    longest_slice: tuple[float, str] = (0, "")  # its milliseconds, and where; erases aside


def watched(files: Mapping[str, bytes], first: str = "") -> dict[str, bytes]:
    """`first` is code to run before the game is imported."""
    return {**files, MAIN: f"{first}\n{AS_AT_POWER_ON}{script('watched')}".encode()}


def take_tour(pico: EmulatedPico, walk: Iterable[str], patient: bool = False) -> Tour:
    """On a board that has just started the `watched` program."""
    places = {0.0: "power-on"}
    pico.run_until(lambda: pico.panel.on, 30_000)
    for word in (WAIT, "CLEAR"):  # which does nothing on SELECT GAME but bring the first reading
        press(pico, word)
    for stretch in walk:
        names = words(stretch)
        for count, name in enumerate(names, 1):
            keys = [word for word in names[:count] if word in NAMES]
            if name in NAMES:
                places[pico.now_ms] = " ".join(keys if len(keys) < 8 else [*keys[:3], "..."])
            press(pico, name, patient=patient)
            if said := re.search("Traceback.*", pico.serial_text, re.DOTALL):
                raise UserError(f"The firmware crashed at `{' '.join(keys)}`:\n{said[0]}")
    return _read(pico, places)


def _read(pico: EmulatedPico, places: Mapping[float, str]) -> Tour:
    pictures = [moment.transfer.end_ms for moment in updates(decode(pico.transfers))]
    erases = [operation for operation in pico.flash_operations if operation.is_erase]
    readings, loads, slices = [], [], [(0.0, "")]

    def last_key(at: str) -> float:
        return max(ms for ms in places if ms <= int(at))

    for line in pico.serial_text.splitlines():
        match line.split():
            case ["heap", at, used, free]:
                where = places[last_key(at)].removesuffix(" RESET").removesuffix(" CLEAR")
                readings.append(Reading(int(used), int(free), where))
            case ["slice", start, end]:
                if not any(int(start) <= erase.start_ms <= int(end) for erase in erases):
                    slices.append((int(end) - int(start), places[last_key(start)]))
            case ["load", start, end, *modules]:
                key_ms = last_key(start)
                shown = [ms for ms in pictures if 0 < ms - int(end) < PICTURE_FOLLOWS_MS]
                awaited = shown and int(start) - key_ms < PICTURE_FOLLOWS_MS
                ms = shown[0] - key_ms if awaited else int(end) - int(start)
                loads.append(Load(ms, modules, places[key_ms]))
    return Tour(max(readings, key=lambda reading: reading.used), loads, readings[0], max(slices))
