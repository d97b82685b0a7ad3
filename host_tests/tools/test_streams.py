"""A closed or full standard stream gives no traceback."""

import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses sh and /dev/full")


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        ("replay - <&-", 1, "standard input is closed"),
        ("play <&-", 1, "needs a terminal"),
        ("play >&-", 1, "needs a terminal"),
        ("replay - >&-", 0, ""),
        ("replay - >/dev/full", 1, "No space left on device"),
        ("replay missing.jsonl 2>&-", 1, ""),
    ],
)
def test_streams(words, status, message):
    command = ["sh", "-c", f'"$0" -m pocket21_tools {words}', sys.executable]
    done = subprocess.run(command, input='{"keys": "1"}\n', capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (status, "")
    assert message in done.stderr and done.stderr.count("\n") == bool(message)


@pytest.mark.parametrize("words", ["--help", "--version", "chart --help", "replay -"])
def test_a_reader_that_has_left_gets_no_complaint(words, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "pocket21_tools", *words.split()]
    with open(writing, "wb") as pipe:
        done = subprocess.run(command, input=b'{"keys": "1"}', stdout=pipe, stderr=subprocess.PIPE)
    assert done.stderr == b""
