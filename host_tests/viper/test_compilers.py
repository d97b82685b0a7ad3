"""The viper modules as each release's compiler makes them, on the emulated RP2040.

Each `NAME_viper.py` has a script `exercises/NAME.py`, which must print there what it prints on
CPython with the plain twin.
"""

import re
import runpy
import subprocess
from pathlib import Path

import pytest

from pocket21_tools.building.compiler import board_files
from pocket21_tools.building.toolchain import MPY_CROSS_VERSIONS, mpy_cross_program
from pocket21_tools.emulator import EmulatedPico
from pocket21_tools.paths import firmware_files

EXERCISES = sorted(Path(__file__).with_name("exercises").glob("*.py"))
VIPER = {name: path for name, path in firmware_files().items() if name.endswith("_viper.py")}
OVERWRITES_ITS_INDEX = """
@micropython.viper
def probe(words: ptr32) -> int:
    at = 1
    words[at] = 0
    return at
print(probe(bytearray(8)))
"""
LARGE_NUMBER = "@micropython.viper\ndef probe() -> int:\n    return 320_000\n"
# This is `ldr` and a jump over the word that it loads. That word must lie at a multiple of four,
# but MicroPython may freeze a function at any even address. The word of two equal halves is the
# compiler's own, and is read only to complain of a wrong number of arguments.
LITERAL = re.compile(rb"\x00[\x48-\x4f]\x01\xe0(?!(.\x00)\1)", re.DOTALL)


def compiled(source, version, folder):
    output = folder / "module.mpy"
    command = [mpy_cross_program(version), "-march=armv6m", "-o", output, "-s", source.name, source]
    subprocess.run(command, check=True)
    return output.read_bytes()


def printed_on_pico(files, modules):
    script = f"print('START')\nimport {', '.join(modules)}\nprint('END')\n"
    with EmulatedPico({**files, "main.py": b"", "script.py": script.encode()}) as pico:
        pico.run(500)  # until USB is up
        pico.type(b"import script\r")
        pico.run_until(lambda: pico.serial_text.partition("START")[2].endswith(">>> "))  # or a hang
        return pico.serial_text.partition("START")[2].partition("END")[0].split()


def test_every_viper_module_has_an_exercise():
    assert sorted(path.name for path in VIPER.values()) == [
        f"{exercise.stem}_viper.py" for exercise in EXERCISES
    ]


@pytest.mark.emulator
@pytest.mark.parametrize("version", MPY_CROSS_VERSIONS)
def test_each_compiler_gives_the_plain_twins_results(version, tmp_path, capsys):
    files = board_files(debug=True)
    for name, source in VIPER.items():
        files[name.removesuffix(".py") + ".mpy"] = compiled(source, version, tmp_path)
    for exercise in EXERCISES:
        files[f"{exercise.stem}.mpy"] = compiled(exercise, version, tmp_path)
    # Importing the viper modules by name first shows that no twin stood in for them.
    modules = [name.removesuffix(".py").replace("/", ".") for name in VIPER]
    printed = printed_on_pico(files, modules + [exercise.stem for exercise in EXERCISES])
    capsys.readouterr()
    for exercise in EXERCISES:
        runpy.run_path(str(exercise))
    assert printed == capsys.readouterr().out.split()


@pytest.mark.emulator
@pytest.mark.parametrize("version", MPY_CROSS_VERSIONS)
def test_the_machine_code_holds_no_number_that_it_could_misread_when_frozen(version, tmp_path):
    probe = tmp_path / "probe.py"
    probe.write_text(LARGE_NUMBER)
    sources = [probe, *VIPER.values()]
    found = [each for each in sources if LITERAL.search(compiled(each, version, tmp_path))]
    assert found == [probe]


@pytest.mark.emulator
@pytest.mark.parametrize(("release", "index"), [("1.26", "4"), ("1.28", "1")])
def test_a_faulty_compiler_shows_here(release, index, tmp_path):
    version = next(each for each in MPY_CROSS_VERSIONS if each.startswith(release))
    source = tmp_path / "probe.py"
    source.write_text(OVERWRITES_ITS_INDEX)
    assert printed_on_pico({"probe.mpy": compiled(source, version, tmp_path)}, ["probe"]) == [index]
