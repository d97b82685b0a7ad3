"""A whole run, on the emulator or on a board."""

import contextlib
import dataclasses
import threading
from collections.abc import Collection, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor

from ...board.port.connection import Connection
from ...board.port.files import BoardFiles, Entry
from ...building.compiler import MAIN, PACKAGE, board_files
from ...emulator import EmulatedPico
from ...errors import UserError
from .emulated_connection import EmulatedConnection
from .footprint import flashed_rows, frozen_rows
from .heap_sizes import PICO_HEAP, with_heap
from .inside import Inside
from .key_rows import adafruit_bytes, latency_rows, playthrough_rows, responses_of
from .long_game import growth_row
from .outside import BATTERY_MV, continue_row, play_through, with_baseline
from .plan import Item, Plan, Track
from .recording import record
from .report import Report
from .responses import Response
from .rows import KB, Row, in_order, worst_of_each
from .soak import SOAK_HEAPS, soak_row

PARTS = ("keys", "baseline", "inside", "long-game", "footprint", "soak")
EMULATED = f"Emulated RP2040 at 125 MHz, I2C at 400 kHz, heap of {PICO_HEAP:,} bytes"
BOARD_WAIT_MS = 10_000  # on a board the wait takes real time


def on_emulator(plan: Plan, parts: Collection[str], track: Track) -> Report:
    firmware = board_files()
    EmulatedPico().close()  # what is missing is said, or installed, once and before all else
    rows = [_size(firmware)]
    firmware = with_heap(firmware, PICO_HEAP)
    recordings = record(plan) if "keys" in parts or "baseline" in parts else []
    with _side_by_side(track) as (pool, track):
        playing = [
            pool.submit(
                play_through, firmware, recording, track, f"Games {n + 1}", plan.tour and not n
            )
            for n, recording in enumerate(recordings)
        ]
        games = [dataclasses.replace(recording, tour=[]) for recording in recordings]
        comparing = [
            pool.submit(
                play_through, with_baseline(firmware), recording, track, f"Baseline {n + 1}", False
            )
            for n, recording in enumerate(games if "baseline" in parts else [])
        ]
        single_rows = [pool.submit(growth_row, plan, track)] if "long-game" in parts else []
        if "soak" in parts:
            single_rows += [
                pool.submit(soak_row, firmware, name, plan, track) for name in SOAK_HEAPS
            ]
        tours = []
        if "footprint" in parts:
            tours += [pool.submit(flashed_rows, firmware, plan, track)]
            tours += [pool.submit(frozen_rows, plan, track)]
        if "inside" in parts:
            rows += _inside_emulator(firmware, plan, track)
        ours = [job.result() for job in playing]
        if ours:
            adafruit = sum(map(adafruit_bytes, recordings, (played.pictures for played in ours)))
            rows += playthrough_rows(ours, [job.result() for job in comparing], adafruit)
        rows += [job.result() for job in single_rows]
        rows += [row for job in tours for row in job.result()]
    return Report(True, EMULATED, plan.name, in_order(worst_of_each(rows)), responses_of(ours))


def on_board(board: Connection, plan: Plan, parts: Collection[str], track: Track) -> Report:
    firmware = board_files()
    _require_installed(board, firmware)
    plan = dataclasses.replace(plan, wait_ms=min(plan.wait_ms, BOARD_WAIT_MS))
    megahertz = board.evaluate("__import__('machine').freq()") // 1_000_000
    rows = [_size(firmware)]
    ours: list[Response] = []
    baseline: list[Response] = []
    with contextlib.closing(Inside(board, track)) as inside:
        if not inside.has_display():
            raise UserError("The board's display does not answer. Run `pocket21 doctor`.")
        if "inside" in parts:
            rows += inside.rows(plan)
        recordings = record(plan) if "keys" in parts or "baseline" in parts else []
        for recording in recordings:
            ours += inside.replay(recording, "Games")
        if "baseline" in parts:
            inside.become_baseline()
            for recording in recordings:
                baseline += inside.replay(recording, "Baseline")
    rows += latency_rows(ours, baseline) if ours else []
    subject = f"Board on {board.port} at {megahertz} MHz, timed from inside (no key scan)"
    return Report(False, subject, plan.name, in_order(rows), ours)


def _inside_emulator(firmware: Mapping[str, bytes], plan: Plan, track: Track) -> list[Row]:
    with EmulatedPico({name: data for name, data in firmware.items() if name != MAIN}) as pico:
        chip = EmulatedConnection(pico)
        pico.supply(BATTERY_MV, usb=False)  # the serial port stays, but the firmware sees batteries
        return [*Inside(chip, track).rows(plan, continuing=False), continue_row(firmware)]


def _require_installed(board: Connection, firmware: Mapping[str, bytes]) -> None:
    found = BoardFiles(board).survey(PACKAGE)
    if found != {name: Entry.of(data) for name, data in firmware.items() if name != MAIN}:
        raise UserError(
            f"The board on {board.port} does not have this build of Pocket21. "
            "Run `pocket21 flash` first, or measure without the board by --emulator."
        )
    board.interrupt()  # a soft reset, for a heap that holds nothing of the above


def _size(firmware: Mapping[str, bytes]) -> Row:
    size = sum(map(len, firmware.values()))
    return Row("size_kb", size / KB, f"{size:,} B in {len(firmware)} files")


@contextlib.contextmanager
def _side_by_side(track: Track) -> Iterator[tuple[ThreadPoolExecutor, Track]]:
    """Threads that each wait for a process. After a fault or Ctrl-C they end at their next step."""
    ended = threading.Event()

    def track_until_ended(items: Sequence[Item], /, *, description: str) -> Iterator[Item]:
        for item in track(items, description=description):
            if ended.is_set():
                raise InterruptedError
            yield item

    with ThreadPoolExecutor() as pool:
        try:
            yield pool, track_until_ended
        finally:
            ended.set()
