"""A run's result, for the terminal, as JSON, and between two comment lines of a Markdown page."""

import re
from dataclasses import asdict, dataclass, field
from pathlib import Path

from pocket21.keys import NAMES

from ...errors import UserError
from .battery import PANELS, Use
from .responses import Response
from .rows import CASINO, VEGAS, Row

Lines = list[tuple[str, ...]]  # a table, with its headings first
START, END = "<!-- pocket21 bench -->", "<!-- end of pocket21 bench -->"
_FIGURES = re.compile(f"{START}.*{END}", re.DOTALL)


@dataclass(frozen=True)
class Report:
    emulated: bool
    subject: str  # what was measured, in words
    plan: str
    rows: list[Row]
    responses: list[Response]
    uses: dict[str, Use] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)  # of the parts that gave no figures


def tables(report: Report) -> dict[str, Lines]:
    """By their titles."""
    figures: Lines = [("Measure", "Result", "Target", "Holds", "Baseline", "Detail")]
    for row in report.rows:
        result, target, baseline = (
            "" if value is None else f"{round(value, 1):,g} {row.unit}"
            for value in (row.value, row.target, row.baseline)
        )
        verdict = {True: "yes", False: "NO", None: ""}[row.holds]
        figures.append((row.label, result, target, verdict, baseline, row.detail))
    life = {"Battery life on three AAA cells, computed:": _life(report.uses)} if report.uses else {}
    return {f"{report.subject}; {report.plan} run.": figures} | life


def slowest_keys(report: Report, count: int) -> Lines:
    keys = sorted(report.responses, key=lambda key: -key.ms)[:count]
    lines = [
        (f"{key.ms:.1f}", str(key.bus_bytes or ""), "yes" * bool(key.erased), key.stroke.where)
        for key in keys
    ]
    return [("ms", "Bytes", "Erase", "Key"), *lines]


def as_json(report: Report) -> dict[str, object]:
    keys = [
        {"key": NAMES[key.stroke.key], "kind": key.stroke.kind, "where": key.stroke.where}
        | {"ms": round(key.ms, 3), "bus_bytes": key.bus_bytes, "erase": key.erased}
        for key in report.responses
    ]
    rows = {row.name: asdict(row) | {"holds": row.holds} for row in report.rows}
    about = {"emulated": report.emulated, "measured_on": report.subject, "run": report.plan}
    return about | {"rows": rows, "keys": keys}


def read_page(page: Path) -> str:
    text = page.read_text(encoding="utf-8", errors="surrogateescape")
    if not _FIGURES.search(text):
        raise UserError(f"{page} has no place for the figures. Add the lines {START} and {END}.")
    return text


def rewrite_page(page: Path, report: Report) -> None:
    blocks = []
    for title, (headings, *lines) in tables(report).items():
        ruled = (headings, ("---",) * len(headings), *lines)
        blocks += [title, "\n".join(f"| {' | '.join(line)} |" for line in ruled)]
    text = _FIGURES.sub(lambda _: "\n".join((START, "\n\n".join(blocks), END)), read_page(page))
    page.write_text(text, encoding="utf-8", errors="surrogateescape", newline="\n")


def _life(uses: dict[str, Use]) -> Lines:
    lines: Lines = [("State", "Running", "Halted", "Light sleep", *PANELS)]
    for state, use in {
        "Casino": uses.get(CASINO),
        "Las Vegas 1978": uses.get(VEGAS),
        "Casino, light sleep off": uses[CASINO].without_light_sleep() if CASINO in uses else None,
        "Waiting for a key": uses.get("waiting"),
        "Asleep, display off": uses.get("asleep"),
    }.items():
        if use:
            times = use.running_ms, use.halted_ms, use.light_sleep_ms
            lives = (f"{use.ma(panel):.1f} mA, {use.hours(panel):.0f} h" for panel in PANELS)
            lines.append((state, *(f"{ms / use.ms:.1%}" for ms in times), *lives))
    return lines
