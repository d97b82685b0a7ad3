"""From BOOTSEL mode to the game, with a folder as the drive and our own server as the site."""

import errno
import functools
import http.server
import io
import shutil
import struct
import sys
import threading
from types import SimpleNamespace

import pytest
from serial.tools.list_ports_common import ListPortInfo

from pocket21_tools.board.installing import bootsel
from pocket21_tools.board.port import models, ports
from pocket21_tools.commands import flash as command

FIRMWARE = {"pocket21/runtime.mpy": b"the game", "main.py": b"run()\n"}
RP2040, ABSOLUTE, RP2350, SAMD21 = 0xE48BFF56, 0xE48BFF57, 0xE48BFF59, 0x68ED2B88


def uf2_of(image, family, start=0x10000000, total=None):
    pages = [image[at : at + 256] for at in range(0, len(image), 256)]
    heads = (
        (0x0A324655, 0x9E5D5157, 0x2000, start + 256 * n, 256, n, total or len(pages), family)
        for n in range(len(pages))
    )
    blocks = zip(heads, pages, strict=True)
    return b"".join(struct.pack("<8I476sI", *head, page, 0x0AB16F30) for head, page in blocks)


def micropython(machine, family):
    """The board's name lies across two blocks."""
    lead = uf2_of(b"\xef" * 256, ABSOLUTE, 0x10FFFF00, 2) if family == RP2350 else b""
    return lead + uf2_of(b"MicroPython".ljust(250) + b"Raspberry Pi " + machine, family)


BUILDS = {
    "RPI_PICO": micropython(b"Pico with RP2040", RP2040),
    "RPI_PICO_W": micropython(b"Pico W with RP2040", RP2040),
    "RPI_PICO2": micropython(b"Pico2 with RP2350", RP2350),
    "RPI_PICO2_W": micropython(b"Pico 2 W with RP2350", RP2350),
}


@pytest.fixture(autouse=True)
def site(tmp_path, monkeypatch):
    """Every test has it, so that none can reach the real one."""
    asked = []

    class Handler(http.server.SimpleHTTPRequestHandler):
        def log_request(self, *_):
            asked.append(self.path)

    for build, data in BUILDS.items():
        (tmp_path / "site" / build).mkdir(parents=True)
        (tmp_path / "site" / build / f"{build}-latest.uf2").write_bytes(data)
    handler = functools.partial(Handler, directory=tmp_path / "site")
    with http.server.HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setattr(models, "SITE", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield SimpleNamespace(asked=asked, folder=tmp_path / "site")
        server.shutdown()


@pytest.fixture
def plug_in(tmp_path, board, monkeypatch):
    """Gives a drive. The stand-in board's port is listed once a file is on a drive."""
    media = tmp_path / "media"

    def listed():
        port = ListPortInfo(board.port, skip_link_detection=True)
        port.vid, port.pid = 0x2E8A, 0x0005
        return [port] if list(media.glob("*/*.uf2")) else []

    def plug(label="RPI-RP2", suffix=""):
        drive = media / (label + suffix)
        drive.mkdir(parents=True)
        (drive / "INFO_UF2.TXT").write_text(f"UF2 Bootloader v3.0\nBoard-ID: {label}\n")
        return drive

    monkeypatch.setattr(ports.list_ports, "comports", listed)
    monkeypatch.setattr(ports, "sys", SimpleNamespace(platform="linux"))
    monkeypatch.setattr(ports, "MOUNT_PLACES", (str(media),))
    monkeypatch.setattr(ports, "BY_LABEL", str(tmp_path / "by-label"))
    monkeypatch.setattr(command, "board_files", lambda debug: FIRMWARE)
    monkeypatch.setattr(command, "check", lambda sources: None)
    return plug


def copied(drive):
    return [path.read_bytes() for path in drive.glob("*.uf2")]


def type_in(monkeypatch, text):
    keyboard = io.StringIO(text)
    keyboard.isatty = lambda: True
    monkeypatch.setattr(sys, "stdin", keyboard)


@pytest.mark.parametrize(
    ("name", "label", "build"),
    [
        ("pico", "RPI-RP2", "RPI_PICO"),
        ("pico-w", "RPI-RP2", "RPI_PICO_W"),
        ("pico2", "RP2350", "RPI_PICO2"),
        ("pico2-w", "RP2350", "RPI_PICO2_W"),
    ],
)
def test_each_blank_pico_gets_its_micropython_and_the_game(
    pocket21, plug_in, board, name, label, build
):
    drive = plug_in(label)
    status, output = pocket21("flash", "--board", name, "--yes")
    assert (status, copied(drive), board.files()) == (0, [BUILDS[build]], FIRMWARE)
    assert output.index("This overwrites") < output.index("Copying")


def test_in_a_terminal_it_asks_which_board_and_whether_to_go_ahead(pocket21, plug_in, monkeypatch):
    drive = plug_in()
    type_in(monkeypatch, "pico2\nPico-W\ny\n")
    assert (pocket21("flash")[0], copied(drive)) == (0, [BUILDS["RPI_PICO_W"]])


@pytest.mark.parametrize(
    ("typed", "options", "message"),
    [
        ("pico\n\n", (), "Nothing was changed"),
        ("", (), "Nothing was changed"),
        (None, ("--yes",), "--board pico or pico-w"),
        (None, ("--board", "pico"), "Add --yes"),
        (None, ("--board", "pico2", "--yes"), "A Pico 2 has an RP2350. Give --board pico or"),
    ],
)
def test_without_an_answer_nothing_is_fetched_or_written(
    pocket21, plug_in, site, monkeypatch, typed, options, message
):
    drive = plug_in()
    if typed is not None:
        type_in(monkeypatch, typed)
    status, output = pocket21("flash", *options)
    assert (status, copied(drive), site.asked) == (1, [], [])
    assert message in output


def test_a_file_is_installed_from_any_folder_with_no_download(
    pocket21, plug_in, site, board, tmp_path
):
    drive = plug_in().rename(tmp_path / "media/mine")
    file = site.folder / "RPI_PICO_W/RPI_PICO_W-latest.uf2"
    status, output = pocket21("flash", "--uf2", file, "--drive", drive)
    assert (status, copied(drive), site.asked) == (0, [BUILDS["RPI_PICO_W"]], [])
    assert "MicroPython for a Pico W" in output and board.files() == FIRMWARE


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (BUILDS["RPI_PICO2"], "is for the RP2350, and this board has an RP2040"),
        (BUILDS["RPI_PICO_W"], "is for the Pico W, not the Pico"),
        (uf2_of(bytes(600), SAMD21), "for another chip"),
        (uf2_of(bytes(600), RP2040, 0x20000000), "runs from RAM"),
        (BUILDS["RPI_PICO"][:512], "cut short"),
        (BUILDS["RPI_PICO"][:700], "cut short"),
        (BUILDS["RPI_PICO"][:-1] + b"?", "damaged"),
        (b"<!doctype html>", "not a UF2 file"),
        (b"", "not a UF2 file"),
    ],
    ids=range(9),
)
@pytest.mark.parametrize("source", ["file", "download"])
def test_a_wrong_file_never_reaches_the_board(pocket21, plug_in, site, data, message, source):
    drive, file = plug_in(), site.folder / "RPI_PICO/RPI_PICO-latest.uf2"
    file.write_bytes(data)
    options = ("--uf2", file) if source == "file" else ("--yes",)
    status, output = pocket21("flash", "--board", "pico", *options)
    assert (status, copied(drive)) == (1, [])
    assert message in output


def test_another_program_needs_consent_and_is_not_called_micropython(
    pocket21, plug_in, monkeypatch, tmp_path
):
    drive, file = plug_in(), tmp_path / "blink.uf2"
    file.write_bytes(uf2_of(bytes(600), RP2040))
    status, output = pocket21("flash", "--uf2", file)
    assert (status, copied(drive)) == (1, []) and "does not look like MicroPython" in output
    monkeypatch.setattr(bootsel, "PORT_SECONDS", 0)
    monkeypatch.setattr(ports, "usb_ports", list)
    status, output = pocket21("flash", "--uf2", file, "--yes")
    assert (status, copied(drive)) == (1, [file.read_bytes()])
    assert "blink.uf2 was copied, but it did not start MicroPython" in output


def test_a_failed_download_names_the_page(pocket21, plug_in, site):
    drive = plug_in("RP2350")
    shutil.rmtree(site.folder / "RPI_PICO2")
    status, output = pocket21("flash", "--board", "pico2", "--yes")
    assert (status, copied(drive)) == (1, [])
    assert "download failed" in output and "/RPI_PICO2/ and give it with --uf2" in output


def test_a_drive_that_is_missing_unmounted_foreign_or_one_of_two(pocket21, plug_in, tmp_path):
    assert "No board is in BOOTSEL mode" in pocket21("flash", "--uf2", "x.uf2")[1]
    assert "not a Pico's BOOTSEL drive" in pocket21("flash", "--drive", plug_in("SAMD21"))[1]
    (tmp_path / "by-label").mkdir()
    (tmp_path / "by-label/RPI-RP2").touch()
    assert "is not mounted. Run `udisksctl" in pocket21("flash")[1]
    plug_in()
    plug_in(suffix=" 1")
    assert "Found 2 boards in BOOTSEL mode" in pocket21("flash")[1]


@pytest.mark.parametrize(
    ("copy_fails", "starts", "message"),
    [(True, True, "Started"), (True, False, "The copy failed"), (False, False, "no serial port")],
)
def test_only_the_port_tells_whether_the_copy_worked(
    pocket21, plug_in, monkeypatch, copy_fails, starts, message
):
    def gone(_):
        raise OSError(errno.EIO, "Input/output error")

    plug_in()
    monkeypatch.setattr(bootsel, "PORT_SECONDS", 0)
    if copy_fails:
        monkeypatch.setattr(bootsel.os, "fsync", gone)
    if not starts:
        monkeypatch.setattr(ports.list_ports, "comports", list)
    status, output = pocket21("flash", "--board", "pico", "--yes")
    assert (status == 0, message in output) == (starts, True)


def test_other_commands_name_the_chips_own_pages_and_drive(pocket21, plug_in):
    plug_in("RP2350")
    output = pocket21("config")[1]
    assert "/RPI_PICO2/ (Pico 2) or " in output and "/RPI_PICO2_W/ (Pico 2 W)" in output
    assert "the RP2350 drive" in output and "RPI-RP2" not in output
