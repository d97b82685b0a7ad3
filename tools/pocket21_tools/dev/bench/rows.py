"""The rows of the table, and their targets."""

from dataclasses import dataclass

KB = 1024

# By name, in the table's order: the label, the unit, and the most that the row may read.
MEASURES: dict[str, tuple[str, str, float | None]] = {
    "digit_ms": ("Typed digit, median", "ms", 20),
    "hit_ms": ("Hit with its save, median", "ms", 45),
    "hit_of_baseline": ("Hit, as a share of the baseline", "%", 50),
    "worst_key_ms": ("Any key, worst, erases aside", "ms", 100),
    "erase_key_ms": ("Any key, worst, with erases", "ms", None),
    "digit_bytes": ("Bus bytes, typed digit, median", "B", 50),
    "hit_bytes": ("Bus bytes, hit, median", "B", 200),
    "total_bytes": ("Bus bytes in all", "B", None),
    "bytes_of_adafruit": ("Bus bytes, as a share of Adafruit's", "%", 100),
    "coach_1978_ms": ("Coach, slowest 1978 decision", "ms", 50),
    "coach_casino_ms": ("Coach, slowest casino decision", "ms", 80),
    "edge_ms": ("The edge, slowest", "ms", 3000),
    "card_row_ms": ("A row of the card, slowest", "ms", 1000),
    "index_ms": ("An index, slowest", "ms", 500),
    "slice_ms": ("Background work, longest slice", "ms", 50),
    "shuffle_ms": ("Shuffle of eight decks", "ms", 10),
    "boot_ms": ("Power-on to SELECT GAME", "ms", 800),
    "frozen_boot_ms": ("Power-on to SELECT GAME, frozen", "ms", 250),
    "load_ms": ("Opening an activity, worst", "ms", 500),
    "continue_ms": ("Continuing the longest saved round", "ms", 500),
    "soak_errors": ("Soak on a Pico W's heap", "errors", 0),
    "tight_soak_errors": ("Soak with 10,000 bytes less", "errors", 0),
    "start_heap_kb": ("Heap in use at power-on", "KB", None),
    "heap_kb": ("Heap in use after play", "KB", None),
    "fullest_heap_kb": ("Heap in use at the fullest", "KB", None),
    "free_kb": ("Heap free at the fullest", "KB", 60),
    "frozen_heap_kb": ("Heap in use at the fullest, frozen", "KB", 80),
    "heap_growth_bytes": ("Heap growth over a long game", "B", 0),
    "waiting_bytes": ("Allocation while waiting", "B", 0),
    "awake_waiting": ("Running while waiting for a key", "%", 2),
    "clocks_waiting": ("Clocks on while waiting for a key", "%", None),
    "awake_playing": ("Running during play", "%", None),
    "clocks_playing": ("Clocks on during play", "%", 15),
    "lit_playing": ("Pixels lit during play", "%", None),
    "display_playing": ('Current of the 0.96" panel, computed', "mA", None),
    "hours_096": ('Play on three cells, 0.96", computed', "h", None),
    "hours_130": ('Play on three cells, 1.3", computed', "h", 80),
    "hours_154": ('Play on three cells, 1.54", computed', "h", None),
    "awake_asleep": ("Running with the display off", "%", None),
    "clocks_asleep": ("Clocks on with the display off", "%", None),
    "size_kb": ("Installed size", "KB", None),
}
AT_LEAST = {"free_kb", "hours_130"}  # for these the target is the least


@dataclass(frozen=True)
class Row:
    name: str
    value: float | None  # None if it could not be measured; the note says why
    note: str = ""
    baseline: float | None = None

    @property
    def label(self) -> str:
        return MEASURES[self.name][0]

    @property
    def unit(self) -> str:
        return MEASURES[self.name][1]

    @property
    def target(self) -> float | None:
        return MEASURES[self.name][2]

    @property
    def holds(self) -> bool | None:
        if self.value is None or self.target is None:
            return None
        return self.value >= self.target if self.name in AT_LEAST else self.value <= self.target


def in_order(rows: list[Row]) -> list[Row]:
    return sorted(rows, key=lambda row: list(MEASURES).index(row.name))


def worst_of_each(rows: list[Row]) -> list[Row]:
    return list({row.name: row for row in sorted(rows, key=lambda row: row.value or 0)}.values())
