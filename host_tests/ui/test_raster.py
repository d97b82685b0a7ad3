import subprocess
from pathlib import Path

import pytest

import pocket21
from pocket21_tools.building.toolchain import unix_micropython

COMPARE = """
import random
from pocket21.ui import glyphs, raster_plain, raster_viper
random.seed(21)
pick = random.randrange
fonts = [glyphs.TEXT, glyphs.BOLD, glyphs.SMALL, glyphs.CARD, glyphs.CARD_LARGE, glyphs.CARD_SMALL]
plain, viper = bytearray(1024), bytearray(1024)
for turn in range(5000):
    box = pick(-20, 140), pick(-20, 80), pick(140), pick(30), pick(3)
    if turn % 50 == 0:
        box = pick(-1, 2), box[1], 128, box[3], box[4]
    raster_plain.fill(plain, *box)
    raster_viper.fill(viper, *box)
    font = random.choice(fonts)
    text = "".join(chr(pick(20, 140)) for _ in range(pick(8)))
    place = pick(-20, 140), pick(-20, 80), pick(2)
    assert raster_plain.measure(font, text) == raster_viper.measure(font, text), text
    end = raster_plain.letter(plain, font, text, *place)
    assert end == raster_viper.letter(viper, font, text, *place), text
    assert plain == viper, (box, text, place)
print("equal", turn + 1)
"""


@pytest.mark.micropython
def test_viper_draws_exactly_as_plain_python():
    firmware = Path(pocket21.__file__).parent.parent
    result = subprocess.run(
        [unix_micropython(), "-c", COMPARE], cwd=firmware, capture_output=True, text=True
    )
    assert result.stdout + result.stderr == "equal 5000\n"
