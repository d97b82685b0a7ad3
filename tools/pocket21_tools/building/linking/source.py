"""One module as the linker reads it: what it binds, and what it imports."""

import ast
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from importlib.util import resolve_name
from typing import Any

from ...errors import UserError

PACKAGE = "pocket21"
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef


class LinkError(UserError):
    """The linker cannot be sure to keep what this code does."""


@dataclass(frozen=True)
class Import:
    """One name in a `from ... import` of the firmware's own modules."""

    statement: ast.ImportFrom
    local: str
    module: str
    member: str | None  # None where the module itself is imported
    top: ast.stmt  # the top-level statement that holds it
    in_function: bool

    @property
    def certain(self) -> bool:
        """Whether it runs whenever the importer does."""
        return self.statement is self.top


class Source:
    def __init__(self, name: str, text: str, modules: Collection[str]) -> None:
        """A package's `name` ends in `.__init__`; those in `modules` do not."""
        self.name = name.removesuffix(".__init__")
        self.file = name.replace(".", "/") + ".py"
        self._package = name.rpartition(".")[0]
        try:
            self.body = as_it_runs(text).body
        except SyntaxError as error:
            raise LinkError(f"{self.file}:{error.lineno} cannot be linked: {error.msg}.") from None
        self.bindings: dict[str, list[ast.stmt]] = {}
        for statement in self.body:
            for bound in bound_names(statement):
                self.bindings.setdefault(bound, []).append(statement)
        self.surely_bound = surely_bound(self.body)
        # Each node's top-level statement, noted now since linking rewrites the tree.
        self.nodes = {node: statement for statement in self.body for node in ast.walk(statement)}
        self.imports = [found for node in self.nodes for found in self._ours(node, modules)]

    def holders_of(self, statement: ast.stmt) -> list[Definition]:
        """The functions and classes around it, the outermost first."""
        definitions = (d for d in ast.walk(self.nodes[statement]) if isinstance(d, DEFINITIONS))
        return [node for node in definitions if statement in ast.walk(node)]

    def refusal(self, node: ast.AST, reason: str) -> LinkError:
        return LinkError(f"{self.file}:{getattr(node, 'lineno', 1)} cannot be linked: {reason}.")

    def modules_run_by(self, found: Import) -> list[str]:
        """The packages on the way, but for those that hold this module, and then the module."""
        parts = found.module.split(".")
        packages = (".".join(parts[:length]) for length in range(1, len(parts)))
        return [p for p in packages if not f"{self.name}.".startswith(f"{p}.")] + [found.module]

    def _ours(self, node: ast.AST, modules: Collection[str]) -> Iterator[Import]:
        if isinstance(node, ast.Import):
            for alias in node.names:
                if alias.name.split(".")[0] == PACKAGE or ("." in alias.name and not alias.asname):
                    raise self.refusal(node, f"write `import {alias.name}` with `from`")
        if not isinstance(node, ast.ImportFrom):
            return
        if node.names[0].name == "*":
            raise self.refusal(node, "`import *` hides which names it binds")
        origin = resolve_name("." * node.level + (node.module or ""), self._package)
        if origin.split(".")[0] != PACKAGE:
            return
        if origin not in modules:
            raise self.refusal(node, f"there is no module {origin}")
        top, holders = self.nodes[node], self.holders_of(node)
        in_function = any(not isinstance(holder, ast.ClassDef) for holder in holders)
        for alias in node.names:
            inner = f"{origin}.{alias.name}"
            module, member = (inner, None) if inner in modules else (origin, alias.name)
            yield Import(node, alias.asname or alias.name, module, member, top, in_function)


def bound_names(node: ast.AST) -> list[str]:
    """The names that a statement binds or deletes in its own scope, once for each place."""
    inner: Iterable[ast.AST] = ast.iter_child_nodes(node)
    own: list[str] = []
    match node:
        case ast.Name(name, ast.Store() | ast.Del()):
            own = [name]
        case ast.alias(name, asname):
            own = [asname or name]
        case ast.ExceptHandler(name=str(name)):
            own = [name]
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
            own, inner = [node.name], [part for part in inner if not isinstance(part, ast.stmt)]
        case ast.Lambda():
            inner = [node.args]
        case ast.comprehension():
            inner = [node.iter, *node.ifs]
    return own + [name for child in inner for name in bound_names(child)]


def surely_bound(body: list[ast.stmt]) -> set[str]:
    """The names that have a value after these statements, whichever way they ran."""
    names: set[str] = set()
    for statement in body:
        match statement:
            case ast.Assign(targets):
                names.update(name for target in targets for name in bound_names(target))
            case ast.Import() | ast.ImportFrom():
                names.update(bound_names(statement))
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
                names.add(statement.name)
            case ast.If():
                names |= surely_bound(statement.body) & surely_bound(statement.orelse)
            case ast.Try():
                handled = (surely_bound(handler.body) for handler in statement.handlers)
                names |= surely_bound(statement.body + statement.orelse).intersection(*handled)
        names -= _unbound_by(statement)
    return names


def _unbound_by(node: ast.AST) -> set[str]:
    if isinstance(node, ast.Delete):
        return set(bound_names(node))
    caught = {node.name} if isinstance(node, ast.ExceptHandler) and node.name else set()
    inner = () if isinstance(node, DEFINITIONS) else ast.iter_child_nodes(node)
    return caught.union(*map(_unbound_by, inner))


def as_it_runs(text: str) -> ast.Module:
    """Without what MicroPython ignores: annotations, docstrings and the type checker's code."""
    tree = ast.parse(text)
    return _AsItRuns(tree).visit_Module(tree)


class _AsItRuns(ast.NodeTransformer):
    def __init__(self, tree: ast.Module) -> None:
        flags = [node for node in tree.body if "TYPE_CHECKING" in bound_names(node)]
        self._flag_is_false = list(map(ast.unparse, flags)) == ["TYPE_CHECKING = False"]
        self._in_function = False

    def generic_visit(self, node: ast.AST) -> ast.AST:
        had_final = bool(getattr(node, "finalbody", None))
        super().generic_visit(node)
        for block in ("body", *["finalbody"] * had_final):
            if getattr(node, block, None) == [] and not isinstance(node, ast.Module):
                setattr(node, block, [ast.copy_location(ast.Pass(), node)])
        return node

    def visit_Module(self, node: ast.Module) -> ast.Module:
        self.generic_visit(node)
        names = (each for each in ast.walk(node) if isinstance(each, ast.Name))
        read = {name.id for name in names if isinstance(name.ctx, ast.Load)}
        unread = [[name] for name in {"TYPE_CHECKING", "__all__"} - read]
        node.body = [
            statement
            for statement in node.body
            if not (_assigns_a_literal(statement) and bound_names(statement) in unread)
        ]
        return node

    def visit_If(self, node: ast.If) -> Any:
        if (
            self._flag_is_false
            and not self._in_function
            and ast.unparse(node.test) == "TYPE_CHECKING"
        ):
            return self.generic_visit(ast.Module(node.orelse, [])).body  # type: ignore[attr-defined]
        return self.generic_visit(node)

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        if node.value:
            return ast.copy_location(ast.Assign([node.target], node.value), node)
        node.annotation = ast.copy_location(ast.Constant(None), node)
        return node if self._in_function else None  # in a function it makes the name a local

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        if "micropython.viper" not in map(ast.unparse, node.decorator_list):  # viper reads them
            node.returns = None
            for parameter in ast.walk(node.args):
                if isinstance(parameter, ast.arg):
                    parameter.annotation = None
        outer, self._in_function = self._in_function, True
        self.generic_visit(node)
        self._in_function = outer
        return node

    def visit_Assert(self, node: ast.Assert) -> ast.AST:
        """The compiler's option that drops line numbers would drop the assertion too."""
        name = ast.Name("AssertionError", ast.Load())
        fail = ast.Raise(ast.Call(name, [node.msg], []) if node.msg else name)
        check = ast.If(ast.UnaryOp(ast.Not(), node.test), [fail], [])
        return ast.fix_missing_locations(ast.copy_location(check, node))


def _assigns_a_literal(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Assign) and all(
        isinstance(node, ast.Constant | ast.List | ast.Tuple | ast.Load)
        for node in ast.walk(statement.value)
    )
