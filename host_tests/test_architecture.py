import ast
import re
from importlib.util import resolve_name

import pytest

from host_tests.test_no_circles import circle, imports
from pocket21_tools.paths import firmware_files

# What each layer may import, besides itself and the leaves. The rest wires them together.
LAYERS = {
    "blackjack": set(),
    "strategy": {"blackjack"},
    "course": {"blackjack", "strategy"},
    "saving": {"blackjack", "strategy", "course"},
    "ui": {"blackjack", "strategy", "course", "saving"},
    "app": {"blackjack", "strategy", "course", "saving", "ui"},
    "board": {"wiring"},
}
LEAVES = {"compat", "keys", "memory", "VERSION"}
PURE = {"array", "hashlib", "struct", "sys", "typing", "collections"}
OUTSIDE = dict.fromkeys(LAYERS.keys() - {"board"}, PURE) | {"saving": PURE | {"os", "binascii"}}


def faults(name, text):
    layer = name.removeprefix("pocket21/").removesuffix(".py").split("/")[0]
    package = name.rpartition("/")[0].replace("/", ".")
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.Div) or (isinstance(node, ast.Name) and node.id == "float"):
            yield "true division"
        if isinstance(node, ast.Constant) and isinstance(node.value, float | complex):
            yield "a float"
        if isinstance(node, ast.Import | ast.ImportFrom):
            for alias in node.names:
                source = "." * getattr(node, "level", 0) + (getattr(node, "module", "") or "")
                source = resolve_name(source, package) + "." if source else ""
                top, inner, *_ = (source + alias.name + ".").split(".")
                if top == "pocket21":
                    allowed = layer not in LAYERS or inner in LAYERS[layer] | LEAVES | {layer}
                else:
                    allowed = top in OUTSIDE.get(layer, {top}) and (
                        top != "machine" or layer == "board"
                    )
                if not allowed:
                    yield f"imports {source}{alias.name}"


@pytest.mark.parametrize("name", firmware_files())
def test_imports_run_one_way_and_numbers_are_integers(name):
    assert list(faults(name, firmware_files()[name].read_text(encoding="utf-8"))) == []


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("pocket21/ui/x.py", "a /= 2"),
        ("pocket21/ui/x.py", "a = 0.5"),
        ("pocket21/loop.py", "from machine import Pin"),
        ("pocket21/blackjack/x.py", "import time"),
        ("pocket21/blackjack/x.py", "from ..ui import canvas"),
    ],
)
def test_the_check_can_fail(name, text):
    assert list(faults(name, text))


CODE = {
    name.removesuffix(".py").replace("/", "."): path.read_text(encoding="utf-8")
    for name, path in firmware_files().items()
}
IMPORTS = list(imports(CODE))


def test_nothing_imports_in_a_circle_even_inside_a_function_or_for_types():
    assert circle(CODE) == []


def test_the_screen_toolkit_imports_no_screen():
    toolkit = [
        pair for pair in IMPORTS if re.fullmatch(r"pocket21\.ui\.(?!activities)\w+", pair[0])
    ]
    assert toolkit
    assert [pair for pair in toolkit if re.match(r"pocket21\.ui\.\w+\.", pair[1])] == []
