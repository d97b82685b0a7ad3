"""Refuses an import that may need a module before its place in the linked file is reached."""

import ast
from collections.abc import Iterator, Mapping

from .meanings import Module, Namespace, Variable
from .program import Program
from .source import PACKAGE, Import, Source


def check_order(program: Program) -> None:
    """Goes through each file in the order that it runs. The layers count as the main file."""
    resident = dict.fromkeys(set(program.closure(program.main)) - {PACKAGE}, program.main)
    head_of = program.head_of | resident
    done: set[str] = set()

    def run(source: Source) -> None:
        for found in sorted(source.imports, key=lambda each: source.body.index(each.top)):
            if not found.certain:
                _check(program, head_of, source, found, done)
                continue
            for module in program.run_by(source, found):
                if head_of[module] == head_of[source.name] and module not in done:
                    run(program.namespaces[module].source)
        done.add(source.name)

    for head in dict.fromkeys(head_of.values()):
        run(program.namespaces[head].source)


def _check(
    program: Program, head_of: Mapping[str, str], source: Source, found: Import, done: set[str]
) -> None:
    """`found` stands in a function or under a condition. `done` has run by then."""
    head = head_of[source.name]

    def follows(importer: Source, each: Import) -> bool:
        return each.certain or head_of.get(importer.name) != head  # those get their turn

    needed = [m for first in program.run_by(source, found) for m in program.closure(first, follows)]
    later = {module for module in needed if head_of[module] == head} - done
    if not later:
        return
    if not found.in_function or found.top in _may_run_before(program, head_of, head, later):
        raise source.refusal(found.statement, f"it may need {min(later)} before that has run")


def _may_run_before(
    program: Program, head_of: Mapping[str, str], head: str, later: set[str]
) -> set[ast.stmt]:
    """The top-level statements whose functions may be called while `later` have not run."""
    order = list(program.namespaces)
    waiting: list[tuple[Namespace, ast.stmt]] = []
    for module in program.closure(head, lambda _, found: not found.in_function):
        space = program.namespaces[module]
        body = space.source.body
        if head_of[module] == head and order.index(module) > max(map(order.index, later)):
            imports = (body.index(f.statement) for f in space.source.imports if f.certain)
            body = body[: max(imports, default=0)]
        waiting += [(space, statement) for statement in body if _calls_or_stores(statement)]
    reached: set[ast.stmt] = set()
    while waiting:
        space, statement = waiting.pop()
        if statement not in reached:
            reached.add(statement)
            waiting += _statements_behind(program, space, statement)
    return reached


def _calls_or_stores(node: ast.AST) -> bool:
    """As it is defined. An object that is stored in another may be called through that."""
    context = getattr(node, "ctx", None)
    stores = isinstance(node, ast.Attribute | ast.Subscript) and isinstance(context, ast.Store)
    if stores or isinstance(node, ast.Call | ast.AugAssign) or _decorators(node):
        return True
    is_function = isinstance(node, ast.FunctionDef | ast.Lambda)
    parts = [node.args] if is_function else ast.iter_child_nodes(node)  # type: ignore[attr-defined]
    return any(map(_calls_or_stores, parts))


def _decorators(node: ast.AST) -> set[str]:
    plain = {"property", "staticmethod", "classmethod"}
    names = map(ast.unparse, getattr(node, "decorator_list", []))
    return {name for name in names if name not in plain and not name.endswith(".setter")}


def _statements_behind(
    program: Program, space: Namespace, statement: ast.stmt
) -> Iterator[tuple[Namespace, ast.stmt]]:
    """Those that bind a name which this one reads or imports."""
    values = [use.value for use in program.uses[space] if use.mention.statement is statement]
    values += [space.imported(f) for f in space.source.imports if f.top is statement]
    for value in values:
        if isinstance(value, Variable):
            owner = program.namespaces[value.module]
            yield from ((owner, each) for each in owner.source.bindings[value.name])
        elif isinstance(value, Module):
            owner = program.namespaces[value.name]
            yield from ((owner, each) for each in owner.source.body)
