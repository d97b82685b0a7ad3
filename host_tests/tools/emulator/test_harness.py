"""The emulator itself, with small programs in place of the game."""

import json
import subprocess
from pathlib import Path

import pytest

from pocket21_tools.building.toolchain import rp2040js
from pocket21_tools.emulator import EmulatedPico
from pocket21_tools.emulator.process import MAIN

pytestmark = pytest.mark.emulator

PRELUDE = """
import machine, os, time
from machine import ADC, I2C, Pin, SoftI2C
time.sleep_ms(50)
bus = I2C(0, sda=Pin(4), scl=Pin(5), freq=400_000)
"""


def board(program, **options):
    return EmulatedPico({"main.py": f"{PRELUDE}{program}\nprint('done')".encode()}, **options)


def output(pico):
    pico.run_until(lambda: "done" in pico.serial_text)
    return pico.serial_text.partition("done")[0].split()


def test_the_bus_and_the_flash_take_their_time():
    with board("bus.writeto(0x3C, bytes(999))\nopen('f', 'wb').write(bytes(5000))") as pico:
        output(pico)
    (transfer,) = pico.transfers
    assert transfer.bus_bytes == 1000
    assert 22.5 <= transfer.end_ms - transfer.start_ms < 25
    erases = [op.end_ms - op.start_ms for op in pico.flash_operations if op.is_erase]
    assert erases == [pytest.approx(45)] * pico.counts.erases != []
    assert pico.counts.programs == len(pico.flash_operations) - len(erases) > 0


@pytest.mark.parametrize(
    ("address", "swapped", "expected"),
    [(0x3C, False, "[60] ok []"), (0x3D, False, "[61] 5 []"), (0x3C, True, "[] 5 [60]")],
)
def test_the_display_answers_where_it_is_wired(address, swapped, expected):
    program = """
print(bus.scan())
try: print(bus.writeto(0x3C, b'\\0') and 'ok')
except OSError as error: print(error.errno)
print(SoftI2C(sda=Pin(5), scl=Pin(4)).scan())"""
    with board(program) as pico:
        pico.attach_display(address, swapped)
        assert output(pico) == expected.split()


def test_a_key_bounces_and_wakes_a_sleeping_core():
    program = """
Pin(7, Pin.OUT, value=0)
edges = []
Pin(11, Pin.IN, Pin.PULL_UP).irq(lambda _: edges.append(1), Pin.IRQ_FALLING)
time.sleep_ms(2000)
print(len(edges), ADC(29).read_u16() * 99 >> 16, Pin(24, Pin.IN)())"""
    with board(program) as pico:
        pico.run(500)
        before = pico.counts
        pico.supply(3650, usb=False)
        pico.press(5)
        assert output(pico) == ["5", "36", "0"]
        assert (pico.counts - before).awake_share < 0.02


def test_a_seed_repeats_a_run_exactly():
    def run(seed):
        with board("print(os.urandom(8).hex(), time.ticks_us())", seed=seed) as pico:
            return output(pico), pico.counts

    assert run(1) == run(1) != run(2)


def test_a_torn_write_is_neither_done_nor_undone():
    def flash_after(*cut):
        with board("with open('f', 'wb') as f: f.write(bytes(200))") as pico:
            pico.cut_power_at(*cut)
            pico.run(300)
            assert not pico.powered
            return pico.flash_image()

    assert len({flash_after(1), flash_after(1, True), flash_after(2)}) == 3


def test_the_quick_instructions_do_what_those_of_rp2040js_do():
    script = Path(__file__).with_name("same_instructions.mjs")
    result = json.loads(subprocess.check_output(["node", script, rp2040js(), MAIN.parent]))
    assert set(result["different"]) == {"47f0"}  # BLX LR, where rp2040js overwrites LR too early
    assert result["compared"] > 150_000


def test_a_read_that_misses_the_flash_cache_takes_56_cycles_more():
    program = """
@micropython.viper
def read(size: int):
    flash = ptr8(0x10100000)
    for turn in range(50_000):
        byte = flash[turn * 8 & size - 1]
for size in (8192, 32768):
    start = time.ticks_us()
    read(size)
    print(time.ticks_diff(time.ticks_us(), start) * 125 // 50_000)"""
    with board(program) as pico:
        fits, overflows = map(int, output(pico))
    assert overflows - fits == pytest.approx(56, abs=3)


@pytest.mark.parametrize(
    ("halt", "ends"), [("0xBF30", True), ("0xBF20", False)], ids=["WFI", "WFE"]
)
def test_an_interrupt_that_is_masked_and_pending_ends_a_wfi_but_no_wfe(halt, ends):
    program = f"""
@micropython.asm_thumb
def halt():
    data(2, {halt}, {halt})  # the first may only use up an earlier event
machine.Timer(mode=0, period=1, callback=id)
mask = machine.disable_irq()
for _ in range(2000): pass
halt()
bus.writeto(0x3C, bytes(2))"""
    with board(program) as pico:
        pico.supply(3900, usb=False)
        pico.power_cycle()
        pico.run(300)
        assert bool(pico.transfers) == ends
