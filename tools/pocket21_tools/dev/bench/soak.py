"""Hops at random between all activities on a small heap, under the main.py that is shipped.

Nothing runs on the chip but the game, so garbage is collected only when the game does it.
"""

import random
from collections.abc import Iterable
from typing import NamedTuple

from pocket21.saving.store import FOLDER
from pocket21.wiring import FILE

from ...building.compiler import board_files
from ...building.toolchain import frozen_firmware
from ...emulator import EmulatedPico
from ...errors import UserError
from ...paths import firmware_files
from .heap_sizes import PICO_HEAP, TIGHTEST_HEAP, with_heap
from .rows import Row
from .visits import FIRST_VISITS, WAIT, hungriest_saves, press, visits, words

_ANSWERS = ("YES", "NO", "NO", "1", "2", "ENTER", "5 ENTER", "HELP", "HELP CLEAR")
_RESTARTED = "MPY: soft reboot"  # the game may restart by itself, to free its names


class Form(NamedTuple):
    heap: int
    slowness: int  # it takes so many times longer to load its code


FORMS = {
    "flash": Form(TIGHTEST_HEAP, 1),
    "uf2": Form(PICO_HEAP, 1),
    "debug": Form(PICO_HEAP, 3),
    "source": Form(PICO_HEAP, 10),
}


class SoakError(UserError):
    """The game reported a fault. The message has its words and the last keys."""


def hops(seed: int, laps: int, most_answers: int = 4) -> list[str]:
    """The keys of each hop. Each lap has the visits in an order of its own."""
    chance = random.Random(seed)
    result = [f"{keys} RESET" for keys in FIRST_VISITS]
    for _ in range(laps):
        for keys, plays in chance.sample(list(visits().items()), len(visits())):
            answers = chance.choices(_ANSWERS, k=chance.randint(1, most_answers) * plays)
            result.append(" ".join([keys, *answers, "HELP RESET"]))
    return result


def switched_on(form: str) -> EmulatedPico:
    """It has a wiring file, because the code that reads one leaves its names on the heap."""
    files = with_heap(hungriest_saves() | {FILE: b"piezo = 15\n"}, FORMS[form].heap)
    if form == "uf2":
        return EmulatedPico(files, firmware=frozen_firmware())
    if form == "source":
        return EmulatedPico(files | {n: path.read_bytes() for n, path in firmware_files().items()})
    return EmulatedPico(files | board_files(form == "debug"))


def soak(pico: EmulatedPico, walk: Iterable[str], slowness: int = 1) -> None:
    """On a board that has just been switched on. A sound game prints nothing."""
    done = ["power-on"]
    for hop in walk:
        done.append("")
        _await_game(pico, slowness)
        for word in (WAIT, *words(hop)):
            press(pico, word, slowness)
            done[-1] += f" {word}"
            if _printed(pico):
                pico.run(500)  # for the rest of the traceback
                keys = " /".join(done[-3:])
                raise SoakError(f"In hop {len(done) - 1}, after `{keys}`:\n{complaints(pico)}")


def complaints(pico: EmulatedPico) -> str:
    """What the game printed, or on cells, where no one reads that, what it logged."""
    return _printed(pico) or pico.files().get(f"{FOLDER}/crash.log", b"").decode(errors="replace")


def soak_row(form: str, laps: int) -> Row:
    heap, slowness = FORMS[form]
    walk, errors = hops(heap, laps), 0
    with switched_on(form) as pico:
        try:
            soak(pico, walk, slowness)
            restarts = pico.serial_text.count(_RESTARTED)
            detail = f"{len(walk)} hops, {len(pico.presses):,} keys, {restarts} restarts"
        except (SoakError, TimeoutError) as error:
            errors, detail = 1, " ".join(str(error).split())
    return Row(f"soak_{form}", f"Soak, {form}, on {heap:,} bytes", errors, "errors", 0, detail)


def _await_game(pico: EmulatedPico, slowness: int) -> None:
    """After power-on, or after a restart at SELECT GAME."""
    pico.run_until(lambda: pico.panel.on or _printed(pico), 10_000 * slowness)
    pico.settle(limit_ms=10_000 * slowness)


def _printed(pico: EmulatedPico) -> str:
    lines = pico.serial_text.splitlines()
    return "\n".join(line for line in lines if not _RESTARTED.startswith(line))
