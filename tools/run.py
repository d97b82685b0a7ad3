"""Run Pocket21 from a checkout, setting up .venv with the locked versions first.

python tools/run.py play       any `pocket21` command works in place of `play`
python tools/run.py test       the tests, on all cores; further arguments go to pytest
python tools/run.py setup      only install, the linters and the tools of the slower suites too
"""

import hashlib
import os
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
LOCK = ROOT / "tools" / "requirements.lock"
OLDEST_PYTHON = (3, 11)
EXTRAS = ("test", "test,emulator", "dev")  # each holds all before it
NEEDED = {"emulate": "test,emulator", "setup": "dev"}  # by command; the others need "test"


def install(extra: str) -> None:
    """Install the project with `extra`, unless this very lock and checkout are installed."""
    wanted = LOCK.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)
    digest = hashlib.sha256(wanted).hexdigest()[:16]
    stamps = [VENV / f"installed-{name}-{digest}" for name in EXTRAS[EXTRAS.index(extra) :]]
    if PYTHON.exists() and any(stamp.exists() for stamp in stamps):
        return
    if sysconfig.get_platform() == "win-amd64":
        extra += ",compiler"
    print("Setting up .venv; this happens once.", file=sys.stderr)
    if subprocess.call([sys.executable, "-m", "venv", str(VENV)]):
        sys.exit("Could not create .venv. On Debian or Ubuntu, install python3-venv first.")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "-c", str(LOCK), "-e", f".[{extra}]"], cwd=ROOT, stdout=sys.stderr):
        sys.exit("Could not install the dependencies; pip says why above.")
    stamps[0].touch()


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Pocket21's tools need Python 3.11 or later.")
    if not arguments:
        print(__doc__)
        return 2
    install(NEEDED.get(arguments[0], "test"))
    if arguments[0] == "setup":
        return 0
    if arguments[0] == "test":
        os.chdir(ROOT)
        command = [str(PYTHON), "-m", "pytest", "-n", "auto", "--dist", "worksteal", *arguments[1:]]
    else:
        command = [str(PYTHON), "-m", "pocket21_tools", *arguments]
    if os.name != "nt":
        os.execv(command[0], command)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
