"""Keeps the figures in a Markdown page current. They stand between two comment lines."""

import re
from pathlib import Path

from ...errors import UserError
from . import battery
from .report import HEADINGS, Report, cells

START, END = "<!-- pocket21 bench -->", "<!-- end of pocket21 bench -->"
FIGURES = re.compile(f"{START}.*{END}", re.DOTALL)


def as_markdown(report: Report) -> str:
    blocks = [f"{report.title}.", _table(HEADINGS, [cells(row) for row in report.rows])]
    life = battery.battery_lines({row.name: row.value for row in report.rows})
    if life:
        blocks += ["Battery life on three AAA cells, computed:", _table(battery.HEADINGS, life)]
    return "\n\n".join(blocks)


def read(page: Path) -> str:
    text = page.read_text(encoding="utf-8", errors="surrogateescape")
    if not FIGURES.search(text):
        raise UserError(f"{page} has no place for the figures. Add the lines {START} and {END}.")
    return text


def rewrite(page: Path, report: Report) -> None:
    text = FIGURES.sub(lambda _: f"{START}\n{as_markdown(report)}\n{END}", read(page))
    page.write_text(text, encoding="utf-8", errors="surrogateescape", newline="\n")


def _table(headings: tuple[str, ...], lines: list[tuple[str, ...]]) -> str:
    rule = ("---",) * len(headings)
    return "\n".join(f"| {' | '.join(line)} |" for line in (headings, rule, *lines))
