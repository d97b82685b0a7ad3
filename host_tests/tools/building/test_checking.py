import pytest

from pocket21_tools import cli, paths
from pocket21_tools.building import compiler
from pocket21_tools.building.checking import check
from pocket21_tools.building.compiler import source_files
from pocket21_tools.commands import flash
from pocket21_tools.errors import UserError

GAME = {
    "pocket21/__init__.py": "",
    "pocket21/keys.py": "ENTER = 1\nclass Pad:\n def pressed(self):\n  self.count = 0",
    "pocket21/ui/__init__.py": "",
}
TYPOS = {
    "WIN = (NOTE, 1)": "undefined name 'NOTE'",
    "def f(): return nope()": "undefined name 'nope'",
    "WIN = (1,": "was never closed",
    "from ..keys import ENTRE": "pocket21.keys has no 'ENTRE'. Did you mean 'ENTER'?",
    "def f(): from ..keys import LEAVE": "pocket21.keys has no 'LEAVE'.",
    "from .. import kyes": "pocket21 has no 'kyes'",
    "from .keys import ENTER": "there is no module 'pocket21.ui.keys'",
    "from ....keys import ENTER": "there is no module",
    "from .. import keys; f = lambda: keys.LEAVE": "pocket21.keys has no 'LEAVE'",
    "from utime import slep_ms": "Did you mean 'sleep_ms'?",
    "import gc; gc.colect()": "gc has no 'colect'",
    "import maschine": "Did you mean 'machine'?",
    "def f(pad): pad.presed()": "Did you mean 'pressed'?",
    "def f(self): return self.xyz": "nothing has an attribute 'xyz'",
    "TEXT = '%d of %d' % (1,)": "2 placeholder(s) but 1",
    "X = Pad()\nTYPE_CHECKING = False\nif TYPE_CHECKING: from ..keys import Pad": "name 'Pad'",
}
FINE = (
    "import neopixel; neopixel.NeoPixel(0, 1).ORDER",
    "from .. import keys\ndef f(keys): return keys.count",
    "import os  # unused, which does no harm",
    "def f(x: 'Unknown'): return x.pressed()",
    "@micropython.viper\ndef f(p: ptr8) -> uint: return uint(p[0])",
)


@pytest.mark.parametrize("typo", TYPOS)
def test_a_typo_is_named_with_its_place(typo):
    with pytest.raises(UserError, match=r"ui/tunes\.py:3: ") as refusal:
        check(GAME | {"pocket21/ui/tunes.py": f'"""Tunes."""\n\n{typo}'})
    assert TYPOS[typo] in str(refusal.value)


def test_what_runs_passes():
    for text in FINE:
        check(GAME | {"pocket21/ui/tunes.py": text})


def test_source_is_read_as_editors_save_it_or_the_file_is_named(tmp_path, monkeypatch):
    file = tmp_path / "tunes.py"
    monkeypatch.setattr(compiler, "firmware_files", lambda: {"tunes.py": file})
    file.write_bytes("# Für Elise\r\nX = 1\r\n".encode("utf-8-sig"))
    assert source_files() == {"tunes.py": "# Für Elise\nX = 1\n"}
    for encoding in ("cp1252", "utf-16"):
        file.write_text("X = 1\n\n# Für Elise", encoding)
        with pytest.raises(UserError, match=r"tunes\.py is not UTF-8"):
            source_files()


@pytest.mark.slow
def test_the_firmware_passes():
    check(source_files())


@pytest.mark.parametrize(
    "options", [["--out", "out"], ["--debug", "--out", "out"], ["--port", "x"]]
)
def test_flash_stops_before_it_writes_or_connects(options, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(flash, "source_files", lambda: GAME | {"pocket21/ui/tunes.py": "\nX = Y"})
    assert cli.main(["flash", *options]) == 1
    assert "tunes.py:2" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("text", ["return 3", "match 1:\n case 1: pass"])
def test_what_only_the_compiler_refuses_is_named_with_its_place(text, monkeypatch):
    files = {"main.py": "", "pocket21/ui/tunes.py": f"\n\n{text}"}
    monkeypatch.setattr(compiler, "source_files", files.copy)
    with pytest.raises(UserError, match=r"^[^\n]* pocket21/ui/tunes\.py:3: SyntaxError: [^\n]+$"):
        compiler.board_files(debug=True)


def test_what_editors_leave_beside_the_code_is_no_part_of_the_game(tmp_path, monkeypatch):
    package = tmp_path / "pocket21"
    litter = "._tunes.py", ".#tunes.py", "tunes copy.py", "tunes.old.py", ".history/tunes.py"
    for name in ("__init__.py", "tunes.py", *litter):
        (package / name).parent.mkdir(exist_ok=True)
        (package / name).touch()
    monkeypatch.setattr(paths.pocket21, "__file__", str(package / "__init__.py"))
    assert list(paths.firmware_files()) == ["main.py", "pocket21/__init__.py", "pocket21/tunes.py"]
