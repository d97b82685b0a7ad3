"""tools/run.py, with pip and venv only recorded."""

import importlib.util

import pytest

from host_tests.checkout import ROOT


@pytest.fixture
def extras_installed_by(tmp_path, monkeypatch):
    spec = importlib.util.spec_from_file_location("run", ROOT / "tools/run.py")
    run = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(run)
    run.VENV, run.PYTHON = tmp_path, tmp_path / "python"
    run.PYTHON.touch()
    calls = []
    monkeypatch.setattr(run.subprocess, "call", lambda command, **_: calls.append(command))
    monkeypatch.setattr(run.os, "execv", lambda *_: None)

    def extras(*commands, platform="linux-x86_64"):
        monkeypatch.setattr(run.sysconfig, "get_platform", lambda: platform)
        for command in commands:
            run.main([command])
        return [call[-1] for call in calls if "pip" in call]

    return extras


def test_after_setup_no_command_sets_up_again(extras_installed_by):
    assert extras_installed_by("setup", "flash", "emulate", "setup") == [".[dev]"]


def test_the_emulator_is_installed_when_it_is_first_wanted(extras_installed_by):
    installed = extras_installed_by("play", "flash", "emulate", "emulate")
    assert installed == [".[test]", ".[test,emulator]"]


def test_flashing_the_emulated_pico_does_not_set_up_again(extras_installed_by):
    assert extras_installed_by("emulate", "flash", "test") == [".[test,emulator]"]


def test_an_x64_python_on_windows_gets_the_compiler_whatever_the_processor(extras_installed_by):
    assert extras_installed_by("flash", platform="win-amd64") == [".[test,compiler]"]
