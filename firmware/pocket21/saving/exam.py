"""The last exam: its rules, and the numbers from which the trainer plays it again.

An exam is waiting if its payload starts with the rules, which are field 1. Once its report has been
left it starts with _FINISHED instead, and stays so that the report can be read again.
"""

from array import array

from ..blackjack.rules import CASINO, Rules
from ..compat import const
from .formats import pack_rules, unpack_rules
from .options import setting_named
from .own_ramp import unpack_ramp
from .packing import MARK, check, pack_row, unpack_rows
from .store import NewerError, Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..course.exam.sitting import Kept
    from ..course.progress import Progress
    from .packing import Rows

# The fields that follow the rules.
_SMALL = const(2)  # each number in a byte, to keep the file inside littlefs's folder
_LARGE = const(3)  # those that did not fit
_TERMS = const(4)  # the bankroll, 1 for the steep ramp, and how many exams were recorded before
_FINISHED = const(5)  # empty
_OWN_RAMP = const(6)  # as the setting spells it, if the exam has one
_TIMING = const(7)  # see course.sitting.Exam

_BIAS = const(64)
_ELSEWHERE = const(255)
_MOST = const(0x7FFF)


class ExamSaves:
    def __init__(self, record: Record, progress: "Progress") -> None:
        self.record = record
        self._progress = progress
        record.open(self._unpack)

    def load(self) -> "Kept | None":
        """The exam that is waiting."""
        return self.last() if self.running() else None

    def last(self) -> "Kept | None":
        """The last exam, waiting or finished."""
        return self._unpack(self.record.payload) if self.record.payload else None

    def save(self, exam: "Kept") -> None:
        rules, numbers, bankroll, after, shape, timing = exam
        data = _pack(rules, numbers) + pack_row(_TERMS, (bankroll, int(shape == "steep"), after))
        if ":" in shape:
            data += pack_row(_OWN_RAMP, shape.encode())
        self.record.save(data + pack_row(_TIMING, timing))

    def running(self) -> bool:
        return self.record.payload.startswith(MARK + b"\x01")

    def finish(self) -> None:
        if self.running():
            self.record.save(MARK + pack_row(_FINISHED, b"") + self.record.payload[len(MARK) :])

    def clear(self) -> None:
        if self.record.payload not in (b"", MARK):
            self.record.save(MARK)

    def _unpack(self, data: bytes) -> "Kept | None":
        """None for a payload with no fields: there is no exam."""
        check(data.startswith(MARK))
        rows = unpack_rows(data)
        if not rows:
            return None
        rules, numbers = unpack_rules(CASINO, rows, _TIMING), _numbers_in(rows)
        terms, timing = rows.get(_TERMS), rows.get(_TIMING, (0, 0, 0))
        if not terms:
            from .migrations.exam_terms import terms_of

            terms = terms_of(numbers[0], self._progress)
        check(len(terms) == 3 and terms[0] >= rules.min_bet)
        check(len(timing) == 3 and min(timing) >= 0 and timing[1] <= timing[0])
        bankroll, steep, after = terms
        own = rows.get(_OWN_RAMP)
        shape = unpack_ramp(own) if own else "steep" if steep else "even"
        return rules, numbers, bankroll, after, shape, timing


def _pack(rules: Rules, numbers: "Sequence[int]") -> bytes:
    small, large = bytearray(), []
    for number in numbers:
        if -_BIAS <= number < _ELSEWHERE - _BIAS:
            small.append(number + _BIAS)
        else:
            small.append(_ELSEWHERE)
            large.append(number)
    return MARK + pack_rules(rules) + pack_row(_SMALL, bytes(small)) + pack_row(_LARGE, large)


def _numbers_in(rows: "Rows") -> "array[int]":
    numbers, large = array("h"), list(rows.get(_LARGE, ()))  # a long list may find no gap
    for byte in rows.get(_SMALL, ()):
        check(byte != _ELSEWHERE or large)
        number = large.pop(0) if byte == _ELSEWHERE else byte - _BIAS
        check(abs(number) <= _MOST)
        numbers.append(number)
    check(not large)
    check(len(numbers) >= 3 and min(numbers[:2]) >= 0 and numbers[2] > 0)  # number, level, spread
    if numbers[1] >= len(setting_named("grade_by").values):
        raise NewerError
    return numbers
