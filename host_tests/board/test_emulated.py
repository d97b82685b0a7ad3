"""The drivers on stock MicroPython and an emulated RP2040: what no fake can vouch for."""

import pytest

from host_tests.tools.emulator.handheld import assert_selects_a_game
from pocket21_tools.building.compiler import board_files
from pocket21_tools.emulator import EmulatedPico

pytestmark = pytest.mark.emulator

DRIVERS = """
from pocket21.probe import Parts, Wiring
parts = Parts(Wiring())
keypad, frame = parts.keypad, bytearray(b"\\x55" * 1024)
parts.display.show(frame, True, 255, False)
print("ready")
"""


@pytest.fixture(scope="module")
def files():
    return board_files()


@pytest.fixture
def start(files):
    with EmulatedPico() as pico:

        def boot(main, more_files=(), **supply):
            pico.supply(**supply)
            pico.replace_files({**files, **dict(more_files), "main.py": main.encode()})
            return pico

        yield boot
        assert pico.counts.shorts == 0


def said(pico, text, limit_ms=5000):
    pico.run_until(lambda: text in pico.serial_text, limit_ms)
    return pico


def test_waiting_allocates_nothing_and_hardly_wakes_the_processor(start):
    pico = start("""
import micropython
from pocket21.probe import Runtime
def wait(runtime):
    for _ in range(3):
        runtime.turn()
    print("ready")
    micropython.heap_lock()
    try:
        for _ in range(12):
            runtime.loop.turn()
    finally:
        micropython.heap_unlock()
    print("nothing allocated")
wait(Runtime())
""")
    said(pico, "ready").run(200)
    before = pico.counts
    pico.run(6000)
    assert (pico.counts - before).awake_share < 0.02
    pico.run(20_000)
    assert "nothing allocated" in pico.serial_text


def test_a_turn_of_the_loop_keeps_no_frame_on_the_heap(start):
    pico = start("""
import gc
from pocket21.probe import Runtime
runtime = Runtime()
for _ in range(3):
    runtime.turn()
loop, used = runtime.loop, [0, 0]
def take():
    used[1] = gc.mem_alloc()
loop.parts.keypad.take = take
used[0] = gc.mem_alloc()
loop.turn()
print("frame of", used[1] - used[0], "bytes")
""")
    assert "frame of 0 bytes" in said(pico, "bytes").serial_text


def test_short_taps_during_full_frames_all_count(start):
    pico = start(DRIVERS + """
frames = bytearray(1024), frame
for turn in range(30):
    parts.display.show(frames[turn & 1], True, 255, False)
print([keypad.take() for _ in range(5)])
""")  # fmt: skip
    said(pico, "ready")
    for key in (1, 5, 5, 9):
        pico.press(key, hold_ms=15, bounce_ms=5)
        pico.run(130)
    assert "[0, 5, 5, 10, None]" in said(pico, "]").serial_text
    assert pico.panel.frame() == b"\x55" * 1024


def test_keys_work_again_after_a_scan_has_overflowed_the_stack(start):
    """In the last two calls' worth of stack no handler can start, and MicroPython itself hangs."""
    pico = start(DRIVERS + """
import time
def dive(depth, ms):
    if depth:
        return dive(depth - 1, ms)
    time.sleep_ms(ms)
def presses(ms):
    time.sleep_ms(ms)
    return len([1 for _ in range(3) if keypad.take() is not None])
limit = 0
try:
    while True:
        dive(limit + 1, 0)
        limit += 1
except RuntimeError:
    pass
for depth in range(limit - 7, limit - 1):
    print("deep")
    dive(depth, 100)
    presses(0), presses(60)
    print("shallow")
    print("got", presses(100))
""")  # fmt: skip
    for turn in range(1, 7):
        for word in ("deep", "shallow"):
            pico.run_until(lambda: pico.serial_text.count(word) == turn)  # noqa: B023
            pico.run(10)
            pico.press(5, hold_ms=30)
    pico.run(200)
    assert pico.serial_text.count("got 1") == 6


def test_a_wiring_file_of_10_kb_is_read_on_a_nearly_full_heap(start, files):
    script = """
import gc
from pocket21.probe import load_wiring
gc.collect()
ballast = [None] * 500
try:
    for index in range(500):
        ballast[index] = bytearray(500)
except MemoryError:
    for freed in range(index - 12, index):
        ballast[freed] = None
pins, problems = load_wiring()
print(pins.display, problems)
"""
    text = "# A note from the builder.\r\n" * 200 + "#" * 5000 + "\r\ndisplay = sh1106"
    pico = start(script, {"pocket21.cfg": text.encode("utf-16")})
    assert "sh1106 []" in said(pico, "]").serial_text


def test_a_clone_on_a_slow_bus_plays_though_its_free_pins_read_like_flat_cells(start, files):
    pico = start(files["main.py"].decode(), vsys_millivolts=2100)
    pico.float_supply_pins()
    pico.attach_display(fastest_khz=100)
    pico.run_until(lambda: pico.panel.on)
    assert_selects_a_game(pico)


def test_a_key_ends_light_sleep_on_batteries(start):
    pico = start(
        DRIVERS + """
while keypad.take() is None:
    parts.power.sleep(keypad)
frame[0] = parts.power.millivolts() // 100
parts.display.show(frame, True, 255, False)
""",
        vsys_millivolts=3650,
        usb=False,
    )  # fmt: skip
    pico.run(2200)
    before = pico.counts
    pico.run(3000)
    assert (pico.counts - before).awake_share < 0.02
    pico.press(7)
    pico.run(30)
    assert pico.panel.frame()[0] == 36


def test_a_bouncing_key_wakes_the_sleeping_game(start, files):
    pico = start(files["main.py"].decode(), vsys_millivolts=4000, usb=False)
    for key, bounce_ms in ((2, 2), (2, 0.5), (0, 5), (5, 10), (15, 3)):
        pico.run(122_730)
        assert not pico.panel.on
        pico.press(key, bounce_ms=bounce_ms)
        pico.run_until(lambda: pico.panel.on, 200)  # a missed key would wait out the nap


def test_ctrl_c_reaches_the_repl_while_keys_bounce(start, files):
    pico = start(files["main.py"].decode())
    pico.run_until(lambda: pico.panel.on)
    for delay_ms in (0.1, 0.3, 0.5, 12.9, 30):
        pico.serial_output.clear()
        pico.press(0, bounce_ms=10)
        pico.run(delay_ms)
        pico.type(b"\x03")
        said(pico, ">>> ", 500).run(100)
        assert not pico.panel.on
        pico.type(b"run()\r")
        pico.run_until(lambda: pico.panel.on)


def test_the_panel_goes_dark_however_soon_more_ctrl_c_follow(start, files):
    pico = start(files["main.py"].decode())
    for gap_ms, count in ((0.1, 60), (0.1, 2), (0.3, 2), (0.6, 2), (1, 2)):
        pico.run_until(lambda: pico.panel.on)
        pico.run(50)
        pico.serial_output.clear()
        for _ in range(count):
            pico.type(b"\x03")
            pico.run(gap_ms)
        said(pico, ">>> ", 500).run(100)
        assert not pico.panel.on, (gap_ms, count)
        pico.type(b"run()\r")


@pytest.mark.parametrize(
    ("display", "cause"), [({"address": None}, "no display"), ({"swapped": True}, "swapped")]
)
def test_a_dark_display_is_explained_and_recovers(start, files, display, cause):
    pico = start(files["main.py"].decode())
    pico.attach_display(**display)
    said(pico, cause).run(1500)
    assert pico.rising_edges[25] >= 2
    pico.attach_display(0x3D)
    pico.run(300)
    assert any(pico.panel.frame())


@pytest.mark.parametrize(("debug", "place"), [(False, "in turn"), (True, "in _show")])
def test_a_crash_leaves_its_traceback_in_the_log(start, debug, place):
    """Only the debug build keeps private names."""
    script = """
from pocket21.probe import Runtime
runtime = Runtime()
runtime.turn()
runtime.loop.app.draw = None
for _ in range(3):
    runtime.turn()
print(runtime.loop.app.prompt)
"""
    pico = start(script, board_files(debug=debug))
    said(pico, "notice", 10_000)
    log = pico.files()["pocket21-data/crash.log"].decode()
    assert place in log
    assert "TypeError" in log
