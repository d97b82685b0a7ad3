"""Lets the linked game make do with fewer names.

MicroPython keeps every name that it has ever loaded, and counts a short string as one. So names
outlive their activity, in tables that double in size. After this, an activity brings hardly any
names of its own but its public attributes.
"""

import ast
import bisect
import builtins
import itertools
import keyword
import re
import zlib
from collections.abc import Collection, Iterable, Iterator, Mapping

Trees = Mapping[str, ast.Module]
_DEFINITIONS = (ast.FunctionDef, ast.ClassDef)
_NAME_FIELDS: dict[type, str] = {  # where a node keeps its name, if not in `name`
    ast.Name: "id",
    ast.Attribute: "attr",
    ast.arg: "arg",
    ast.keyword: "arg",
    ast.Constant: "value",
}
_NAMELESS = "_"  # what a traceback shows for a function that has lost its name
_STRINGS = "_0"  # the tuple that holds a file's short strings
_NAME_LENGTHS = range(2, 11)  # The compiler makes a name of a string up to this long.


def number_parameters(trees: Trees) -> None:
    """They become `_1`, `_2` and so on, unless some call passes one of that name by keyword."""
    nodes = [node for tree in trees.values() for node in ast.walk(tree)]
    keywords = {node.arg for node in nodes if isinstance(node, ast.keyword)}
    for function in nodes:
        if not isinstance(function, ast.FunctionDef | ast.Lambda):
            continue
        body = function.body if isinstance(function.body, list) else [function.body]
        inside = [node for part in body for node in ast.walk(part)]
        # A name that is bound again, as by an inner function or an import, is left alone.
        fixed = {
            n for node in inside if not isinstance(node, ast.Name) for n in _variables_of(node)
        }
        in_use = {name for node in inside for name in _variables_of(node)}
        free = (name for number in itertools.count(1) if (name := f"_{number}") not in in_use)
        for parameter in function.args.args:
            if parameter.arg not in keywords | fixed | {"self"}:
                old, parameter.arg = parameter.arg, next(free)
                for node in inside:
                    if isinstance(node, ast.Name) and node.id == old:
                        node.id = parameter.arg


def share_private_attributes(trees: Trees) -> None:
    """Calls them `_1`, `_2` and so on. Two get the same number only if no class can have both."""
    nodes = [node for tree in trees.values() for node in ast.walk(tree)]
    classes = [node for node in nodes if isinstance(node, ast.ClassDef)]
    own = [list(_private_members(each)) for each in classes]
    members = {node for found in own for node, _ in found}
    elsewhere = {name for node in nodes if node not in members for name in _names_of(node)}
    lineages = [
        {name for index in _lineage(each, classes) for _, name in own[index]} for each in classes
    ]
    numbers: dict[str, int] = {}
    for name in sorted({name for found in own for _, name in found} - elsewhere):
        taken = {numbers.get(other) for names in lineages if name in names for other in names}
        numbers[name] = next(number for number in itertools.count(1) if number not in taken)
    for node, name in itertools.chain(*own):
        if name in numbers:
            _rename(node, f"_{numbers[name]}")


def borrow_global_names(
    trees: Trees, resident: Collection[str], kept: Mapping[str, Collection[str]]
) -> None:
    """Gives each file's globals names that the `resident` files need anyway, as attributes.

    `kept` has, by file, the globals that must stay.
    """
    needed = {name for file in resident for name in _lasting_names(trees[file])}
    lasting = {name for tree in trees.values() for name in _lasting_names(tree)}
    spare = sorted(name for name in needed if _can_be_a_global(name))
    spare.sort(key=_rank)
    changes = {}
    for file, tree in trees.items():
        in_use = {name for node in ast.walk(tree) for name in _variables_of(node)}
        old = [name for name in _globals_of(tree) if name not in lasting]
        old = [name for name in old if name[:2] != "__" and name not in kept.get(file, ())]
        changes[file] = _match(old, [name for name in spare if name not in in_use])
    for file, tree in trees.items():
        _rename_globals(tree, changes[file], changes)


def pack_short_strings(trees: Trees, resident: Collection[str], files: Collection[str]) -> None:
    """Moves those of the `files` into a tuple, where they are objects that go with their file."""
    loaded = {name for file in resident for name in _lasting_names(trees[file])}
    for file in files:
        packer = _Packer(loaded)
        packer.visit(trees[file])
        if packer.places:
            trees[file].body[:0] = ast.parse(f"{_STRINGS} = {tuple(packer.places)!r}").body


class _Packer(ast.NodeTransformer):
    def __init__(self, loaded: Collection[str]) -> None:
        self._loaded = loaded
        self.places: dict[str, int] = {}

    def visit_Constant(self, node: ast.Constant) -> ast.expr:
        text = node.value
        if not isinstance(text, str) or len(text) not in _NAME_LENGTHS or text in self._loaded:
            return node
        place = ast.Constant(self.places.setdefault(text, len(self.places)))
        return ast.Subscript(ast.Name(_STRINGS, ast.Load()), place, ast.Load())

    def visit_Tuple(self, node: ast.Tuple) -> ast.AST:
        """One of constants alone is an object already."""
        plain = (ast.Tuple, ast.Constant, ast.Load, ast.UnaryOp, ast.USub)
        return (
            node if all(isinstance(n, plain) for n in ast.walk(node)) else self.generic_visit(node)
        )

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        return node


def _match(old: list[str], spare: list[str]) -> dict[str, str]:
    """Each takes the next spare name in `_rank`, so an edit in one file seldom changes another."""
    return {
        name: spare.pop(bisect.bisect(spare, _rank(name), key=_rank) % len(spare))
        for name in old
        if spare
    }


def _rank(name: str) -> int:
    return zlib.crc32(name.encode())


def _private_members(owner: ast.ClassDef) -> Iterator[tuple[ast.AST, str]]:
    """Its methods, its class attributes, and what it reaches through `self`."""
    assigned = [each.targets[0] for each in owner.body if isinstance(each, ast.Assign)]
    methods = [each for each in owner.body if isinstance(each, ast.FunctionDef)]
    through_self = [
        node
        for node in ast.walk(owner)
        if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == "self"
    ]
    for node in (*assigned, *methods, *through_self):
        yield from ((node, name) for name in _names_of(node) if re.match("_[^_]", name))


def _lineage(start: ast.ClassDef, classes: list[ast.ClassDef]) -> set[int]:
    """The class and its bases, as places in `classes`. All that share a base's name count."""
    found, waiting = set(), [classes.index(start)]
    while waiting:
        found.add(index := waiting.pop())
        bases = {re.sub(r"_\d+$", "", ast.unparse(base)) for base in classes[index].bases}
        waiting += [at for at, each in enumerate(classes) if each.name in bases and at not in found]
    return found


def _lasting_names(tree: ast.Module) -> Iterable[str]:
    """Those that no renaming of globals can remove: attributes, parameters and short strings."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute | ast.arg | ast.Constant):
            yield from _names_of(node)
        elif isinstance(node, ast.ClassDef):
            yield from _globals_of(node)
            if node.name.endswith("Error"):  # the crash log needs it
                yield node.name


def _can_be_a_global(name: str) -> bool:
    ordinary = name.isidentifier() and name[0] != "_" and not keyword.iskeyword(name)
    return ordinary and len(name) <= 10 and name != "const" and not hasattr(builtins, name)


def _globals_of(scope: ast.AST) -> list[str]:
    """The names that a module or a class binds."""
    names = []
    for node in ast.iter_child_nodes(scope):
        if isinstance(node, (*_DEFINITIONS, ast.alias)) or isinstance(
            getattr(node, "ctx", None), ast.Store
        ):
            names += _variables_of(node)
        if not isinstance(node, (*_DEFINITIONS, ast.Lambda, ast.comprehension)):
            names += _globals_of(node)
    return list(dict.fromkeys(names))


def _rename_globals(
    tree: ast.Module, change: Mapping[str, str], changes: Mapping[str, Mapping[str, str]]
) -> None:
    """A local of the same name changes too, which does no harm, as the new name is unused."""
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.ImportFrom | ast.Import):
            origin = changes.get(node.module or "", {}) if getattr(node, "level", 0) else {}  # type: ignore[union-attr]
            for alias in node.names:
                [local] = _variables_of(alias)
                alias.name = origin.get(alias.name, alias.name)
                alias.asname = change.get(local, alias.asname or local * (alias.name != local))
        elif isinstance(node, ast.Name) and node.id in change:
            node.id = change[node.id]
        elif isinstance(node, ast.ExceptHandler) and node.name and node.name in change:
            node.name = change[node.name]
        for field in ("body", "orelse", "finalbody"):
            if isinstance(body := getattr(node, field, None), list):
                body[:] = [new for old in body for new in _defined_nameless(old, change)]


def _defined_nameless(statement: ast.stmt, change: Mapping[str, str]) -> list[ast.stmt]:
    """Under its borrowed name, a function would mislead whoever reads a traceback."""
    if not (isinstance(statement, _DEFINITIONS) and statement.name in change):
        return [statement]
    binding = ast.parse(f"{change[statement.name]} = {_NAMELESS}").body
    statement.name = _NAMELESS
    return [statement, *binding]


def _variables_of(node: ast.AST) -> list[str]:
    if isinstance(node, ast.alias):
        return [node.asname or node.name]
    return [] if isinstance(node, ast.Attribute | ast.Constant | ast.keyword) else _names_of(node)


def _names_of(node: ast.AST) -> list[str]:
    name = getattr(node, _NAME_FIELDS.get(type(node), "name"), None)
    return [name] if isinstance(name, str) and name else []


def _rename(node: ast.AST, name: str) -> None:
    setattr(node, _NAME_FIELDS.get(type(node), "name"), name)
