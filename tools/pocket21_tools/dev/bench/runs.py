"""A whole run, on the emulator or on a board."""

import os
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

from pocket21.blackjack import rules

from ...board.port.connection import Connection
from ...building.compiler import MAIN, board_files
from ...emulator import EmulatedPico
from ...errors import UserError
from . import inside
from .battery import Use
from .heap_sizes import PICO_HEAP, with_heap
from .outside import Playthrough, play_through
from .recording import Recording, record_game, record_tour
from .report import Report
from .responses import Response
from .rows import CASINO, LONGEST_ROUND, VEGAS, hour_rows, key_rows, waiting_rows
from .saved_tables import fresh_table, longest_round
from .soak import FORMS, soak_row
from .visits import LISTED

PARTS = ("keys", "baseline", "soak")
EMULATED = f"Emulated RP2040 at 125 MHz, I2C at 400 kHz, heap of {PICO_HEAP:,} bytes"
Track = Callable[[Sequence[Any]], Iterable[Any]]  # shows the progress through its argument


@dataclass(frozen=True)
class Plan:
    name: str
    rounds: int  # of each game, for one player and for two
    tours: bool
    laps: int  # of the soak
    forms: Sequence[str] = ("flash",)  # that are soaked


QUICK = Plan("quick", 2, False, 1)
NORMAL = Plan("normal", 20, True, 1)
FULL = Plan("full", 50, True, 10, tuple(FORMS))


def recordings(plan: Plan) -> tuple[list[Recording], list[Recording]]:
    """The games that the baseline plays too, and the rest."""
    games = [
        record_game(name, fresh_table(game, players), plan.rounds)
        for name, game in ((CASINO, rules.CASINO), (VEGAS, rules.VEGAS))
        for players in (1, 2)
    ]
    if not plan.tours:
        return games, []
    tables = fresh_table(rules.VEGAS, 1), fresh_table(rules.CASINO, 1)
    return games, [
        record_tour("tour", list(LISTED), *tables),
        record_game("full table", fresh_table(rules.CASINO, 2, others=6), plan.rounds // 4, False),
        record_game(LONGEST_ROUND, longest_round(), 0),
    ]


def on_emulator(plan: Plan, parts: Collection[str], track: Track) -> Report:
    EmulatedPico().close()  # what is missing is said, or installed, once and before all else
    files = with_heap(board_files(), PICO_HEAP)
    slowed = files | {MAIN: inside.script("baseline").encode() + files[MAIN]}
    games, others = recordings(plan) if {"keys", "baseline"} & {*parts} else ([], [])
    pool = ThreadPoolExecutor(os.cpu_count())  # each thread only waits for an emulator's process
    try:
        soaks = [pool.submit(soak_row, form, plan.laps) for form in plan.forms if "soak" in parts]
        ours = [pool.submit(play_through, files, each, each is games[0]) for each in others + games]
        slow = [pool.submit(play_through, slowed, e, False) for e in games if "baseline" in parts]
        faults = [fault for job in track([*soaks, *ours, *slow]) if (fault := _fault(job))]
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
    played, baseline = ([j.result() for j in jobs if not _fault(j)] for jobs in (ours, slow))
    responses, uses = _together(played)
    slow_responses, slow_uses = _together(baseline)
    rows = list(key_rows(responses, slow_responses))
    rows += waiting_rows(max(each.boot_ms for each in played), responses) if played else []
    rows += [*hour_rows(uses, slow_uses), *(job.result() for job in soaks if not _fault(job))]
    return Report(True, EMULATED, plan.name, rows, responses, uses, faults)


def on_board(board: Connection, plan: Plan, parts: Collection[str], track: Track) -> Report:
    if not {"keys", "baseline"} & {*parts}:
        raise UserError("The soak runs only on the emulator. Add --emulator.")
    inside.require_installed(board)
    megahertz = board.evaluate("__import__('machine').freq()") // 1_000_000
    games, others = recordings(plan)
    ours = [key for each in track(games + others) for key in inside.replay(board, each)]
    compared = track(games if "baseline" in parts else [])
    slow = [key for each in compared for key in inside.replay(board, each, "baseline")]
    subject = f"Board on {board.port} at {megahertz} MHz, timed from inside (no key scan)"
    return Report(False, subject, plan.name, list(key_rows(ours, slow)), ours)


def _fault(job: Future[Any]) -> str:
    """Waits for the job. One that the firmware fails must not cost the others their figures."""
    try:
        job.result()
    except UserError as error:
        return str(error)
    return ""


def _together(played: Sequence[Playthrough]) -> tuple[list[Response], dict[str, Use]]:
    uses: dict[str, Use] = defaultdict(Use)
    for each in played:
        for state, use in each.uses.items():
            uses[state] += use
    return [response for each in played for response in each.responses], dict(uses)
