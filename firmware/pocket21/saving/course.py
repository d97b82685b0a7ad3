"""The learner's progress, in three records.

Every change is saved by one write, to the trainer's record. To keep that small, the marks and the
runs have a record of their own, and the trainer's carries only those that changed since it was
written. They are laid over it on opening, so it does not matter when the power goes in between.
The third record has the charts, which the coach could find again.
"""

from .. import memory
from ..compat import const
from ..course.progress import MARKS, MISSED, RUNS, Progress, Run
from .packing import MARK, pack_rows, rows_of, unpack_rows
from .store import Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


_FULL = const(460)  # a trainer's payload; one more answer leaves its file under 512 bytes
_LARGEST = const(2034)  # payload


class CourseSaves:
    def __init__(self, folder: str, settings: "dict[str, Any]") -> None:
        self.records = [
            Record(folder, "progress/" + name) for name in ("trainer", "course", "charts")
        ]
        self.progress, self._migrated = memory.briefly(lambda: _open(self.records, settings))
        self._due = self._migrated or any(run.changed for run in self.progress.runs)

    def save(self) -> None:
        progress = self.progress
        trainer, _, charts = self.records
        if progress.charts != charts.payload:
            charts.save(progress.charts)
        rows = rows_of(progress)
        rows[MISSED] = b"".join([hand + bytes((weight,)) for hand, weight in progress.missed])
        rows[MARKS] = b"".join(
            [bytes((at >> 8, at & 255, progress.marks[at])) for at in progress.changed_marks]
        )
        rows[RUNS] = _pack_runs([run for run in progress.runs if run.changed])
        payload = pack_rows(rows)
        if payload != trainer.payload or trainer.fault:
            trainer.save(payload)
        self._due = bool(rows[RUNS] or (rows[MARKS] and len(payload) > _FULL))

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
        rows[MARKS], rows[RUNS] = bytes(progress.marks), _pack_runs(progress.runs)
        while len(payload := pack_rows(rows)) > _LARGEST and progress.runs:
            progress.runs.pop()
            rows[RUNS] = _pack_runs(progress.runs)
        record.save(payload)
        # If that failed, the trainer's record carries the changes on, as far as it has room.
        if not (record.fault or record.newer) or len(self.records[0].payload) > _LARGEST // 2:
            progress.changed_marks = []
            for run in progress.runs:
                run.changed = False


def _open(records: "list[Record]", settings: "dict[str, Any]") -> "tuple[Progress, bool]":
    from .course_opening import open_progress

    return open_progress(records, settings)


def _pack_runs(runs: "list[Run]") -> bytes:
    packed = [pack_rows(rows_of(run))[len(MARK) :] for run in runs]
    return b"".join([bytes((len(each),)) + each for each in packed])
