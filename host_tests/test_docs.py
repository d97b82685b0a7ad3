import re
from pathlib import Path

import pytest
from PIL import Image, ImageSequence

from pocket21_tools.cli import main

ROOT = Path(__file__).parent.parent
PAGES = [
    *sorted(ROOT.glob("*.md")),
    *sorted(ROOT.glob("docs/**/*.md")),
    *sorted(ROOT.glob("hardware/*.md")),
]


def pixels(file):
    with Image.open(file) as image:
        return [frame.convert("RGB").tobytes() for frame in ImageSequence.Iterator(image)]


def test_the_pictures_show_todays_firmware(tmp_path):
    assert main(["gallery", str(tmp_path)]) == 0
    drawn = list(tmp_path.iterdir())
    stale = [
        file.name for file in drawn if pixels(file) != pixels(ROOT / "docs/images" / file.name)
    ]
    assert drawn
    assert not stale, "run: pocket21 gallery docs/images"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_leads_somewhere(page):
    targets = re.findall(r"\]\(([^)#:]+)[)#]", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
