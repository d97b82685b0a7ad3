"""The heap over thousands of rounds, on the unix build: the emulator would need hours."""

import subprocess
import tempfile
from pathlib import Path

from ...board.backups.folders import LocalFiles
from ...building.toolchain import unix_micropython
from ...errors import UserError
from ...paths import firmware_files
from .plan import Plan, Track
from .rows import Row
from .scripts import script

STEP = 100  # rounds between two lines of output, half in each game
# The unix build never frees machine code, as a Pico does. So the coach's is loaded once, and stays.
PROGRAM = """
import pocket21.strategy.coach.loops_viper
def main():
    player = Marathon("saves")
    for _ in range({steps}):
        player.play("1", {half})
        player.play("2", {half})
        print(player.heap_at_rest())
main()
"""


def growth_row(plan: Plan, track: Track) -> Row:
    early, late = plan.long_game
    try:
        interpreter = unix_micropython()
    except UserError as error:
        return Row("heap_growth_bytes", None, str(error))
    program = script("engine") + PROGRAM.format(steps=late // STEP, half=STEP // 2)
    with tempfile.TemporaryDirectory() as root:
        folder = LocalFiles(Path(root))
        for name, source in firmware_files().items():  # not linked: that would need `machine`
            folder.write(name, source.read_bytes())
        folder.write("marathon.py", program.encode())
        command = [str(interpreter), "marathon.py"]
        with subprocess.Popen(
            command, cwd=root, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8"
        ) as process:
            assert process.stdout
            heap = {}
            for rounds in track(range(STEP, late + 1, STEP), description="Long game"):
                line = process.stdout.readline()
                if not line.strip().isdigit():
                    raise UserError(f"The long game stopped:\n{line}{process.stdout.read()}")
                heap[rounds] = int(line)
    note = f"from {early:,} to {late:,} rounds; unix build, {heap[early]:,} B at first"
    return Row("heap_growth_bytes", heap[late] - heap[early], note)
