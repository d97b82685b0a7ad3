"""Has the coach find the charts of the ready-made tables, and writes them into the firmware.

Run `python -m pocket21_tools.dev.ready_made` after a change to a table, a rule or the coach.
"""

import textwrap
from pathlib import Path
from unittest.mock import patch

from pocket21.blackjack.rules import CASINO, VEGAS, Rules
from pocket21.blackjack.tables import TABLES, table_settings
from pocket21.course import charts, ready_made
from pocket21.course.cells import Cells
from pocket21.course.index_plays import Syllabus
from pocket21.course.progress import Progress
from pocket21.strategy import book

from ..analysis.slices import finish

_HEAD = '''"""The coach's charts for the ready-made tables, by their fingerprints: see charts.py.

`python -m pocket21_tools.dev.ready_made` writes this file.
"""

'''


def tables() -> dict[str, Rules]:
    found = {label: Rules(CASINO, table_settings(name)) for name, label, _ in TABLES}
    return found | {"Las Vegas 1978": Rules(VEGAS)}


def find_chart(rules: Rules) -> tuple[bytes, bytes]:
    """From nothing, as the handheld does at any other table."""
    with patch.dict(ready_made.CHARTS, clear=True):
        book.remember(rules, b"")
        cells, syllabus = Cells(rules, Progress()), Syllabus(rules, Progress())
        finish(cells.find_card())
        finish(syllabus.search())
    return cells.card, syllabus.pack() if syllabus.settled else b""


def _literal(data: bytes) -> str:
    lines = textwrap.wrap("".join(f"\\x{byte:02x}" for byte in data), 88) or [""]
    return "\n".join(f'        b"{line}"' for line in lines) + ",\n"


def main() -> None:
    text = _HEAD + "# fmt: off\nCHARTS = {\n"
    for label, rules in tables().items():
        card, plays = find_chart(rules)
        key = _literal(charts.fingerprint(rules)).strip(" ,\n")
        text += f"    {key}: (  # {label}\n{_literal(card)}{_literal(plays)}    ),\n"
    Path(ready_made.__file__).write_text(text + "}\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
