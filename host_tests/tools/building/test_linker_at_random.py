"""Random programs whose few names clash in every way. Linking must not change their output."""

import random

from pocket21_tools.building.linking.source import LinkError

from .running import linked, outcome, sources_of

MODULES = ("a", "p.__init__", "p.b", "c", "main")
NAMES = ("K", "J", "L", "f", "g", "abs")
START = "K = {number}\nJ = [{number}][0]\ndef f(): return K"
STATEMENTS = (
    "{x} = {number}",
    "{x} = {y}",
    "{x} = K + {number}",
    "{x} += 1",
    "{x}, {y} = {number}, K",
    "del {x}",
    "if J % 2:\n {x} = {number}",
    "for {x} in (1, 2):\n pass",
    "try:\n print(see({x}))\nexcept NameError:\n {y} = {number}",
    "try:\n import math as {x}\nexcept ImportError:\n {x} = 0",
    "try:\n 1 // 0\nexcept Exception as {x}:\n pass",
    "from math import floor as {x}",
    "def {x}({y}=K): return {z}",
    "def {x}():\n {y} = {number}\n return [{z} for {x} in (J,)]",
    "{x} = lambda {y}=J: {z}",
    "class {x}:\n {y} = {z}\n {z} = K\n def m(self): return {y}\n print(see({z}), see({y}))",
    "print([{x} := {number} for _ in 'a'])",
    "print(see({x}))",
    "print(see(K), see(J), see(f))",
)
IMPORTS = (
    "from {module} import {known}",
    "from {module} import {known} as {x}",
    "from {package} import {last} as m{number}\nprint(see(m{number}.{known}))",
    "try:\n from {module} import {known} as {x}\nexcept ImportError:\n {x} = 0",
    "def {x}():\n from {module} import {known} as {y}\n return {y}",
    "def {x}():\n from {package} import {last}\n return {last}.{known}",
)
SEE = """
def see(value, depth=3):
    if isinstance(value, list):
        return [see(each, 0) for each in value]
    if isinstance(value, int) or not depth:
        return isinstance(value, int) and value
    try:
        return getattr(value, "__name__", ""), see(value(), depth - 1)
    except (NameError, TypeError):
        return "fails"
"""


def program(seed):
    chance = random.Random(seed)
    modules = {"seeing": SEE}
    for index, name in enumerate(MODULES):
        lines = []
        for _ in range(chance.randint(1, 5)):
            other = "pocket21." + chance.choice(MODULES[: index or 1]).removesuffix(".__init__")
            package, _, last = other.rpartition(".")
            x, y, z = chance.choices(NAMES, (4, 4, 4, 4, 4, 1), k=3)
            kind = IMPORTS if index and chance.random() < 0.5 else STATEMENTS
            number, known = chance.randrange(100), chance.choice("KJf")
            words = {"module": other, "package": package, "last": last, "known": known}
            lines.append(chance.choice(kind).format(x=x, y=y, z=z, number=number, **words))
        lines.insert(chance.choice((0, 0, 1)), START.format(number=chance.randrange(100)))
        modules[name] = "\n".join(["from pocket21.seeing import see", *lines, STATEMENTS[-1]])
    modules["first"], modules["main"] = (
        modules["main"],
        "from .first import K, J, f, see\n" + STATEMENTS[-1],
    )
    return modules


def is_accepted_and_right(seed, *layers):
    modules = program(seed)
    try:
        files = linked(modules, *layers)
    except LinkError:
        return False
    assert outcome(files) == outcome(sources_of(modules)), seed
    return True


def test_what_is_not_refused_is_right():
    assert sum(map(is_accepted_and_right, (*range(80), 474, 517))) > 40


def test_in_layers_too():
    layers = ("first", "c"), ("p.b",), ("first", "p", "a")
    assert sum(is_accepted_and_right(seed, *layers[seed % 3]) for seed in range(60)) > 30
