"""The figures that the bench gives, their targets, and how they follow from a run."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import median

from .battery import STANDARD_PANEL, Use
from .recording import DIGIT, HIT, OPENING, TURN
from .responses import Response

CASINO, VEGAS, LONGEST_ROUND = "Casino", "1978", "longest round"  # the names of recordings


@dataclass(frozen=True)
class Row:
    name: str
    label: str
    value: float
    unit: str
    target: float | None = None  # the most that it may read, or for hours the least
    detail: str = ""
    baseline: float | None = None

    @property
    def holds(self) -> bool | None:
        if self.target is None:
            return None
        return self.value >= self.target if self.unit == "h" else self.value <= self.target


def key_rows(ours: Sequence[Response], baseline: Sequence[Response]) -> Iterator[Row]:
    for kind, label, target in (DIGIT, "Typed digit", 20), (HIT, "Hit with its save", 45):
        keys, others = ([r for r in run if r.stroke.kind == kind] for run in (ours, baseline))
        if keys:
            sizes = [key.bus_bytes for key in keys if key.bus_bytes]
            detail = f"{len(keys)} keys" + (f"; {median(sizes):.0f} B on the bus" if sizes else "")
            ms, slow = median(k.ms for k in keys), median(k.ms for k in others) if others else None
            yield Row(f"{kind}_ms", f"{label}, median", ms, "ms", target, detail, slow)
    # From inside a board an erase cannot be told, so there `erased` is None.
    clean = [key for key in ours if key.erased is False]
    turns = [key for key in ours if key.stroke.kind == TURN]
    for name, label, most, among in (
        ("turn_ms", "A card in the countdown, worst", 30, turns),
        ("worst_key_ms", "Any key, worst, erases aside", 100, clean),
        ("erase_key_ms", "Any key, worst, with erases", None, ours),
    ):
        if among:
            worst = max(among, key=lambda key: key.ms)
            late = f"; {sum(key.ms > most for key in among)} of {len(among)} over" if most else ""
            yield Row(name, label, worst.ms, "ms", most, worst.stroke.where + late)


def waiting_rows(boot_ms: float, responses: Sequence[Response]) -> Iterator[Row]:
    yield Row("boot_ms", "Power-on to SELECT GAME", boot_ms, "ms", 800)
    loads = [(r.next_ms or r.ms, r.stroke.where) for r in responses if r.stroke.kind == OPENING]
    for name, label, longest in (
        ("load_ms", "Opening an activity, worst", False),
        ("continue_ms", "Continuing the longest saved round", True),
    ):
        if among := [load for load in loads if load[1].endswith(LONGEST_ROUND) == longest]:
            ms, where = max(among)
            yield Row(name, label, ms, "ms", 600, "" if longest else where)


def hour_rows(ours: Mapping[str, Use], baseline: Mapping[str, Use]) -> Iterator[Row]:
    for game, target in (CASINO, 80), (VEGAS, None):
        if game in ours:
            label = f"Hours of {game} on three cells, {STANDARD_PANEL}, computed"
            slow = baseline[game].hours() if game in baseline else None
            yield Row(f"hours_{game.lower()}", label, ours[game].hours(), "h", target, "", slow)
