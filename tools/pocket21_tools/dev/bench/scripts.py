"""The programs in on_board/, as text that runs beside the flashed firmware."""

import re
from pathlib import Path

from ...building.compiler import MAIN, for_either_layout
from ...paths import firmware_files


def script(name: str) -> str:
    path = Path(__file__).with_name("on_board") / f"{name}.py"
    return for_either_layout(path.read_text(encoding="utf-8"))


def collector_setting() -> str:
    """Code that sets the garbage collector as main.py does, for a probe that runs in its place."""
    [call] = re.findall(r"gc\.threshold\(.*?\)", firmware_files()[MAIN].read_text(encoding="utf-8"))
    return f"import gc\n{call}\n"
