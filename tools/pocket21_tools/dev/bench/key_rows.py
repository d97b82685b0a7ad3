"""The rows that come from playing the recorded games."""

from collections.abc import Iterable, Sequence
from statistics import median

from ...hosts.oled import AdafruitScreen
from .outside import Playthrough
from .power_rows import power_rows
from .recording import DIGIT, HIT, Recording
from .responses import Response
from .rows import Row


def latency_rows(ours: Sequence[Response], baseline: Sequence[Response]) -> list[Row]:
    rows = []
    for name, kind in (("digit_ms", DIGIT), ("hit_ms", HIT)):
        times = [response.ms for response in _of_kind(ours, kind)]
        others = _median(response.ms for response in _of_kind(baseline, kind))
        rows.append(Row(name, median(times), f"{len(times)} keys; worst {max(times):.1f}", others))
    hit = rows[-1]
    if hit.value and hit.baseline:
        rows.append(Row("hit_of_baseline", 100 * hit.value / hit.baseline))
    # From inside a board an erase cannot be told, so there `erased` is None.
    clean = [[response for response in run if response.erased is False] for run in (ours, baseline)]
    if clean[0]:
        late = sum(response.ms > (Row("worst_key_ms", 0).target or 0) for response in clean[0])
        rows.append(
            _worst("worst_key_ms", clean[0], clean[1], f"; {late} of {len(clean[0])} keys over")
        )
    erases = sum(bool(response.erased) for response in ours)
    met = f"; {erases} of {len(ours)} keys met one" if clean[0] else ""
    return [*rows, _worst("erase_key_ms", ours, baseline, met)]


def playthrough_rows(
    ours: Sequence[Playthrough], baseline: Sequence[Playthrough], adafruit: int
) -> list[Row]:
    responses, others = responses_of(ours), responses_of(baseline)
    rows = latency_rows(responses, others)
    for name, kind in (("digit_bytes", DIGIT), ("hit_bytes", HIT)):
        sizes = [response.bus_bytes or 0 for response in _of_kind(responses, kind)]
        whole = _median(response.bus_bytes or 0 for response in _of_kind(others, kind))
        rows.append(Row(name, median(sizes), f"worst {max(sizes):,}", whole))
    total = sum(played.bus_bytes for played in ours)
    pictures = sum(len(played.pictures) for played in ours)
    rows += [
        Row(
            "total_bytes", total, f"{pictures} pictures", sum(s.bus_bytes for s in baseline) or None
        ),
        Row("bytes_of_adafruit", 100 * total / adafruit, f"Adafruit's driver: {adafruit:,} B"),
        Row("boot_ms", max(played.boot_ms for played in ours)),
    ]
    return rows + power_rows(ours, baseline)


def adafruit_bytes(recording: Recording, pictures: Iterable[bytes]) -> int:
    with AdafruitScreen() as screen:
        screen.show(recording.first_picture)
        return sum(map(screen.show, pictures))


def responses_of(sittings: Iterable[Playthrough]) -> list[Response]:
    return [response for played in sittings for response in played.responses]


def _worst(name: str, ours: Sequence[Response], baseline: Sequence[Response], more: str) -> Row:
    worst = max(ours, key=lambda response: response.ms)
    others = max((response.ms for response in baseline), default=None)
    return Row(name, worst.ms, worst.stroke.where + more, others)


def _of_kind(responses: Iterable[Response], kind: str) -> list[Response]:
    return [response for response in responses if response.stroke.kind == kind]


def _median(values: Iterable[float]) -> float | None:
    listed = list(values)
    return median(listed) if listed else None
