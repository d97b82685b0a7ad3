"""The learner's progress, in three records.

Every change is saved by one write, to the trainer's record. To keep that small, the marks and the
runs have a record of their own, and the trainer's carries only those that changed since it was
written. They are laid over it on opening, so it does not matter when the power goes in between.
The third record has the charts, which the coach could find again.
"""

from .. import memory
from ..compat import const
from ..course.progress import Progress, Run, is_problem
from .formats import payload_rows
from .packing import MARK, check, fill, pack_rows, rows_of, unpack_rows
from .store import Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .packing import Rows

# The fields that Progress does not declare. Both records have _MARKS and _RUNS.
_MISSED = const(7)  # each problem, and a byte for its weight
_MARKS = const(40)  # all of them; in the trainer's, three bytes for each change: place and value
_RUNS = const(41)  # each one's length, and its fields

_PROBLEM = const(8)
_OLD_FIELDS = (11, 12, 16, 23, 24, 25)
_FULL = const(460)  # a trainer's payload; one more answer leaves its file under 512 bytes
_LARGEST = const(2034)  # payload


class CourseSaves:
    def __init__(self, folder: str, settings: "dict[str, Any]") -> None:
        self.records = [
            Record(folder, "progress/" + name) for name in ("trainer", "course", "charts")
        ]
        trainer, course, charts = self.records
        progress = self.progress = trainer.open(_unpack_trainer) or Progress()
        changes, changed_runs = progress.unknown.pop(_MARKS, b""), progress.runs
        progress.marks, progress.runs = course.open(_unpack_course) or (bytearray(), [])
        progress.charts = charts.open(bytes) or b""
        for at in range(0, len(changes), 3):
            progress.mark(changes[at] << 8 | changes[at + 1], changes[at + 2])
        for run in reversed(changed_runs):
            if _pack_runs([run]) != _pack_runs([progress.run_at(run.table)]):
                progress.change_run(run.table)
                progress.runs[0], run.changed = run, True
        self._migrated = any(id in progress.unknown for id in _OLD_FIELDS)
        if self._migrated:
            memory.briefly(lambda: _migrate(progress, settings))
        self._due = self._migrated or any(run.changed for run in progress.runs)

    def save(self) -> None:
        progress = self.progress
        trainer, _, charts = self.records
        if progress.charts != charts.payload:
            charts.save(progress.charts)
        rows = rows_of(progress)
        rows[_MISSED] = b"".join([hand + bytes((weight,)) for hand, weight in progress.missed])
        rows[_MARKS] = b"".join(
            [bytes((at >> 8, at & 255, progress.marks[at])) for at in progress.changed_marks]
        )
        rows[_RUNS] = _pack_runs([run for run in progress.runs if run.changed])
        payload = pack_rows(rows)
        if payload != trainer.payload or trainer.fault:
            trainer.save(payload)
        self._due = bool(rows[_RUNS] or (rows[_MARKS] and len(payload) > _FULL))

    def catch_up(self) -> bool:
        """Writes the marks and the runs, if that is due."""
        if not self._due:
            return False
        self.save_course()
        if self._migrated:
            self.save()
        self._due = self._migrated = False
        return True

    def save_course(self) -> None:
        progress, record = self.progress, self.records[1]
        rows = unpack_rows(record.payload)  # with any fields of a later release
        rows[_MARKS], rows[_RUNS] = bytes(progress.marks), _pack_runs(progress.runs)
        while len(payload := pack_rows(rows)) > _LARGEST and progress.runs:
            progress.runs.pop()
            rows[_RUNS] = _pack_runs(progress.runs)
        record.save(payload)
        # If that failed, the trainer's record carries the changes on, as far as it has room.
        if not (record.fault or record.newer) or len(self.records[0].payload) > _LARGEST // 2:
            progress.changed_marks = []
            for run in progress.runs:
                run.changed = False


def _migrate(progress: Progress, settings: "dict[str, Any]") -> None:
    from .migrations.one_table import spread_over_tables

    spread_over_tables(progress, settings)


def _unpack_trainer(data: bytes) -> Progress:
    """With only the changed runs, and with the changes of marks among its unknown fields."""
    rows = payload_rows("trainer", data)
    missed, changes = _bytes(rows, _MISSED), _bytes(rows, _MARKS)
    check(not len(missed) % (_PROBLEM + 1) and not len(changes) % 3)
    check(all(changes[at] < 8 for at in range(0, len(changes), 3)))
    progress = Progress()
    progress.runs = _unpack_runs(_bytes(rows, _RUNS))
    fill(progress, rows)
    progress.unknown[_MARKS] = changes
    for end in range(_PROBLEM, len(missed), _PROBLEM + 1):
        check(is_problem(missed[end - _PROBLEM : end]))
        progress.missed.append((missed[end - _PROBLEM : end], missed[end]))
    return progress


def _unpack_course(data: bytes) -> "tuple[bytearray, list[Run]]":
    check(data.startswith(MARK))
    rows = unpack_rows(data)
    return bytearray(_bytes(rows, _MARKS)), _unpack_runs(_bytes(rows, _RUNS))


def _pack_runs(runs: "list[Run]") -> bytes:
    packed = [pack_rows(rows_of(run))[len(MARK) :] for run in runs]
    return b"".join([bytes((len(each),)) + each for each in packed])


def _unpack_runs(data: bytes) -> "list[Run]":
    runs = []
    while data:
        end = 1 + data[0]
        check(end <= len(data))
        runs.append(Run())
        fill(runs[-1], unpack_rows(MARK + data[1:end]))
        data = data[end:]
    return runs


def _bytes(rows: "Rows", id: int) -> bytes:
    """Takes the field out of `rows`."""
    row = rows.pop(id, b"")
    check(isinstance(row, bytes))
    return bytes(row)
