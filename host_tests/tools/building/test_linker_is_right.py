"""Each program runs unlinked and linked. It must print the same, or be refused with its place."""

import pytest

from pocket21_tools.building.linking.source import LinkError

from .running import linked, outcome, sources_of

COUNTER = "print('loaded')\ncalls = []\ndef count():\n calls.append(1)\n return len(calls)"
RIGHT = {
    "a constant under try": {
        "main": "try:\n import math; K = 1\nexcept ImportError:\n import os; K = 0\nprint(K)"
    },
    "a constant that grows": {"a": "K = 1; K += 1", "main": "from .a import K\nprint(K)"},
    "a constant bound twice": {"main": "K = 1\ndef f(): return K\nprint(f())\nK = 2\nprint(f())"},
    "a constant as a loop's variable": {"main": "K = 1\nfor K in (5, 6): pass\nprint(K)"},
    "a constant under if": {"main": "K = 1\nif len('a'): K = 2\nprint(K)"},
    "a constant set in a comprehension": {"main": "K = 1\n[K := n for n in (7,)]\nprint(K)"},
    "a constant used too soon": {"main": "def f(): return K\nprint(f())\nK = 1"},
    "a constant deleted": {"main": "K = 1\ndel K\nprint(K)"},
    "a negative constant": {"main": "K = -2\nprint(K**2, K.bit_length(), 1 - K, True)"},
    "a constant that cannot be": {"main": "print(0)\nK = 1 // 0"},
    "a class that copies a constant": {"main": "K = 3\nclass C:\n K = K\n J = K + 1\nprint(C.J)"},
    "a class that copies a variable": {
        "a": "K = [1]",
        "main": "from . import a\nK = [2]\nclass C: K = K\nprint(C.K, a.K)",
    },
    "a default named as its parameter": {"main": "K = 3\ndef f(K=K): return K\nprint(f(), f(K=1))"},
    "a comprehension over its own name": {
        "a": "x = 'a'",
        "main": "from . import a\nx = 'bc'\nprint([x for x in x], a.x)",
    },
    "an imported name bound again": {
        "a": "X = [1]\ndef get(): return X",
        "main": "from .a import X, get\nX = X + [2]\nprint(X, get())",
    },
    "another module's name, not imported": {
        "a": "def secret(): pass",
        "main": "from . import a\nsecret()",
    },
    "classes of one name": {
        "a": "class Screen: pass",
        "b": "from . import a\nclass Screen(a.Screen): pass",
        "main": "from .b import Screen\nprint([c.__name__ for c in Screen.__mro__])",
    },
    "one name for two libraries": {
        "a": "from math import floor as f\ndef g(): return f(1.5)",
        "main": "from math import ceil as f\nfrom .a import g\nprint(f(1.5), g())",
    },
    "a library that is missing at first": {
        "a": "try:\n import missing as math\nexcept ImportError:\n math = None",
        "main": "from . import a\nimport math\nprint(a.math, math.isqrt(9))",
    },
    "a caught exception's name": {
        "a": "error = 'mine'",
        "main": "from . import a\ntry: 1 // 0\nexcept Exception as error: pass\nprint(a.error)",
    },
    "code before an import": {"a": "print('a')", "main": "print('main')\nfrom . import a"},
    "a package's own code": {
        "p.__init__": "print('p')",
        "p.a": "K = 1",
        "main": "from .p.a import K\nprint(K)",
    },
    "an import that does not run": {"a": COUNTER, "main": "if len(''):\n from .a import count"},
    "an import that fails": {
        "a": "raise ImportError\nK = 1",
        "main": "try:\n from .a import K\nexcept ImportError:\n K = 0\nprint(K)",
    },
    "an assertion": {"main": "assert len('') == 1, 'no'"},
    "nonlocal": {
        "main": "n = 5\ndef f(n):\n def g():\n  nonlocal n\n  n += 1\n g()\n print(n)\nf(1)"
    },
    "a part loads when it is called": {
        "a": COUNTER,
        "main": "def f():\n from .a import count\n return count()\nprint('first')\nprint(f(), f())",
    },
    "a part as a module": {
        "a": COUNTER + "\nK = 4",
        "main": "def f():\n from . import a\n return a.count()\n"
        "def g():\n from . import a\n return a.K + a.count()\nprint(f(), g())",
    },
    "parts share a module, and the program's": {
        "core": "seen = []",
        "shared": COUNTER,
        "a": "from .core import seen\nfrom .shared import count\nseen.append(count())",
        "b": "from . import core, shared\ncore.seen.append(shared.count())",
        "main": "from .core import seen\ndef f():\n from . import a, b\nf()\nprint(seen)",
    },
    "a part that imports its own opener": {
        "opener": "def f():\n from .a import count\ndef g():\n from .b import h\n return h()",
        "a": COUNTER,
        "b": "from .opener import f\ndef h(): return f()",
        "main": "from .opener import g\nprint(g())",
    },
    "a part in a package": {
        "p.__init__": "print('p')",
        "p.a": "print('a')\nK = 1",
        "main": "def f():\n from .p.a import K\n return K\nprint(0)\nprint(f())",
    },
    "a part that is there already": {
        "a": "def f():\n from .b import count\n return count()",
        "b": COUNTER,
        "main": "from .a import f\nfrom .b import count\nprint(count(), f())",
    },
}
# The place of the refusal, and the program.
VIPER = "\n@micropython.viper\ndef f(x: int) -> int:\n return x + "
BOTH = "def f():\n from .p_a import K\n from .p.a import J"
REFUSED = [
    ("main.py:4", {"main": "N = 1 << 29" + VIPER + "N"}),
    ("main.py:4", {"main": "N = const(2**3)" + VIPER + "N"}),
    ("main.py:4", {"a": "N = const(8)", "main": "from .a import N" + VIPER + "N"}),
    ("main.py:4", {"a": "N = const(8)", "main": "from . import a" + VIPER + "a.N"}),
    ("p(_|/)a.py:1", {"p.__init__": "", "p.a": "J = [1]", "p_a": "K = [2]", "main": BOTH}),
    ("main.py:3", {"main": "K = 1\ndef f():\n global K\n K = 2"}),
    ("main.py:2", {"a": "K = 1", "main": "from . import a\na.K = 2"}),
    ("main.py:2", {"a": "K = 1", "main": "from . import a\ngetattr(a, 'K')"}),
    ("main.py:3", {"a": "K = [1]", "main": "def f():\n from . import a\n a.K = 2"}),
    ("main.py:1", {"a": "K = 1", "main": "from .a import *"}),
    ("main.py:1", {"a": "K = 1", "main": "import pocket21.a"}),
    ("main.py:1", {"a": "K = 1", "main": "from .a import J"}),
    ("main.py:1", {"main": "from .nowhere import J"}),
    ("main.py:1", {"a": "if len(''): K = 1", "main": "from .a import K"}),
    ("main.py:2", {"main": "K = 1\nglobals()['K'] = 2"}),
    ("main.py:2", {"main": "K = 1\neval('K')"}),
    ("a.py:1", {"a": "NAME = __name__", "main": "from .a import NAME"}),
    ("a.py:1", {"a": "max = max", "main": "from . import a"}),
    ("a.py:1", {"a": "if len(''): max = min\nmax(1, 2)", "main": "from . import a"}),
    ("a.py:1", {"a": "from .main import K", "main": "K = 1\nfrom . import a"}),
    ("main.py:4", {"main": "K = 1\nclass C:\n if len(''): K = 2\n J = K"}),
    ("main.py:3", {"main": "K = 1\nclass C:\n K += 1"}),
    ("main.py:2", {"main": "def f():\n K = const(1)"}),
    ("main.py:1", {"main": "def f(:"}),
    ("main.py:2", {"b": COUNTER, "main": "def f():\n from .b import count\nf()\nfrom . import b"}),
]


@pytest.mark.parametrize("name", RIGHT)
def test_linked_code_does_what_the_source_does(name):
    assert outcome(linked(RIGHT[name])) == outcome(sources_of(RIGHT[name]))


@pytest.mark.parametrize("name", RIGHT)
def test_and_so_it_does_in_layers(name):
    assert outcome(linked(RIGHT[name], "a", "opener")) == outcome(sources_of(RIGHT[name]))


def test_a_layer_holds_what_its_import_is_the_first_to_run():
    modules = {
        "early": "print('early')\nseen = []",
        "inner": "print('inner')\ndef get(): return 7",
        "layer": "from .early import seen\nfrom .inner import get\nseen.append(get())",
        "main": "from .early import seen\nfrom . import layer\nfrom .inner import get\n"
        "print(seen, get())",
    }
    files = linked(modules, "layer")
    assert "'inner'" in files["pocket21._layer"] and "'early'" in files["pocket21.main"]
    assert outcome(files) == "early\ninner\n[7] 7\n"


@pytest.mark.parametrize("layers", [(), ("b",)])
@pytest.mark.parametrize(("place", "modules"), REFUSED)
def test_the_rest_is_refused_with_file_and_line(place, modules, layers):
    with pytest.raises(LinkError, match=f"^pocket21/{place} cannot be linked: "):
        linked(modules, *layers)


def test_a_script_finds_the_entrys_names_whatever_they_clash_with():
    modules = {
        "a": "print('a')\nK = 2\ndef get(): return 'a'",
        "part": "print('part')\ndef get(): return 'part'",
        "main": "from . import a\nprint('main')\ndef get(): return 'main'",
        "entry": "from .a import K, get\ndef late():\n from .part import get\n return get()",
    }
    script = """
from pocket21.entry import K, get, late
from pocket21 import main
print(K, get(), main.get())
print(late())
"""
    files = linked(modules, entry="pocket21.entry") | {"script": script}
    assert outcome(files, "script") == "a\nmain\n2 a main\npart\npart\n"
