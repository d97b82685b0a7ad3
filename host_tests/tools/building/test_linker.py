import subprocess
import sys

import pytest

from pocket21_tools.building.compiler import linked_sources
from pocket21_tools.building.linking.linker import link_one, text_of
from pocket21_tools.building.linking.shrinker import shrink
from pocket21_tools.building.linking.source import LinkError
from pocket21_tools.dev.scenes.everything import SCENES
from pocket21_tools.hosts.replay.scenario import parse_cards, parse_steps


def run_linked(**modules):
    sources = {f"pocket21.{name}": text for name, text in modules.items()}
    names = {"__name__": "linked"}
    tree = link_one({"pocket21.__init__": "", **sources}, "pocket21.main")
    shrink(tree)
    exec(text_of(tree), names)
    return names


def test_names_that_clash_stay_apart():
    names = run_linked(
        a="X = [1]\ndef get(): return X\ndef max(): return 'mine'",
        b="X = [2]\ndef get(): return X, max(3, 4)",
        main="from . import a\nfrom .b import get as other\nresult = a.get(), other(), a.max()",
    )
    assert names["result"] == ([1], ([2], 4), "mine")


def test_constants_are_folded_but_not_where_a_local_hides_them():
    names = run_linked(
        a="N = 2\nM = const(-N << 1)\nclass C:\n N = 7\n def f(self): return N",
        main="from .a import C, M, N\nresult = M * 3, [N for N in 'x'], C.N, C().f()",
    )
    assert names["result"] == (-12, ["x"], 7, 2)
    assert "M" not in names


def test_parameters_keep_their_meaning_as_keywords_defaults_and_in_closures():
    names = run_linked(
        main="b = [5]\ndef f(a, b=b, c=0): return [(lambda a: a + c)(x) for x in b + a]\n"
        "result = f([1], c=2)"
    )
    assert names["result"] == [7, 3]


def test_a_shared_import_comes_before_its_first_use():
    names = run_linked(a="import math\nN = math.isqrt(9)", main="import math\nfrom .a import N")
    assert names["N"] == 3


def test_a_pair_is_assigned_without_making_a_tuple():
    assert text_of(link_one({"m": "a, b = 1, 2"}, "m")) == "a, b = 1, 2\n"


@pytest.mark.parametrize(
    "main", ["from . import a\ndef f(items): return a.items", "def f():\n from .a import items"]
)
def test_what_cannot_be_linked_is_refused(main):
    with pytest.raises(LinkError):
        run_linked(a="items = []", main=main)


PLAY = """
import sys
from unittest.mock import MagicMock
sys.modules.update(machine=MagicMock(), micropython=MagicMock())
sys.modules.update(utime=MagicMock(), uselect=MagicMock())
from pocket21.probe import App
for steps, cards, settings in eval(input()):
    app = App("", b"0", cards)
    app.saves.settings.update(settings)
    for key in steps:
        app.step(key, 0)
    app.finish_animation()
    while app.work():
        pass
    app.draw()
    print(app.canvas.frame.hex())
print(App.__module__)
"""


@pytest.mark.slow
def test_the_linked_firmware_draws_the_recorded_screens(tmp_path):
    (tmp_path / "pocket21").mkdir()
    for name, text in linked_sources().items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    scenes = [
        scene
        for scene in SCENES.values()
        if not (scene.then or scene.moving or "WAIT" in scene.keys)
        and "flag_mistakes" not in scene.settings
    ]
    given = [(parse_steps(s.keys), parse_cards(s.cards), s.settings) for s in scenes]
    command = [sys.executable, "-S", "-c", PLAY]
    result = subprocess.run(
        command, input=repr(given), cwd=tmp_path, capture_output=True, text=True
    )
    expected = [scene.stage().frame().hex() for scene in scenes]
    assert result.stdout.split() == [*expected, "pocket21._app"], result.stderr
