"""The coach on other interpreters. Run this module to time it on the emulated RP2040.

A task is a decision to advise on, or the rules and the unseen cards of an edge.
"""

import json
import subprocess
from itertools import islice
from pathlib import Path
from statistics import fmean

from host_tests.strategy.decisions import (
    depleted_decisions,
    finish,
    hardest_decisions,
    hardest_edges,
)
from pocket21.blackjack.question import Decision
from pocket21.strategy.coach import advise
from pocket21.strategy.coach.edge import edge
from pocket21_tools.analysis.exact.positions import random_decisions
from pocket21_tools.building.compiler import board_files
from pocket21_tools.building.toolchain import unix_micropython
from pocket21_tools.emulator import EmulatedPico
from pocket21_tools.paths import firmware_files

SCRIPT = Path(__file__).with_name("on_micropython.py")


def on_cpython(tasks):
    return [_advice(task) if isinstance(task, Decision) else finish(edge(*task)) for task in tasks]


def _advice(decision):
    advice = advise(decision)
    return [[list(pair) for pair in sorted(advice.odds.items())], advice.best, advice.bust]


def on_unix(tasks, folder, viper):
    for name, source in firmware_files().items():
        if viper or not name.endswith("_viper.py"):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(source.read_bytes())
    (folder / "main.py").write_bytes(SCRIPT.read_bytes())
    (folder / "positions.txt").write_bytes(_encode(tasks))
    command = [unix_micropython(), "main.py"]
    output = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=120)
    return _decode(output.stdout + output.stderr, viper)


def on_pico(tasks):
    files = {**board_files(debug=True), "positions.txt": _encode(tasks)}
    del files["main.py"]
    files["on_micropython.py"] = SCRIPT.read_bytes()
    with EmulatedPico(files) as pico:
        pico.run_until(lambda: ">>>" in pico.serial_text or pico.now_ms > 500)
        pico.type(b"import on_micropython\r")
        ended = ("used viper", "used plain", "Error")
        pico.run_until(lambda: any(word in pico.serial_text for word in ended), 200_000)
        return _decode(pico.serial_text, viper=True)


def _encode(tasks):
    return "".join(json.dumps(_fields(task)) + "\n" for task in tasks).encode()


def _fields(task):
    if not isinstance(task, Decision):
        rules, unseen = task
        return [rules.game, rules.settings, unseen]
    return [
        *(task.rules.game, task.rules.settings, list(task.unseen), task.prompt, task.choices),
        *(list(task.cards), task.up, task.stake, task.free, task.hands, task.seat, task.limit),
    ]


def _decode(output, viper):
    """The answers as on_cpython() gives them, and each one's time and longest slice in us."""
    assert f"used {'viper' if viper else 'plain'}" in output, output[-1000:]
    rows = [json.loads(line) for line in output.splitlines() if line.startswith("[")]
    return [answer for answer, _ in rows], [times for _, times in rows]


if __name__ == "__main__":
    for name, tasks in {
        "random games": islice(random_decisions(21), 150),
        "low cards": hardest_decisions(),
        "depleted shoes": depleted_decisions(100, 21),
        "the edge": hardest_edges(),
    }.items():
        totals, slices = zip(*on_pico(tasks)[1], strict=True)
        print(
            f"{name}: mean {fmean(totals) / 1000:.1f} ms, slowest {max(totals) / 1000:.1f} ms,",
            f"longest slice {max(slices) / 1000:.1f} ms",
        )
