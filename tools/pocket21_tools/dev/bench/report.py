"""A run's result, as a table for the terminal and as JSON."""

from dataclasses import dataclass

from rich import box
from rich.table import Table

from pocket21.keys import NAMES

from .responses import Response
from .rows import Row

HEADINGS = ("Measure", "Result", "Target", "Holds", "Baseline", "Detail")
VERDICTS = {True: "yes", False: "NO", None: ""}


@dataclass(frozen=True)
class Report:
    emulated: bool
    subject: str  # what was measured, in words
    plan: str
    rows: list[Row]
    responses: list[Response]

    @property
    def title(self) -> str:
        return f"{self.subject}; {self.plan} run"


def as_table(report: Report) -> Table:
    table = Table(title=report.title, title_justify="left", box=box.SIMPLE_HEAD, pad_edge=False)
    table.collapse_padding = True
    for heading in HEADINGS:
        words = heading in ("Measure", "Detail")
        table.add_column(heading, justify="left" if words else "right", no_wrap=not words)
    for row in report.rows:
        table.add_row(*cells(row), style="red" if row.holds is False else None)
    judged = [row.holds for row in report.rows if row.holds is not None]
    table.caption, table.caption_justify = f"{sum(judged)} of {len(judged)} targets hold.", "left"
    return table


def slowest_keys(report: Report, count: int) -> Table:
    table = Table("ms", "First pixels", "Bytes", "Erase", "Key", box=box.SIMPLE_HEAD)
    for response in sorted(report.responses, key=lambda response: -response.ms)[:count]:
        table.add_row(
            amount(response.ms, "ms"),
            amount(response.start_ms, "ms"),
            amount(response.bus_bytes, "B"),
            "yes" if response.erased else "",
            response.stroke.where,
        )
    return table


def as_json(report: Report) -> dict[str, object]:
    return {
        "emulated": report.emulated,
        "measured_on": report.subject,
        "run": report.plan,
        "rows": {
            row.name: {
                "label": row.label,
                "value": _rounded(row.value),
                "unit": row.unit,
                "target": row.target,
                "holds": row.holds,
                "baseline": _rounded(row.baseline),
                "detail": row.note,
            }
            for row in report.rows
        },
        "keys": [
            {
                "key": NAMES[response.stroke.key],
                "kind": response.stroke.kind,
                "where": response.stroke.where,
                "ms": _rounded(response.ms),
                "first_pixels_ms": _rounded(response.start_ms),
                "bus_bytes": response.bus_bytes,
                "erase": response.erased,
            }
            for response in report.responses
        ],
    }


def cells(row: Row) -> tuple[str, ...]:
    result = amount(row.value, row.unit) or "not measured"
    target = "" if row.target is None else f"{row.target:g} {row.unit}"
    return row.label, result, target, VERDICTS[row.holds], amount(row.baseline, row.unit), row.note


def amount(value: float | None, unit: str) -> str:
    if value is None:
        return ""
    return f"{value:,.{0 if unit in ('B', 'errors') else 2 if value < 1 else 1}f} {unit}"


def _rounded(value: float | None) -> float | None:
    return None if value is None else round(value, 3)
