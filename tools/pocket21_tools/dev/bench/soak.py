"""Hops at random between all activities on a small heap, under the main.py that is shipped.

Nothing runs on the chip but the game, so garbage is collected only when the game does it.
"""

import random
import re
from collections.abc import Iterable, Mapping

from pocket21.wiring import FILE

from ...emulator import EmulatedPico
from ...errors import UserError
from .heap_sizes import PICO_W_HEAP, TIGHTEST_HEAP, with_heap
from .plan import Plan, Track
from .rows import Row
from .visits import VISITS, WAIT, hungriest_saves, press, words

_ANSWERS = ("YES", "NO", "NO", "1", "2", "ENTER", "5 ENTER", "HELP", "HELP CLEAR")
SOAK_HEAPS = {"soak_errors": PICO_W_HEAP, "tight_soak_errors": TIGHTEST_HEAP}


class SoakError(UserError):
    """The game reported a fault. The message has its words and the last keys."""


def hops(seed: int, laps: int, most_answers: int = 8) -> list[str]:
    """The keys of each hop. Each lap has the visits in an order of its own."""
    chance = random.Random(seed)
    result: list[str] = []
    for _ in range(laps):
        first = () if result else VISITS[:1]
        for visit in (*first, *chance.sample(VISITS[1:], len(VISITS) - 1)):
            count = chance.randint(0, most_answers) if visit.plays else 0
            result.append(" ".join([visit.keys, *chance.choices(_ANSWERS, k=count), "RESET"]))
    return result


def soak_files(firmware: Mapping[str, bytes], heap: int) -> dict[str, bytes]:
    """They include a wiring file, because the code that reads it leaves its names on the heap."""
    return with_heap({**firmware, **hungriest_saves(), FILE: b"piezo = 15\n"}, heap)


def soak(pico: EmulatedPico, walk: Iterable[str], slowness: int = 1, patient: bool = False) -> None:
    """On a board that has just been switched on. A sound game prints nothing at all."""
    pico.run_until(lambda: pico.panel.on or pico.serial_output, 5000 * slowness)
    press(pico, WAIT, slowness)
    done = ["power-on"]
    for hop in walk:
        done.append("")
        for word in words(hop):
            if pico.serial_output:
                break
            press(pico, word, slowness, patient)
            done[-1] += f" {word}"
        if pico.serial_output:
            pico.run(500)  # for the rest of the traceback
            keys = " /".join(done[-4:])
            raise SoakError(f"In hop {len(done) - 1}, after `{keys}`:\n{pico.serial_text.strip()}")


def files_ever_loaded(pico: EmulatedPico) -> set[str]:
    """Ends the game to ask. MicroPython never forgets the name of a file that it has imported."""
    pico.type(b"\x03")
    pico.run_until(lambda: pico.serial_output.endswith(b">>> "), 10_000)
    pico.serial_output.clear()
    pico.type(b"import micropython; micropython.qstr_info(1)\r")
    pico.run_until(lambda: pico.serial_output.endswith(b">>> "), 10_000)
    return set(re.findall(r"^Q\(/?(\S*pocket21/\S+py)\)", pico.serial_text, re.MULTILINE))


def soak_row(firmware: Mapping[str, bytes], name: str, plan: Plan, track: Track) -> Row:
    """`name` is one of SOAK_HEAPS. Each heap gets a walk of its own."""
    heap = SOAK_HEAPS[name]
    walk = hops(heap, plan.soak_laps)
    with EmulatedPico(soak_files(firmware, heap)) as pico:
        try:
            soak(pico, track(walk, description=f"Soak on {heap:,} B"), patient=plan.tour)
        except SoakError as error:
            return Row(name, 1, " ".join(str(error).split()))
        return Row(name, 0, f"{len(walk)} hops, {len(pico.presses):,} keys")
