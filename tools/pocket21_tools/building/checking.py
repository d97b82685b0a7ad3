"""Finds the typos that compile, and would only show on the board."""

import ast
import difflib
from collections.abc import Collection, Iterator, Mapping
from importlib.util import resolve_name
from pathlib import Path

from pyflakes import checker, messages

from ..errors import UserError
from .linking.source import as_it_runs, bound_names

Fault = tuple[int, str]  # a line and what is wrong there

_FATAL = (
    messages.UndefinedName,
    messages.UndefinedLocal,
    messages.PercentFormatInvalidFormat,
    messages.PercentFormatPositionalCountMismatch,
    messages.PercentFormatUnsupportedFormatCharacter,
)
_VIPER_NAMES = ("ptr8", "ptr16", "ptr32", "uint")
_FOREIGN = "?"  # a library of which nothing is known, so its objects may have any attribute
_NATIVE_ATTRIBUTES = {
    name
    for kind in (int, str, bytes, bytearray, list, dict, set, memoryview, OSError, type, property)
    for name in dir(kind)
}


def stock_names() -> dict[str, set[str]]:
    """What stock MicroPython's modules hold. The line `*` has the members of its classes."""
    text = Path(__file__).with_name("stock_names.txt").read_text("utf-8")
    entries = (entry.split(":") for entry in text.split("\n\n"))
    return {module.strip(): set(names.split()) for module, names in entries}


def check(sources: Mapping[str, str]) -> None:
    """Raises UserError with each fault's place. `sources` has the texts by their paths."""
    trees, faults = {}, []
    for path, text in sources.items():
        try:
            trees[path] = as_it_runs(text)
        except SyntaxError as error:
            faults.append(f"{path}:{error.lineno}: {error.msg}")
    if not faults:
        names = _Names(trees)
        for path, tree in trees.items():
            found = {*_flakes(path, tree), *names.faults_in(path)}
            faults += [f"{path}:{line}: {what}" for line, what in sorted(found)]
    if faults:
        listed = "".join(f"\n  {fault}" for fault in faults)
        raise UserError(f"The game's code has a mistake, so nothing was changed:{listed}")


def _flakes(path: str, tree: ast.Module) -> Iterator[Fault]:
    built_in = ("micropython", "const", *_VIPER_NAMES)  # the compiler knows these
    for message in checker.Checker(tree, path, built_in).messages:
        if isinstance(message, _FATAL):
            yield message.lineno, message.message % message.message_args


def _module_of(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _hint(name: str, known: Collection[str]) -> str:
    """Empty unless one of the known names is much like it."""
    alike = difflib.get_close_matches(name, known, 1, 0.75)
    return f" Did you mean '{alike[0]}'?" if alike else ""


class _Names:
    """Which names each module has, and which attributes any object has."""

    def __init__(self, trees: Mapping[str, ast.Module]) -> None:
        self._trees = trees
        self._members = stock_names()
        self._attributes = _NATIVE_ATTRIBUTES.union(*self._members.values())
        del self._members["*"]
        self._members |= {f"u{module}": names for module, names in self._members.items()}
        for path, tree in trees.items():
            self._members[_module_of(path)] = set(bound_names(tree))
            self._attributes.update(bound_names(tree), _attributes_made_in(tree))
        for package, _, member in (_module_of(path).rpartition(".") for path in trees):
            self._members.get(package, set()).add(member)

    def faults_in(self, path: str) -> Iterator[Fault]:
        yield from self._in_scope(self._trees[path], path.rpartition("/")[0].replace("/", "."), {})

    def _in_scope(self, scope: ast.AST, package: str, outer: Mapping[str, str]) -> Iterator[Fault]:
        """`outer` has the modules that the names of the scopes around it stand for."""
        nodes = list(_own_nodes(scope))
        own = {node.arg for node in nodes if isinstance(node, ast.arg)}
        own |= {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
        modules = dict(outer)
        for node in nodes:
            if isinstance(node, ast.Import | ast.ImportFrom):
                yield from self._in_import(node, package, modules)
        modules = {name: module for name, module in modules.items() if name not in own}
        for node in nodes:
            if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Load):
                yield from self._in_attribute(node, modules)
            elif isinstance(node, ast.FunctionDef | ast.Lambda):
                yield from self._in_scope(node, package, modules)

    def _in_import(
        self, node: ast.Import | ast.ImportFrom, package: str, modules: dict[str, str]
    ) -> Iterator[Fault]:
        for alias in node.names:
            module = meant = alias.name
            if isinstance(node, ast.ImportFrom):
                module = "." * node.level + (node.module or "")
                if node.level <= package.count(".") + bool(package):
                    module = resolve_name(module, package)
                meant = f"{module}.{alias.name}"
            if module not in self._members:
                # A maker's own library may be on the board, so only a near miss is sure.
                hint = _hint(module, self._members)
                if hint or module.startswith((".", f"{package.partition('.')[0]}.")):
                    yield alias.lineno, f"there is no module '{module}'.{hint}"
                modules[alias.asname or alias.name] = _FOREIGN
            elif meant in self._members:
                modules[alias.asname or alias.name] = meant
            elif alias.name != "*":
                yield from self._in_module(alias.lineno, module, alias.name)

    def _in_attribute(self, node: ast.Attribute, modules: Mapping[str, str]) -> Iterator[Fault]:
        owner, name = getattr(node.value, "id", ""), node.attr
        if modules.get(owner, _FOREIGN) != _FOREIGN:
            yield from self._in_module(node.lineno, modules[owner], name)
        elif name not in self._attributes and not name.startswith("__"):
            hint = "" if _FOREIGN in modules.values() else _hint(name, self._attributes)
            if hint or owner == "self":
                yield node.lineno, f"nothing has an attribute '{name}'.{hint}"

    def _in_module(self, line: int, module: str, name: str) -> Iterator[Fault]:
        members = self._members[module]
        if name not in members and not name.startswith("__"):
            yield line, f"{module} has no '{name}'.{_hint(name, members)}"


def _own_nodes(scope: ast.AST) -> Iterator[ast.AST]:
    """All within it, but not what is within its functions."""
    waiting = list(ast.iter_child_nodes(scope))
    while waiting:
        yield (node := waiting.pop())
        if not isinstance(node, ast.FunctionDef | ast.Lambda):
            waiting += ast.iter_child_nodes(node)


def _attributes_made_in(tree: ast.Module) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
            yield node.attr
        elif isinstance(node, ast.ClassDef):
            yield from (name for statement in node.body for name in bound_names(statement))
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield from node.value.split()  # setattr may get it
        elif isinstance(node, ast.keyword) and node.arg:
            yield node.arg
