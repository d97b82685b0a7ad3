"""The flashed game fits a Pico W, with 10 KB to spare. `pocket21 bench` soaks it for longer."""

import pytest

from pocket21_tools.building.compiler import linked_sources
from pocket21_tools.dev.bench.heap_sizes import PICO_W_HEAP, TIGHTEST_HEAP
from pocket21_tools.dev.bench.soak import SoakError, files_ever_loaded, hops, soak, soak_files
from pocket21_tools.emulator import EmulatedPico

from .handheld import firmware

pytestmark = pytest.mark.emulator

# The viper code's twins, old saves, two screens that only power-on shows, and the tools' way in.
NOT_ON_THE_WAY = ("_plain", "_format1", "_first_layout", "_key_setup", "no_room", "probe")
AFTER_THE_MARKING = ("_tally", "_report_pages")  # which only --full waits out


@pytest.mark.parametrize("heap", [TIGHTEST_HEAP, pytest.param(PICO_W_HEAP, marks=pytest.mark.full)])
def test_random_hops_load_every_file_and_meet_no_error(heap, full):
    with EmulatedPico(soak_files(firmware(), heap)) as pico:
        soak(pico, hops(heap, laps=3 if full else 1, most_answers=8 if full else 3), patient=full)
        loaded = {name.removesuffix(".mpy") for name in files_ever_loaded(pico)}
    files = {name.removesuffix(".py") for name in linked_sources()}
    excused = NOT_ON_THE_WAY if full else NOT_ON_THE_WAY + AFTER_THE_MARKING
    assert {name for name in files - loaded if not name.endswith(excused)} == set()


def test_it_notices_a_crash_and_names_the_keys():
    broken = {name: data for name, data in firmware().items() if "statistics" not in name}
    crash = pytest.raises(SoakError, match=r"(?s)hop 2, after .* / 4`.*ImportError")
    with EmulatedPico(broken) as pico, crash:
        soak(pico, ["1 RESET", "4 2 RESET"])
