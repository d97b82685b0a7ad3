"""What the tests on the emulated Pico share."""

import functools
import re
import subprocess
import sys

from host_tests.tools.board.saved_games import continued
from pocket21.keys import ENTER
from pocket21_tools.building.compiler import board_files
from pocket21_tools.hosts.replay.handheld import Handheld
from pocket21_tools.pictures import frame_text

ANIMATION_PAUSE_MS = 1200  # longer than any pause within an animation
# mpremote's own command, on a socket that does not hold back each small write for 40 ms.
MPREMOTE = """
import socket, sys, mpremote.main
def connect(*arguments, plain=socket.create_connection, **options):
    line = plain(*arguments, **options)
    line.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return line
socket.create_connection = connect
sys.exit(mpremote.main.main())
"""
PRINTING_TIMER = {
    "boot.py": b"from machine import Timer\nt = Timer(period=5, callback=lambda _: print('tick'))\n"
}
firmware = functools.cache(board_files)


def start(pico, limit_ms=3000):
    """Waits for the first picture after a reset."""
    pico.run(0)
    pico.run_until(lambda: pico.panel.on, limit_ms)
    pico.settle()


def assert_shows(pico, twin):
    pico.settle()
    pico.await_question(ANIMATION_PAUSE_MS)
    pico.settle()
    assert frame_text(pico.panel.frame()) == frame_text(twin.final_frame()), pico.serial_text[-900:]


def assert_selects_a_game(pico):
    assert_shows(pico, Handheld(None))


def assert_continues(pico, saves):
    """The game is running, and ENTER brings back the table that `saves` hold."""
    start(pico)
    pico.tap(ENTER)
    with continued(saves) as twin:
        assert twin.app.table
        assert_shows(pico, twin)


def mpremote(pico, *arguments, **options):
    command = [sys.executable, "-c", MPREMOTE, "connect", pico.port, *arguments]
    return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout


def files_ever_loaded(pico):
    """Ends the game to ask. MicroPython never forgets the name of a file that it has imported."""
    for typed in (b"\x03", b"import micropython; micropython.qstr_info(1)\r"):
        pico.serial_output.clear()
        pico.type(typed)
        pico.run_until(lambda: pico.serial_output.endswith(b">>> "), 10_000)
    return set(re.findall(r"^Q\(/?(\S*pocket21/\S+)\.m?py\)", pico.serial_text, re.MULTILINE))
