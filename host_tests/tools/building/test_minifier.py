import ast

from pocket21_tools.building.linking import minifier

BASE = """
LIMIT = [3]
def _double(amount):
    return 2 * amount
class Counter:
    def __init__(self, start):
        self._count, self.label, self.spare = start, "a", "b"
    def _step(self):
        return 1
    def advance(self):
        self._count += self._step()
        return _double(self._count) + LIMIT[0]
class FullError(Exception):
    pass
"""
MAIN = """
from .base import Counter, FullError, LIMIT
class Quick(Counter):
    _stride = 5
    def _step(self):
        self._moved = True
        return self._stride
class Other:
    def __init__(self):
        self._unrelated = self._by_name = 7
        self.value = getattr(self, "_by_name") + self._unrelated
result = [Counter(start=1).advance(), Quick(1).advance(), Other().value, FullError.__name__, LIMIT]
"""


def minified(base=BASE, main=MAIN):
    trees = {"base": ast.parse(base), "main": ast.parse(main)}
    minifier.number_parameters(trees)
    minifier.share_private_attributes(trees)
    minifier.borrow_global_names(trees, ["base"], {"main": {"result"}})
    minifier.pack_short_strings(trees, ["base"], ["main"])
    return {file: ast.unparse(tree) for file, tree in trees.items()}


def test_the_program_does_what_it_did(tmp_path, monkeypatch):
    (tmp_path / "minified").mkdir()
    for file, text in minified().items():
        (tmp_path / "minified" / f"{file}.py").write_text(text)
    monkeypatch.syspath_prepend(tmp_path)
    assert __import__("minified.main").main.result == [7, 15, 14, "FullError", [3]]


def test_private_and_global_names_go_and_public_attributes_stay():
    text = " ".join(minified().values())
    gone = ("LIMIT", "_double", "amount", "Counter", "_count", "_step", "_stride", "_unrelated")
    assert [name for name in gone if name in text] == []
    assert all(name in text for name in ("advance", "start", "_by_name"))


def names_in(text):
    """Those that MicroPython would keep. In a tuple of constants, a string is no name."""
    nodes = list(ast.walk(ast.parse(text)))
    tuples = (node.elts for node in nodes if isinstance(node, ast.Tuple))
    plain = (each for each in tuples if all(isinstance(item, ast.Constant) for item in each))
    packed = {item for each in plain for item in each}
    fields = ("id", "attr", "arg", "name", "value")
    found = (getattr(node, field, 0) for node in nodes if node not in packed for field in fields)
    return {name for name in found if isinstance(name, str)}


def test_however_much_an_activity_grows_it_brings_no_new_names():
    base = BASE + "".join(f"Counter.spare{number} = 0\n" for number in range(60))

    def names(count):
        grown = "".join(
            f"class Drill{n}:\n def _ask{n}(self, question{n}): return question{n} + 'TEXT {n}'\n"
            for n in range(count)
        )
        return names_in("\n".join(minified(base, MAIN + grown).values()))

    assert names(50) <= names(1) | names_in(base)


def test_a_new_name_in_one_file_leaves_the_others_as_they_were():
    base = BASE + "".join(f"Counter.spare{number} = 0\n" for number in range(200))
    assert minified(base + "Counter.aaa = 0")["main"] == minified(base)["main"]
