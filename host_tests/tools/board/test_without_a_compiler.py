"""Where mpy-cross has no wheel, the package installs, and only compiling is refused."""

import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement

from host_tests.checkout import ROOT
from pocket21_tools.building import compiler

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
WITHOUT = """
import sys
sys.modules["mpy_cross"] = None
from pocket21_tools import cli
for command in cli.COMMANDS | cli.FOR_CONTRIBUTORS:
    cli.build_parser(command)
sys.exit(cli.main(sys.argv[1:]))
"""


@pytest.mark.parametrize(
    ("system", "machine", "has_wheel"),
    [
        ("win32", "AMD64", True),
        ("win32", "ARM64", False),
        ("darwin", "arm64", True),
        ("linux", "x86_64", True),
        ("linux", "aarch64", True),
        ("linux", "armv7l", True),
        ("linux", "armv6l", False),
        ("linux", "riscv64", False),
        ("freebsd14", "amd64", False),
    ],
)
def test_it_is_required_only_where_it_has_a_wheel(system, machine, has_wheel):
    required = map(Requirement, PROJECT["project"]["dependencies"])
    marker = next(each.marker for each in required if each.name == "mpy-cross")
    assert marker.evaluate({"sys_platform": system, "platform_machine": machine}) == has_wheel


def without_it(*arguments):
    command = [sys.executable, "-c", WITHOUT, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.mark.slow
def test_every_command_loads_and_one_that_talks_to_a_board_works(board):
    done = without_it("config", "--port", board.port, "--rotation", 180)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.slow
def test_flash_says_what_is_missing_and_the_way_round(tmp_path):
    done = without_it("flash", "--debug", "--out", tmp_path)
    assert (done.returncode, "Traceback" in done.stderr) == (1, False)
    assert "mpy-cross" in done.stderr and "mip" in done.stderr


@pytest.mark.parametrize("python", ["win-amd64", "win-arm64"])
def test_on_windows_on_arm_the_advice_names_the_compiler_without_its_marker(python, monkeypatch):
    monkeypatch.setattr(compiler.sysconfig, "get_platform", lambda: python)
    [unconditional] = PROJECT["project"]["optional-dependencies"]["compiler"]
    assert f'-m pip install "{unconditional}"' in compiler._no_compiler()
