"""Writes sample saves of this version, with real MicroPython, into releases/<version>/.

Run `python -m host_tests.saving.write_release` once for each release, and commit the result.
"""

import json
import shutil
import tempfile
from pathlib import Path

from host_tests.endurance import launcher
from pocket21 import VERSION

RELEASES = Path(__file__).with_name("releases")


def main():
    target = RELEASES / VERSION
    if target.exists():
        raise SystemExit(f"{target} exists. Players have such saves, so it must never change.")
    with tempfile.TemporaryDirectory() as scratch:
        folder = launcher.install(Path(scratch))
        samples = launcher.run(folder, "saving.samples", "written")
        shutil.copytree(folder / "written", target)
    for name, expected in samples.items():
        lines = (f" {json.dumps(key)}: {json.dumps(expected[key])}" for key in sorted(expected))
        text = "{\n" + ",\n".join(lines) + "\n}\n"
        (target / f"{name}.json").write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
