"""The programs in on_board/, as text that runs beside the flashed firmware."""

from pathlib import Path

AS_AT_POWER_ON = "import gc\nimport pocket21.start\n"  # This sets the garbage collector.


def script(name: str) -> str:
    return (Path(__file__).with_name("on_board") / f"{name}.py").read_text(encoding="utf-8")
