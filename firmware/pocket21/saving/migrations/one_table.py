"""Versions 1.1.0 and 1.2.0 kept progress for one table. This turns it into marks and a run."""

from ...blackjack.rules import CASINO, VEGAS, Rules
from ...course import marks
from ...course.charts import keep_chart
from ...course.progress import stamp_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from ...course.progress import Progress

_OLD_IDS = (11, 12, 16, 17, 18, 19, 23, 24, 25, 26)
_INDEX_GOAL = 54  # points
_HEAD = 6  # bytes before the cells or the plays; the first four are the table's stamp


def spread_over_tables(progress: "Progress", settings: "dict[str, Any]") -> None:
    """Version 1.1.0 named no table, so its progress goes to the one that is set."""
    old = [progress.unknown.pop(id, ()) for id in _OLD_IDS]
    points, rounds, exam_table, exams, raised, departures, casino, vegas, plays, taught = old
    table_set = stamp_of(Rules(CASINO, settings))
    progress.goal_table = stamp_of(Rules(settings["drill_game"], settings))
    _cells(progress, CASINO, casino[_HEAD:][:165])
    _cells(progress, VEGAS, vegas[_HEAD:][:355])
    _plays(progress, _bytes(plays) or table_set, _number(points), _number(taught))
    if rounds or exam_table:
        run = progress.change_run(_bytes(exam_table)[:4] or table_set, True)
        run.passed_rounds, run.raised_bets = _number(rounds), _number(raised)
        run.departures = (list(departures) + [0, 0])[:2]
        run.passed_exams = list(exams)
        if rounds and progress.last_exam not in exams:  # 1.1.0 kept only that number
            run.passed_exams.append(progress.last_exam)


def _cells(progress: "Progress", game: int, halves: "Sequence[int]") -> None:
    """Each cell had half a byte: its play, and 8 if that was shown."""
    for at in range(2 * len(halves)):
        cell = halves[at // 2] >> 4 * (at & 1) & 15
        if 10 <= cell <= (12 if game == VEGAS else 14):
            marks.show(progress, marks.cell_bit(game, at, cell - 8), True)


def _plays(progress: "Progress", kept: bytes, points: int, taught: int) -> None:
    """Points did not say which plays were known, so as large a share of the list is credited."""
    table, count = kept[:4], min(len(kept[_HEAD:]) // marks.PLAY_BYTES, marks.MOST_PLAYS)
    plays = kept[_HEAD:][: count * marks.PLAY_BYTES]
    sides = -(-2 * marks.MOST_PLAYS * max(points, 0) // _INDEX_GOAL)
    sides = min(sides, 2 * marks.MOST_PLAYS - (points < _INDEX_GOAL))
    if plays:
        keep_chart(progress, table, plays=bytes((0, 0, count)) + plays)
        for play in marks.each_play(plays)[:taught]:
            marks.mark_play(progress, play, marks.play_marks(progress, play) | marks.TAUGHT)
        marks.credit_plays(progress, plays, sides)
    elif sides:
        progress.plays_credit = table + bytes((sides,))


def _number(row: "Sequence[int]") -> int:
    return row[0] if row else 0


def _bytes(row: "Sequence[int]") -> bytes:
    return row if isinstance(row, bytes) else b""
