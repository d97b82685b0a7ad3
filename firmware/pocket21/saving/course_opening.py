"""Reads the records of course.py. This code is in memory only at power-on."""

from ..compat import const
from ..course.progress import MARKS, MISSED, RUNS, Progress, Run, is_problem
from .formats import payload_rows
from .packing import MARK, check, fill, rows_of, unpack_rows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .packing import Rows
    from .store import Record

_PROBLEM = const(8)
_OLD_FIELDS = (11, 12, 16, 23, 24, 25)


def open_progress(records: "list[Record]", settings: "dict[str, Any]") -> "tuple[Progress, bool]":
    """The progress, and whether it had to be migrated."""
    trainer, course, charts = records
    progress = trainer.open(_unpack_trainer) or Progress()
    changes, changed_runs = progress.unknown.pop(MARKS, b""), progress.runs
    progress.marks, progress.runs = course.open(_unpack_course) or (bytearray(), [])
    progress.charts = charts.open(bytes) or b""
    for at in range(0, len(changes), 3):
        progress.mark(changes[at] << 8 | changes[at + 1], changes[at + 2])
    for run in reversed(changed_runs):
        if rows_of(run) != rows_of(progress.run_at(run.table)):
            progress.change_run(run.table)
            progress.runs[0], run.changed = run, True
    old = any(id in progress.unknown for id in _OLD_FIELDS)
    if old:
        from .migrations.one_table import spread_over_tables

        spread_over_tables(progress, settings)
    return progress, old


def _unpack_trainer(data: bytes) -> Progress:
    """With only the changed runs, and with the changes of marks among its unknown fields."""
    rows = payload_rows("trainer", data)
    missed, changes = _bytes(rows, MISSED), _bytes(rows, MARKS)
    check(not len(missed) % (_PROBLEM + 1) and not len(changes) % 3)
    check(all(changes[at] < 8 for at in range(0, len(changes), 3)))
    progress = Progress()
    progress.runs = _unpack_runs(_bytes(rows, RUNS))
    fill(progress, rows)
    progress.unknown[MARKS] = changes
    for end in range(_PROBLEM, len(missed), _PROBLEM + 1):
        check(is_problem(missed[end - _PROBLEM : end]))
        progress.missed.append((missed[end - _PROBLEM : end], missed[end]))
    return progress


def _unpack_course(data: bytes) -> "tuple[bytearray, list[Run]]":
    check(data.startswith(MARK))
    rows = unpack_rows(data)
    return bytearray(_bytes(rows, MARKS)), _unpack_runs(_bytes(rows, RUNS))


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
