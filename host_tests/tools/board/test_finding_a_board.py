import errno
import os

import pytest
import serial
from serial.tools.list_ports_common import ListPortInfo

from pocket21_tools.board.port import connection, ports
from pocket21_tools.errors import UserError

PICO = 0x2E8A, 0x0005
ADAPTER = 0x0403, 0x6001


@pytest.fixture
def plug_in(monkeypatch):
    def plug(bootsel=False, **devices):
        listed = [ListPortInfo(name, skip_link_detection=True) for name in devices]
        for port in listed:
            port.vid, port.pid = devices[port.device]
        monkeypatch.setattr(ports.list_ports, "comports", lambda: listed)
        monkeypatch.setattr(ports, "waits_in_bootsel", lambda: bootsel)

    return plug


def test_the_one_pico_is_chosen_among_other_ports(plug_in):
    plug_in(COM1=(None, None), COM2=ADAPTER, COM3=PICO)
    assert ports.find_port() == "COM3"


@pytest.mark.parametrize(
    ("devices", "message"),
    [
        ({}, "No board found.*cable.*BOOTSEL"),
        ({"COM2": ADAPTER}, "No board found.*\n.*\n  --port COM2"),
        ({"COM3": PICO, "COM4": PICO}, "Found 2 boards.*\n  --port COM3\n  --port COM4"),
        ({"bootsel": True}, "in BOOTSEL mode.*UF2"),
        ({"COM5": (0x2E8A, 0x000A)}, "COM5 does not run MicroPython.*UF2"),
        ({"COM6": (0x2E8A, 0x101F)}, "^The board on COM6 has USB ids of its own.*--port COM6$"),
    ],
)
def test_anything_else_says_what_to_do(plug_in, devices, message):
    plug_in(**devices)
    with pytest.raises(UserError, match=message):
        ports.find_port()


@pytest.mark.parametrize(
    ("error", "message"),
    [
        ((errno.EBUSY, "could not open port"), "is busy. Close the program"),
        ((errno.EACCES, "could not open port"), "No permission to open COM3. Join the group"),
        (("could not open port 'COM3': PermissionError(13, 'Access is denied.')",), "is busy"),
        (("could not open port 'COM3': FileNotFoundError(2, '')",), "There is no port COM3"),
    ],
)
def test_a_port_that_will_not_open(pocket21, monkeypatch, error, message):
    def refuse(*_, **__):
        raise serial.SerialException(*error)

    monkeypatch.setattr(serial, "serial_for_url", refuse)
    status, output = pocket21("config", "--port", "COM3")
    assert status == 1
    assert message in output


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_a_port_that_another_program_holds(pocket21):
    ends = os.openpty()
    with serial.Serial(os.ttyname(ends[1]), exclusive=True) as held:
        status, output = pocket21("config", "--port", held.port)
    for end in ends:
        os.close(end)
    assert (status, "is busy" in output) == (1, True)


def test_a_port_that_is_none(pocket21, tmp_path):
    (tmp_path / "file").touch()
    assert "There is no port" in pocket21("config", "--port", tmp_path / "missing")[1]
    assert "as a serial port" in pocket21("config", "--port", tmp_path / "file")[1]
    assert "is not a serial port" in pocket21("config", "--port", "nonsense://")[1]


@pytest.mark.parametrize(
    ("attribute", "value", "message"),
    [
        ("silent", True, "its main.py may ignore Ctrl-C"),
        ("version", (1, 22, 2, ""), "1.22.2 is too old: Pocket21 needs 1.23 or later"),
        ("name", "circuitpython", "runs circuitpython, not MicroPython"),
        ("platform", "esp32", "is not a Pico"),
    ],
)
def test_a_board_that_will_not_do(pocket21, board, monkeypatch, attribute, value, message):
    if attribute == "silent":
        monkeypatch.setattr(connection, "PROMPT_SECONDS", 0.02)
    setattr(board, attribute, value)
    status, output = pocket21("config", "--port", board.port, "--rotation", "180")
    assert (status, board.files()) == (1, {})
    assert message in output
    assert output.startswith("pocket21: ") and output.count("\n") == 1
    assert board.restarts == (attribute != "silent")


def test_the_oldest_micropython_will_do(pocket21, board):
    board.version = (1, 23, 0, "")
    assert pocket21("config", "--port", board.port)[0] == 0


@pytest.mark.parametrize(
    ("machine", "page", "drive"),
    [
        ("Raspberry Pi Pico with RP2040", "download/RPI_PICO/ ", "RPI-RP2"),
        ("Raspberry Pi Pico W with RP2040", "download/RPI_PICO_W/ ", "RPI-RP2"),
        ("Raspberry Pi Pico2 with RP2350", "download/RPI_PICO2/ ", "RP2350"),
        ("Raspberry Pi Pico 2 W with RP2350", "download/RPI_PICO2_W/ ", "RP2350"),
        ("Waveshare RP2040-Zero with RP2040", "your board's page", "RPI-RP2"),
    ],
)
def test_an_old_micropython_is_sent_to_its_own_page(pocket21, board, machine, page, drive):
    board.version, board._machine = (1, 22, 0, ""), machine
    output = pocket21("config", "--port", board.port)[1]
    assert page in output and f"the {drive} drive" in output


@pytest.mark.slow
@pytest.mark.parametrize(("boot", "status"), [("waits", 0), ("hangs", 1)])
def test_a_boot_py_that_never_ends_is_named(pocket21, board, monkeypatch, boot, status):
    monkeypatch.setattr(connection, "PROMPT_SECONDS", 1.0)
    board.boot = boot
    found, output = pocket21("config", "--port", board.port, "--rotation", "180")
    assert (found, "pocket21.cfg" in board.files()) == (status, status == 0)
    assert "boot.py" in output and "To install MicroPython" not in output
