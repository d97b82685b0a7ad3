"""A maker's script on a flashed board."""

import pytest

from pocket21_tools.building.compiler import MAIN
from pocket21_tools.dev.bench.emulated_connection import EmulatedConnection
from pocket21_tools.emulator import EmulatedPico

from .handheld import firmware

pytestmark = pytest.mark.emulator

SCRIPT = """
from pocket21.ui.canvas import Canvas
from pocket21.app import App
from pocket21.blackjack.rules import CASINO, Rules
from pocket21.board.parts import Parts
from pocket21.saving.saves import Saves
app = App(folder="", seed=b"")
for key in (3, 1):
    app.step(key=key, now_ms=0)
print(Rules(game=CASINO).decks, app.prompt, isinstance(app.canvas, Canvas))
"""


def test_it_can_import_from_every_package_at_once_and_use_keywords():
    with EmulatedPico(firmware() | {MAIN: b""}) as pico:
        assert EmulatedConnection(pico).execute(SCRIPT).split() == ["6", "drill", "True"]
