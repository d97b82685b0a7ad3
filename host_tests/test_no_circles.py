"""The tools never import in a circle, be it inside a function or only for the type checker."""

import ast
from graphlib import CycleError, TopologicalSorter
from importlib.util import resolve_name

import pytest

from host_tests.checkout import ROOT

TOOLS = ROOT / "tools"


def sources():
    return {
        ".".join(path.relative_to(TOOLS).with_suffix("").parts): path.read_text(encoding="utf-8")
        for path in TOOLS.glob("pocket21_tools/**/*.py")
    }


def imports(texts):
    """Pairs of a module and one that it imports. A package is called `name.__init__` here."""
    for module, text in texts.items():
        for node in ast.walk(ast.parse(text)):
            if not isinstance(node, ast.Import | ast.ImportFrom):
                continue
            for alias in node.names:
                name = alias.name
                if isinstance(node, ast.ImportFrom):
                    source = "." * node.level + (node.module or "")
                    name = f"{resolve_name(source, module.rpartition('.')[0])}.{name}"
                stems = name, name.rpartition(".")[0]
                choices = (stem + ending for stem in stems for ending in ("", ".__init__"))
                if found := next((choice for choice in choices if choice in texts), None):
                    yield module, found


def circle(texts, depth=None):
    """With a depth, the modules whose names agree that far count as one."""
    sorter = TopologicalSorter()
    for pair in imports(texts):
        module, imported = (".".join(name.split(".")[:depth]) for name in pair)
        if module != imported:
            sorter.add(module, imported)
    try:
        sorter.prepare()
    except CycleError as error:
        return error.args[1]
    return []


@pytest.mark.parametrize("depth", [None, 2], ids=["modules", "groups"])
def test_the_tools_import_in_no_circle(depth):
    assert circle(sources(), depth) == []


def test_the_check_sees_lazy_imports_and_folders():
    assert circle({"t.a": "from .b import x", "t.b": "def f():\n from . import a"})
    folders = {"t.a.x": "from ..b import y", "t.a.z": "", "t.b.y": "import t.a.z"}
    assert circle(folders, 2) and not circle(folders)
