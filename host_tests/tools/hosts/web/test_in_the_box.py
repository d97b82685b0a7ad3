"""The page that goes in the box with a present: it says what the handheld does, on one sheet."""

import base64
import io
import re

import pytest
from PIL import Image, ImageChops

from host_tests.checkout import ROOT
from pocket21_tools.dev.scenes.scene import Scene
from pocket21_tools.hosts.virtual import fakes
from pocket21_tools.pictures import frame_image

PAGE = ROOT / "docs" / "in-the-box.html"
TEXT = " ".join(PAGE.read_text(encoding="utf-8").split())
FIRST_HAND = "RESET 2 1 2 5 ENTER"


def after(keys):
    return Scene(keys, "8S 6H 8D").stage()


def test_its_picture_is_the_screen_after_its_steps():
    screen = ImageChops.invert(frame_image(after(FIRST_HAND).frame()))  # dark on white, for paper
    shown = Image.open(io.BytesIO(base64.b64decode(re.search('base64,([^"]+)', TEXT)[1])))
    file = io.BytesIO()
    screen.resize((512, 256), Image.Resampling.NEAREST).save(file, "PNG", optimize=True)
    advice = f"put this into the page: {base64.b64encode(file.getvalue()).decode()}"
    assert shown.tobytes() == Image.open(file).tobytes(), advice


def test_its_keys_do_what_it_says():
    assert after(FIRST_HAND + " RESET HELP YES").app.prompt == "lesson"
    assert after(FIRST_HAND + " HELP HELP").words()[0].startswith("WHY")
    assert after(FIRST_HAND + " RESET ENTER").app.prompt == "hit"
    assert not after("5 3 1").app.saves.settings["sound"]
    menu = re.findall(r"<kbd>(\d)</kbd></th><td><b>(.+?)</b>", TEXT)
    assert len(menu) == 5 and " ".join(map(" ".join, menu)) in " ".join(after("").words())


def test_its_minutes_are_the_firmware_s():
    fakes.install()  # The board's loop imports MicroPython's modules.
    from pocket21.loop import CUT_OFF_MS

    dark, off = map(int, re.findall(r"fter (\d+) (?:idle )?minutes", TEXT))
    assert [after(f"WAIT={60 * dark - early}").app.asleep for early in (1, 0)] == [False, True]
    assert (off - dark) * 60_000 == CUT_OFF_MS


@pytest.mark.browser
def test_it_prints_on_one_sheet(chromium):
    with chromium.new_page() as page:
        page.goto(PAGE.as_uri())
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1, paper
