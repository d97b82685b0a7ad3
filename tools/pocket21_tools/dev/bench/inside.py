"""The rows that only code on the chip can measure, on a board and on the emulator alike."""

from collections.abc import Sequence

from pocket21.blackjack.rules import CASINO, VEGAS
from pocket21.keys import CLEAR, ENTER
from pocket21.saving.store import FOLDER

from ...board.port.connection import Connection
from ...board.port.files import BoardFiles
from .hard_decisions import hardest
from .plan import Plan, Track
from .recording import TOUR, Recording
from .responses import Response
from .rows import KB, Row, worst_of_each
from .saved_tables import files_of, longest_round, size_of_round
from .scripts import AS_AT_POWER_ON, script
from .sum_rows import sum_rows

SCRATCH = "pocket21-bench"
SAVES = f"{SCRATCH}/{FOLDER}"
KEYS_A_CALL = 10  # so that no call outlasts the connection's patience
WAIT_MS_A_CALL = 25_000


class Inside:
    """Saves go to SCRATCH, and never to the player's folder."""

    def __init__(self, chip: Connection, track: Track) -> None:
        self._chip, self._track = chip, track
        self._taken = int(chip.evaluate("len(globals().get('taken', ''))"))  # by `with_heap`
        chip.execute(AS_AT_POWER_ON + "import pocket21.probe")
        # What the probes themselves keep on the heap is taken off. The drivers are the firmware's.
        before = self._heap()
        self._files = BoardFiles(chip)
        chip.execute(script("engine") + script("timers"))
        self._probe_bytes = self._heap() - before
        chip.execute("start_parts()")

    def rows(self, plan: Plan, continuing: bool = True) -> list[Row]:
        """The probes leave too little heap to continue a long round as quickly as the game does."""
        shuffle = Row("shuffle_ms", self._chip.evaluate("time_shuffle()") / 1000)
        rows = [*self._heap_rows(plan), *self._coach_rows(plan), shuffle]
        rows += [self._continue_row()] if continuing else []
        self._lay_out({})
        return worst_of_each(rows + sum_rows(self._chip, plan, self._track))

    def close(self) -> None:
        self._chip.execute("parts.stop()")
        self._files.remove(SCRATCH)

    def become_baseline(self) -> None:
        self._chip.execute(script("baseline"))

    def has_display(self) -> bool:
        self._open({})
        return not self._chip.evaluate("parts.display.fault")

    def replay(self, recording: Recording, title: str) -> list[Response]:
        """From the keypad's queue to the last byte: without the scan, or a wait for other work."""
        self._open(recording.files)
        strokes, now_ms, responses = recording.strokes, 0, []
        for start in self._track(range(0, len(strokes), KEYS_A_CALL), description=title):
            some = strokes[start : start + KEYS_A_CALL]
            times = self._time_keys([(stroke.key, stroke.pause_ms) for stroke in some], now_ms)
            now_ms += sum(stroke.pause_ms for stroke in some)
            responses += [Response(s, ms) for s, ms in zip(some, times, strict=True) if s.picture]
        return responses

    def _coach_rows(self, plan: Plan) -> list[Row]:
        rows, slices = [], []
        for name, game in self._track(
            (("coach_1978_ms", VEGAS), ("coach_casino_ms", CASINO)), description="Coach"
        ):
            totals = []
            for deal in hardest(game, plan.decisions):
                total, longest = self._chip.evaluate(f"time_coach(deal{deal.arguments!r})")
                totals.append((total / 1000, str(deal)))
                slices.append((longest / 1000, str(deal)))
            rows.append(Row(name, *max(totals)))
        return [*rows, Row("slice_ms", *max(slices))]

    def _continue_row(self) -> Row:
        table = longest_round()
        self._open(files_of(table))
        [ms] = self._time_keys([(ENTER, 1000)], 0)
        ms += self._chip.evaluate("time_opening(app)") / 1000
        assert self._chip.evaluate("len(app.table.answers)") == len(table.answers)
        return Row("continue_ms", ms, size_of_round(table))

    def _heap_rows(self, plan: Plan) -> list[Row]:
        chip = self._chip
        self._lay_out({})
        chip.execute(f"player = Marathon({SAVES!r})\napp = player.app")
        for name in " ".join(TOUR).split() if plan.tour else ():
            chip.execute(f"player.press({name!r})")
        step = min(plan.heap_rounds // 2, 5)
        for turn in self._track(range(plan.heap_rounds // step), description="Heap"):
            chip.execute(f"player.play({'12'[turn % 2]!r}, {step})")
        heap = (self._heap() - self._probe_bytes) / KB
        # The first step is a leap in time, which sends it to sleep; a key then only wakes it.
        chip.execute(f"app.step(None, ticks_ms())\napp.step({CLEAR}, ticks_ms())")
        waits = [min(left, WAIT_MS_A_CALL) for left in range(plan.wait_ms, 0, -WAIT_MS_A_CALL)]
        found = [chip.evaluate(f"wait_locked(app, {ms})") for ms in waits]
        return [
            Row("heap_kb", heap, f"after {plan.heap_rounds:,} rounds"),
            waiting_row(found, plan),
        ]

    def _open(self, files: dict[str, bytes]) -> None:
        self._lay_out(files)
        self._chip.execute(f"app = App({SAVES!r}, b'bench')\napp.step(None, 0)\nshow(app)")

    def _lay_out(self, files: dict[str, bytes]) -> None:
        self._chip.execute("app = player = stopwatch = None\ngc.collect()")
        self._files.remove(SCRATCH)
        for name, data in files.items():
            self._files.write(f"{SCRATCH}/{name}", data)

    def _time_keys(self, strokes: list[tuple[int, int]], now_ms: int) -> list[float]:
        return [us / 1000 for us in self._chip.evaluate(f"time_keys(app, {strokes}, {now_ms})")]

    def _heap(self) -> int:
        return int(self._chip.evaluate("gc.collect() or gc.mem_alloc()")) - self._taken


def waiting_row(found: Sequence[int], plan: Plan) -> Row:
    """`found` has what each call of `wait_locked` returned."""
    if any(found):
        return Row("waiting_bytes", sum(map(abs, found)), "at least; heap_lock raised MemoryError")
    return Row("waiting_bytes", 0, f"{plan.wait_ms / 1000:g} s under heap_lock")
