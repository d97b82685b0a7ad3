"""Runs this package's programs on the unix build of MicroPython."""

import json
import shutil
import subprocess
from pathlib import Path

from pocket21_tools.building.compiler import board_files, linked_sources
from pocket21_tools.building.toolchain import unix_micropython
from pocket21_tools.hosts import virtual
from pocket21_tools.paths import firmware_files

TESTS = Path(__file__).parents[1]
# Objects are twice as large on 64 bits, and the virtual board shares the heap. At the fullest this
# cap leaves about 130 KB free, which stands for 65 KB on a Pico.
SOAK_HEAP_KB = 512
# The virtual board needs these before the linked game, which has its own copies, can be imported.
FOR_THE_FAKES = ("pocket21/compat.py", "pocket21/keys.py", "pocket21/wiring.py")


def install(folder, form="modules"):
    """The programs, and the firmware as `source`, as an .mpy for each of its `modules`, or `linked`
    as `flash` installs it. Viper stays source, as a board's machine code is for Arm."""
    sources = {name: path.read_text(encoding="utf-8") for name, path in firmware_files().items()}
    if form == "linked":
        sources = linked_sources() | {name: sources[name] for name in FOR_THE_FAKES}
        sources["pocket21/app.py"] = "from .probe import App"  # as the virtual board imports it
    files = {} if form == "source" else board_files(debug=form == "modules")
    for name, source in sources.items():
        compiled = name.removesuffix(".py") + ".mpy"
        if name.endswith("_viper.py") or (form == "linked" and name in FOR_THE_FAKES):
            files.pop(compiled, None)
        if compiled not in files:
            files[name] = source.encode()
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    only_programs = shutil.ignore_patterns("__pycache__", "test_*")
    shutil.copytree(
        virtual.__path__[0], folder / "pocket21_tools/hosts/virtual", ignore=only_programs
    )
    shutil.copytree(TESTS, folder / "host_tests", ignore=only_programs)
    return folder


def run(folder, program, *arguments):
    """What the function `run` of a module of host_tests returns."""
    code = (
        "from pocket21_tools.hosts.virtual import fakes; fakes.install();"  # for the drivers
        f"import json; from host_tests.{program} import run;print(json.dumps(run(*{arguments!r})))"
    )
    heap_kb = SOAK_HEAP_KB if program == "endurance.soak" else 2048
    command = [unix_micropython(), "-X", f"heapsize={heap_kb}K", "-c", code]
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr
    return json.loads(done.stdout.splitlines()[-1])
