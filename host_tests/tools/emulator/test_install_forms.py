"""Every form of install starts and plays, or says that it does not fit. test_frozen.py has more."""

import pytest

from host_tests.checkout import ROOT
from host_tests.saving.write_release import RELEASES
from host_tests.tools.board.saved_games import continued
from pocket21.keys import ENTER
from pocket21.saving.store import FOLDER
from pocket21.ui.canvas import Canvas
from pocket21.ui.layout import draw_title
from pocket21_tools.building.toolchain import frozen_firmware
from pocket21_tools.dev.bench.heap_sizes import PICO_HEAP, PICO_W_HEAP, TIGHTEST_HEAP, with_heap
from pocket21_tools.dev.bench.soak import hops, soak
from pocket21_tools.dev.bench.visits import WAIT, hungriest_saves, press
from pocket21_tools.emulator import EmulatedPico
from pocket21_tools.paths import firmware_files

from .handheld import assert_shows, files_ever_loaded, firmware, mpremote

pytestmark = pytest.mark.emulator

SLOWNESS = {"linked": 1, "frozen": 1, "debug": 3, "source": 10, "mip": 10}
TITLE_BYTES = 256  # the top 16 rows


def stored(name):
    folder = RELEASES / "1.2.0" / name
    return {
        f"{FOLDER}/{path.relative_to(folder).as_posix()}": path.read_bytes()
        for path in folder.rglob("*.[ab]")
    }


def installed(form, heap, saves=None):
    """A board that has just been switched on."""
    files = with_heap(saves or hungriest_saves(), heap)
    if form == "frozen":
        return EmulatedPico(files, firmware=frozen_firmware())
    if form == "mip":
        pico = EmulatedPico(files)
        mpremote(pico, "mip", "install", "package.json", cwd=ROOT)
        pico.power_cycle()
        pico.serial_output.clear()
        return pico
    if form == "source":
        return EmulatedPico(files | {n: path.read_bytes() for n, path in firmware_files().items()})
    return EmulatedPico(files | firmware(debug=form == "debug"))


@pytest.mark.parametrize("form", SLOWNESS)
def test_it_plays_on_a_pico_as_on_cpython(form):
    with installed(form, PICO_HEAP) as pico, continued(hungriest_saves()) as twin:
        pico.run_until(lambda: pico.panel.on, 15_000)
        press(pico, WAIT)
        pico.press(ENTER)
        for word in f"{WAIT} 5 ENTER 5 ENTER {WAIT} NO {WAIT}".split():
            press(pico, word, SLOWNESS[form])
        pico.run(5000)  # until the flag for that mistake has gone
        twin.press("5 ENTER 5 ENTER NO WAIT=5")
        assert_shows(pico, twin)
        assert pico.serial_text == ""


@pytest.mark.full
@pytest.mark.parametrize(
    ("form", "heap"), [("debug", PICO_HEAP), ("source", PICO_HEAP), ("frozen", PICO_W_HEAP)]
)
def test_every_activity_opens_where_it_says_nothing_of_memory(form, heap):
    with installed(form, heap) as pico:
        soak(pico, hops(heap, laps=1), SLOWNESS[form])


@pytest.mark.full
def test_the_source_marks_an_exam_after_other_activities():
    saves = stored("exam-near-its-end")
    walk = (
        "HELP YES ENTER RESET",
        "3 2 CLEAR 7 CLEAR 0 1 CLEAR CLEAR HELP RESET",
        "3 9 ENTER WAIT HELP HELP CLEAR 7 ENTER NO WAIT 7 ENTER ENTER MARKED",
    )
    with installed("source", PICO_HEAP, saves) as pico:
        soak(pico, walk, SLOWNESS["source"])
        with continued(saves) as before, continued(pico.files()) as after:
            assert after.app.saves.progress.exams == before.app.saves.progress.exams + 1


@pytest.mark.full
@pytest.mark.parametrize(("form", "heap"), [("linked", TIGHTEST_HEAP), ("source", PICO_HEAP)])
def test_a_review_goes_from_drill_to_drill(form, heap):
    saves = stored("ready-at-strip")
    with installed(form, heap, saves) as pico:
        soak(pico, ["3 0 0 WAIT ENTER WAIT " + "NO WAIT 1 ENTER ENTER " * 30], SLOWNESS[form])
        assert any(name.endswith("counting") for name in files_ever_loaded(pico))


@pytest.mark.parametrize(
    ("form", "heap", "way_out"),
    [
        ("debug", PICO_W_HEAP, "plain pocket21 flash"),
        pytest.param("source", PICO_W_HEAP, "plain pocket21 flash", marks=pytest.mark.full),
        ("linked", 150_000, "UF2"),
        # On these heaps the game cannot even be imported.
        ("source", 120_000, "plain pocket21 flash"),
        ("linked", 90_000, "UF2"),
        # Around the least heaps on which it is.
        *(
            pytest.param(form, heap, "", marks=pytest.mark.full)
            for form, heaps in (("linked", range(105, 150, 5)), ("source", (168, 172, 176)))
            for heap in (1000 * each for each in heaps)
        ),
    ],
)
def test_one_that_does_not_fit_says_so_and_names_the_way_out(form, heap, way_out):
    expected = Canvas()
    draw_title(expected, "TOO LITTLE MEMORY")
    with installed(form, heap) as pico:
        pico.run_until(lambda: pico.panel.on, 15_000)
        pico.run(200)
        assert pico.panel.frame()[:TITLE_BYTES] == expected.frame[:TITLE_BYTES]
        [line] = pico.serial_text.splitlines()
        assert line.startswith("Pocket21:") and way_out in line
