"""A wheel, and a git URL, each give a `pocket21` that works away from the checkout."""

import json
import os
import select
import shutil
import subprocess
import sys
import time

import pytest

from host_tests.checkout import ROOT
from pocket21_tools.emulator import EmulatedPico

from .emulator.handheld import assert_selects_a_game, firmware, start

pytestmark = pytest.mark.packaging


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def clone_of_work_tree(folder):
    """What a commit made now would hold."""
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in filter(lambda name: (ROOT / name).is_file(), listed.split("\0")):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name)
    run("git", "init", cwd=folder)
    run("git", "add", ".", cwd=folder)
    run("git", "-c", "user.name=test", "-c", "user.email=", "commit", "-m", "Test", cwd=folder)


@pytest.fixture(scope="module", autouse=True)
def no_way_back_to_the_checkout():
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("PYTHONPATH", raising=False)
        yield


@pytest.fixture(scope="module", params=["wheel", pytest.param("git", marks=pytest.mark.full)])
def installed(request, tmp_path_factory):
    home = tmp_path_factory.mktemp(request.param)
    source = home / "source"
    clone_of_work_tree(source)
    package = f"git+{source.as_uri()}"
    if request.param == "wheel":
        run(sys.executable, "-m", "build", "--outdir", home, source)  # by way of the sdist
        (package,) = home.glob("*.whl")
    run(sys.executable, "-m", "venv", "--without-pip", home / "venv")
    pip = sys.executable, "-m", "pip", "--python", home / "venv/bin/python"
    run(*pip, "install", "--no-compile", "-c", ROOT / "tools/requirements.lock", package)
    shutil.rmtree(source)
    return home / "venv/bin/pocket21"


def test_it_replays(installed, tmp_path):
    scenario = json.dumps({"keys": "2 1 1 0 ENTER", "cards": "8S 6H 8D"})
    output = run(installed, "replay", "-", input=scenario, cwd=tmp_path)
    assert json.loads(output)["prompt"] == "hit"


def read_until(keyboard, text):
    shown = b""
    while text.encode() not in shown:
        assert select.select([keyboard], [], [], 60)[0], f"no {text!r} in {shown[-500:]}"
        shown += os.read(keyboard, 65536)


def test_it_plays_in_a_terminal(installed, tmp_path):
    import termios  # here, so that Windows can still collect this file

    keyboard, terminal = os.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    environment = os.environ | {"TERM": "xterm-256color", "PYTHONUTF8": "1"}
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal)
    command = [installed, "play", "--data", "saves"]
    with subprocess.Popen(command, cwd=tmp_path, env=environment, **streams) as game:
        os.close(terminal)
        try:
            read_until(keyboard, "POCKET21")
            for keys in (b"2", b"1", b"25\rq"):
                time.sleep(1)  # a key counts once its question has been seen
                while select.select([keyboard], [], [], 0.5)[0]:
                    os.read(keyboard, 65536)
                os.write(keyboard, keys)
            read_until(keyboard, "Saved in")
            assert game.wait(60) == 0
        finally:
            game.kill()
            os.close(keyboard)
    assert "Casino: $" in run(installed, "backup", "--data", "saves", cwd=tmp_path)


def test_it_flashes(installed, tmp_path):
    with EmulatedPico() as pico:
        assert "Started the game" in run(installed, "flash", "--port", pico.port, cwd=tmp_path)
        start(pico)
        assert_selects_a_game(pico)
        assert pico.files() == firmware()
