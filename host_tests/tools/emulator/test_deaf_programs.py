"""A second-hand Pico whose own program does not stop at Ctrl-C."""

import pytest

from pocket21_tools import cli
from pocket21_tools.board.port import connection
from pocket21_tools.emulator import EmulatedPico

pytestmark = pytest.mark.emulator

SWALLOWS = b"import time\nwhile 1:\n try:\n  time.sleep_ms(100)\n except:\n  pass\n"
IGNORES = b"import micropython\nmicropython.kbd_intr(-1)\n" + SWALLOWS


@pytest.mark.parametrize(
    ("main", "seconds", "status", "words"),
    [(SWALLOWS, 10, 0, "GP4 (pin 6)"), (IGNORES, 0.5, 1, "its main.py may ignore Ctrl-C")],
    ids=["a bare except", "Ctrl-C switched off"],
)
def test_a_command_gets_in_or_names_main_py(capsys, monkeypatch, main, seconds, status, words):
    monkeypatch.setattr(connection, "PROMPT_SECONDS", seconds)
    with EmulatedPico({"main.py": main}) as pico:
        pico.run(500)
        assert cli.main(["config", "--port", pico.port]) == status
        assert pico.files() == {"main.py": main}
    said = "".join(capsys.readouterr())
    assert words in said and "boot.py" not in said
