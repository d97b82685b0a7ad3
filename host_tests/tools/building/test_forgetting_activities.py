"""On MicroPython's unix build, an activity's heap comes back at SELECT GAME, and it opens again."""

import subprocess

import pytest

from pocket21_tools.building.compiler import board_files
from pocket21_tools.building.toolchain import unix_micropython

pytestmark = pytest.mark.micropython

NO_PINS = """
import sys
class Anything:
    def __getattr__(self, name):
        return 0
sys.modules["machine"] = Anything()
"""
VISITS = """
import gc
from pocket21.probe import RESET, App
app = App("", b"0")
def press(*keys):
    for key in keys:
        app.step(key, 0)
        app.draw()
        app.work()
    gc.collect()
    print(app.prompt, gc.mem_alloc())
for _ in range(3):
    press(3, 1)
    press(RESET)
"""


@pytest.mark.parametrize("debug", [False, True], ids=["linked", "a file for each module"])
def test_a_drill_is_forgotten_and_loaded_again(debug, tmp_path):
    for name, data in board_files(debug).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(data)
    command = [unix_micropython(), "-c", NO_PINS + VISITS]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    prompts, heap = done.stdout.split()[::2], done.stdout.split()[1::2]
    assert prompts == ["drill", "select"] * 3, done.stdout + done.stderr
    in_drill, at_home = min(map(int, heap[::2])), max(map(int, heap[1::2]))
    assert in_drill - at_home > 10_000
