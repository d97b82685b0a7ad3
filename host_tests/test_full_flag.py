"""`--full` runs the long sweeps whole, and a run without it says what it left out."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

SWEEPS = """
import pytest
@pytest.mark.full
def test_long(): pass
def test_share(full): print("whole:", full)
"""


def output(folder, *flags):
    shutil.copy(Path(__file__).with_name("conftest.py"), folder)
    (folder / "test_sweeps.py").write_text(SWEEPS)
    command = [sys.executable, "-m", "pytest", "-rP", *flags]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True).stdout


def test_a_parallel_run_lists_what_it_left_out(tmp_path):
    said = output(tmp_path, "-n", "1", "--list-left-out")
    assert "whole: False" in said
    assert "not run: test_sweeps.py::test_long\nshortened: test_sweeps.py::test_share" in said


def test_a_plain_run_says_so_in_one_line(tmp_path):
    said = output(tmp_path)
    assert "2 long sweeps were cut short" in said and "not run" not in said


def test_a_full_run_leaves_nothing_out(tmp_path):
    said = output(tmp_path, "--full")
    assert "whole: True" in said and "2 passed" in said and "sweeps were" not in said
