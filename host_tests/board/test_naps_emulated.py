"""Light sleep between keys, with MicroPython's own `lightsleep` on the emulated RP2040."""

import pytest

from pocket21_tools.building.compiler import board_files
from pocket21_tools.emulator import EmulatedPico

pytestmark = pytest.mark.emulator

NAP_MS = 40
# Marks on the bus tell the host when a nap is asked for, and when a key is taken.
NAPPER = f"""
import gc
from pocket21.probe import Parts, Wiring, open_bus
parts, bus = Parts(Wiring()), open_bus(Wiring())
keypad = parts.keypad
gc.collect()
while True:
    bus.writeto(0x3C, b"@N")
    parts.power.sleep(keypad, {NAP_MS}, True)
    while keypad.take() is not None:
        bus.writeto(0x3C, b"@K")
"""


@pytest.fixture(scope="module")
def files():
    return board_files()


def on_batteries(files):
    pico = EmulatedPico(files)
    pico.supply(3900, usb=False)
    pico.power_cycle()
    return pico


def times_of(pico, mark):
    return [transfer.end_ms for transfer in pico.transfers if transfer.data == mark]


def next_nap(pico):
    """Runs into a nap, and returns when it was asked for."""
    pico.transfers.clear()
    pico.run_until(lambda: times_of(pico, b"@N"))
    return times_of(pico, b"@N")[-1]


@pytest.mark.parametrize("bounce_ms", [0, 3])
def test_a_key_at_any_moment_between_two_naps_counts_once_and_at_once(files, bounce_ms):
    """From before one nap's end to after the next one's start, 50 microseconds at a time."""
    with on_batteries({**files, "main.py": NAPPER.encode()}) as pico:
        first, second = next_nap(pico), next_nap(pico)
        places = []
        for offset_us in range(-2000, 3000, 250 if bounce_ms else 50):
            pico.run(next_nap(pico) + second - first + offset_us / 1000 - pico.now_ms)
            before = pico.counts
            pico.run(0.002)
            places.append((pico.counts - before).clocks_on_share < 0.5)
            press = pico.press(5, hold_ms=20, bounce_ms=bounce_ms)
            pico.run(60)
            [taken_ms] = times_of(pico, b"@K")
            assert taken_ms - press.closed_ms < 2 * bounce_ms + 6, offset_us
    assert places[0] and places[-1] and not all(places)  # it did cross the gap


def test_a_release_at_any_moment_of_a_held_keys_naps_frees_the_key(files):
    with on_batteries({**files, "main.py": NAPPER.encode()}) as pico:
        next_nap(pico)
        holds_us = range(52_000, 58_000, 200)  # around the scan that ends its second nap
        for hold_us in holds_us:
            pico.press(5, hold_ms=hold_us / 1000, bounce_ms=hold_us % 7)
            pico.run(hold_us / 1000 + 40)
        assert len(times_of(pico, b"@K")) == len(holds_us)


def test_a_tune_sounds_as_it_does_without_light_sleep(files):
    def play(wiring):
        with on_batteries({**files, "pocket21.cfg": wiring}) as pico:
            pico.run_until(lambda: pico.panel.on)
            pico.tap(5, 4, 15, 15)  # to the self-test's tune
            before = pico.counts
            pico.run(3000)
            return pico.rising_edges[15], (pico.counts - before).clocks_on_share

    (waves, clocks_on), (plain_waves, plain_clocks_on) = play(b""), play(b"light_sleep = off")
    assert clocks_on < 0.5 < plain_clocks_on
    assert waves == pytest.approx(plain_waves, rel=0.05) and waves > 100


@pytest.mark.parametrize("after_ms", [700, 140_000], ids=["lit", "dark"])
def test_usb_that_is_plugged_in_during_a_nap_reaches_the_repl(files, after_ms):
    with on_batteries(files) as pico:
        pico.run(after_ms + 1000)
        before = pico.counts
        pico.run(100)
        assert (pico.counts - before).clocks_on_share < 0.2
        pico.plug_usb()
        before = pico.counts
        pico.run(300)
        assert (pico.counts - before).clocks_on_share == 1
        pico.type(b"\x03")
        pico.run_until(lambda: ">>> " in pico.serial_text, 1000)
