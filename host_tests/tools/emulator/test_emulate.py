"""`pocket21 emulate`, used as a maker would: in one terminal, with the tools in another."""

import re
import shlex
import sys
import zipfile

import pytest

from host_tests.tools.hosts.terminal.shell import open_shell
from pocket21.saving.saves import Saves
from pocket21_tools import cli
from pocket21_tools.emulator import flash_file, images
from pocket21_tools.errors import UserError

PICO = b"Raspberry Pi Pico with RP2040"
STILL_SECONDS = 4
BRAILLE = "⣿|⡇|⠉"  # The display is lit.


@pytest.fixture
def shell():
    yield from open_shell()


@pytest.fixture
def other_shell():
    yield from open_shell()


def await_question(shell):
    """By the screen, as the emulator's speed is not known. Any animation is over by then."""
    while shell.prints_within(STILL_SECONDS):
        pass


def emulate(shell, flash):
    """Returns the two ports, once the command has drawn its frame."""
    command = [sys.executable, "-m", "pocket21_tools", "emulate", "--flash", str(flash)]
    seen = shell.type(shlex.join(command) + "\n", until="socket.*quit")
    return re.search(
        r"(socket://127\S+) ─ for a REPL: (\S+)", seen.decode(errors="replace")
    ).groups()


def files_in(flash):
    return images.unpack_files(bytes(images.FILES_OFFSET) + flash.read_bytes())


@pytest.mark.emulator
def test_from_blank_to_a_hand_and_its_backup_then_ctrl_c(shell, other_shell, tmp_path):
    flash, backup = tmp_path / "pico.img", tmp_path / "backup.zip"
    shell.type("stty rows 24 columns 80\n", until="shell> .*shell> ")
    port, repl_port = emulate(shell, flash)
    shell.type("", until="pocket21 flash --port " + port)
    other_shell.type(f"{sys.executable} -m mpremote connect {repl_port} repl\n", until="Ctrl-x")
    other_shell.type("\x02", until=">>> ")  # Until then mpremote may not have the terminal.
    other_shell.type("6 * 7\r", until="42")
    other_shell.type("\x18", until="shell> ")
    assert cli.main(["flash", "--port", port]) == 0
    shell.type("", until=BRAILLE)
    for keys in ("2", "1", "25\r"):
        await_question(shell)
        shell.type(keys, until=BRAILLE)
    await_question(shell)

    assert cli.main(["backup", str(backup), "--port", port]) == 0
    with zipfile.ZipFile(backup) as archive:
        archive.extractall(tmp_path)
    table = Saves(str(tmp_path / "pocket21-data")).casino.table()
    assert len(table.seats[0].hands[0].cards) == 2

    shell.type("\x03", until="files are kept in.*shell> ")
    assert shell.in_line_mode()
    kept = files_in(flash)
    saves = [path for path in (tmp_path / "pocket21-data").rglob("*") if path.is_file()]
    assert all(kept[path.relative_to(tmp_path).as_posix()] == path.read_bytes() for path in saves)
    emulate(shell, flash)
    shell.type("", until=BRAILLE)
    shell.type("q", until="files are kept in.*shell> ")


@pytest.mark.emulator
def test_a_flash_file_is_taken_only_if_micropython_would_not_format_it(tmp_path):
    path = tmp_path / "pico.img"
    volume = images.pack_files({"main.py": b"mine"})
    for wrong in (b"my notes", volume[:-4096], bytes(8192) + volume[8192:]):
        path.write_bytes(wrong)
        with pytest.raises(UserError, match="left as it is"), flash_file.claim(path):
            pass
        assert (path.read_bytes(), list(tmp_path.iterdir())) == (wrong, [path])
    for contents, files in ((b"", {}), (volume, {"main.py": b"mine"})):
        path.write_bytes(contents)
        with flash_file.claim(path):
            assert files_in(path) == files
            with pytest.raises(UserError, match="Another"), flash_file.claim(path):
                pass


def test_with_no_micropython_it_says_where_to_get_it_and_builds_none(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("POCKET21_CACHE", str(tmp_path))
    monkeypatch.delenv("POCKET21_UF2", raising=False)
    assert cli.main(["emulate"]) == 1
    assert "https://micropython.org/download/RPI_PICO/" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("program", "missing", "message"),
    [
        (b"Raspberry Pi Pico W with RP2040", "", "not MicroPython for the plain Pico"),
        (b"another program", "", "not MicroPython for the plain Pico"),
        (PICO, "rp2040py.device.bootrom", "pip install '.[emulator]'"),
        pytest.param(PICO, "", "Node.js 20 or later", marks=pytest.mark.emulator),
    ],
)
def test_what_is_wrong_or_missing_is_named(
    tmp_path, monkeypatch, capsys, program, missing, message
):
    (tmp_path / "a.bin").write_bytes(program)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setitem(sys.modules, missing, None)
    flash = tmp_path / "pico.img"
    assert cli.main(["emulate", "--uf2", str(tmp_path / "a.bin"), "--flash", str(flash)]) == 1
    assert message in capsys.readouterr().err
    assert not flash.exists()
