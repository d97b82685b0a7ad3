"""The flashed game fits a Pico W, with 5 KB to spare. `pocket21 bench` soaks it for longer."""

import pytest

from pocket21_tools.building.compiler import linked_sources
from pocket21_tools.dev.bench.soak import SoakError, hops, soak, switched_on
from pocket21_tools.emulator import EmulatedPico

from .handheld import files_ever_loaded, firmware

pytestmark = pytest.mark.emulator

# The twins of the viper code, old saves, two screens that only power-on shows, and the tools' door.
NOT_ON_THE_WAY = ("_plain", "migrations", "_key_setup", "no_room", "probe")


def test_random_hops_load_every_file_and_meet_no_error(full):
    with switched_on("flash") as pico:
        soak(pico, hops(21, laps=3 if full else 1, most_answers=8 if full else 2))
        loaded = files_ever_loaded(pico)
    missed = {name.removesuffix(".py") for name in linked_sources()} - loaded
    assert {name for name in missed if not any(part in name for part in NOT_ON_THE_WAY)} == set()


def test_it_notices_a_crash_and_names_the_keys():
    broken = {name: data for name, data in firmware().items() if "statistics" not in name}
    crash = pytest.raises(SoakError, match=r"(?s)hop 2, after .* / WAIT 4`.*ImportError")
    with EmulatedPico(broken) as pico, crash:
        soak(pico, ["1 RESET", "4 2 RESET"])


def test_a_restart_on_purpose_is_no_error():
    restart_once = b"import os, machine\nif 'once' in os.listdir():\n os.remove('once')\n"
    main = restart_once + b" machine.soft_reset()\n" + firmware()["main.py"]
    with EmulatedPico(
        firmware() | {"main.py": b"import time\ntime.sleep(1)\n" + main, "once": b""}
    ) as pico:
        soak(pico, ["1 RESET"])
        assert "soft reboot" in pico.serial_text and len(pico.presses) == 2
