"""The rows on loading and on the heap, flashed and frozen."""

from collections.abc import Iterable, Mapping

from ...building.compiler import MAIN
from ...building.toolchain import frozen_firmware
from ...emulator import EmulatedPico
from ...errors import UserError
from .plan import Plan, Track
from .responses import decode
from .rows import KB, Row
from .tour import SHORT_WALK, WALK, take_tour, watched
from .visits import hungriest_saves


def flashed_rows(firmware: Mapping[str, bytes], plan: Plan, track: Track) -> list[Row]:
    with EmulatedPico(watched({**firmware, **hungriest_saves()})) as pico:
        tour = take_tour(pico, _walk(plan, track, "Every activity"), patient=plan.tour)
    slowest = max(tour.loads, key=lambda load: load.ms)
    assert tour.at_power_on
    start, fullest = tour.at_power_on.used, tour.fullest.used
    return [
        Row("slice_ms", tour.longest_slice[0], f"at {tour.longest_slice[1]}"),
        Row("start_heap_kb", start / KB, f"{start:,} B"),
        Row("fullest_heap_kb", fullest / KB, f"{fullest:,} B, at {tour.fullest.where}"),
        Row("load_ms", slowest.ms, f"at {slowest.where}; {len(tour.loads)} loads"),
        Row("free_kb", tour.fullest.free / KB),
    ]


def frozen_rows(plan: Plan, track: Track) -> list[Row]:
    try:
        image = frozen_firmware()
    except UserError as error:
        why = str(error).partition(". ")[0]
        return [Row("frozen_boot_ms", None, why), Row("frozen_heap_kb", None, why)]
    with EmulatedPico(hungriest_saves(), firmware=image) as pico:
        pico.run_until(lambda: pico.panel.on)
        pico.settle()
        boot_ms = next(
            moment.transfer.end_ms for moment in decode(pico.transfers) if moment.picture
        )
        _run_instead(pico, watched({})[MAIN])
        tour = take_tour(pico, _walk(plan, track, "Frozen"))
    return [
        Row("frozen_boot_ms", boot_ms),
        Row("frozen_heap_kb", tour.fullest.used / KB, f"at {tour.fullest.where}"),
    ]


def _run_instead(pico: EmulatedPico, program: bytes) -> None:
    """Of the frozen main.py, and no deeper in the stack. The raw REPL's reset starts nothing."""
    for typed in (b"\x03", b"\x01", b"\x04"):
        pico.type(typed)
        pico.run(200)
    pico.serial_output.clear()
    pico.type(program + b"\x04")


def _walk(plan: Plan, track: Track, title: str) -> Iterable[str]:
    return track(WALK if plan.tour else SHORT_WALK, description=title)
