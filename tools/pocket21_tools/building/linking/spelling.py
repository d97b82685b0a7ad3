"""Chooses the names that the modules of one file go by in its single namespace."""

import ast
import builtins
import itertools
from dataclasses import dataclass

from .meanings import External, Module, Namespace, Value, Variable
from .scopes import Mention

Symbol = Variable | External
# Python itself would answer to these, or MicroPython's compiler.
RESERVED = {*dir(builtins), "__getattr__", "const"}


@dataclass(frozen=True)
class Use:
    mention: Mention
    node: ast.AST  # the mention's own, or all of `module.member`
    value: Value


def uses_in(space: Namespace) -> list[Use]:
    """Of the names that the module binds. An import of ours that is linked away is no use."""
    source = space.source
    members = {node.value: node for node in source.nodes if isinstance(node, ast.Attribute)}
    our_imports = {alias for found in source.imports for alias in found.statement.names}
    uses = []
    for mention in space.mentions:
        node: ast.AST = mention.node
        if mention.name not in space.values or (
            node in our_imports and not space.owns(mention.name)
        ):
            continue
        value = space.values[mention.name]
        while isinstance(value, Module):
            member = members.get(node) if isinstance(node, ast.expr) else None
            if not (member and isinstance(member.ctx, ast.Load)):
                raise source.refusal(node, f"only members of {value.name} can be read")
            node, value = member, space.member(value.name, member.attr, member)
        uses.append(Use(mention, node, value))
    return uses


def identifiers_in(spaces: list[Namespace]) -> set[str]:
    nodes = (node for space in spaces for node in space.source.nodes)
    return {name for node in nodes for name in identifiers_of(node)}


def identifiers_of(node: ast.AST) -> list[str]:
    fields = () if isinstance(node, ast.keyword) else ("id", "arg", "name", "asname")
    return [name for field in fields if (name := getattr(node, field, None))]


def spell(uses: dict[Namespace, list[Use]]) -> dict[Symbol, str]:
    """A name that is wanted twice gets a number each time."""
    wanted: dict[str, dict[Symbol, None]] = {}
    reserved = set(RESERVED)
    for space, its_uses in uses.items():
        reserved.update(m.name for m in space.mentions if m.name not in space.values)
        for use in its_uses:
            if isinstance(use.value, Symbol):
                wanted.setdefault(use.value.name, {})[use.value] = None
    taken = identifiers_in(list(uses)).union(wanted)
    spelling: dict[Symbol, str] = {}
    for name, symbols in wanted.items():
        numbered = (f"{name}_{n}" for n in itertools.count(1) if f"{name}_{n}" not in taken)
        for symbol in symbols:
            plain = name not in reserved and len(symbols) == 1
            spelling[symbol] = name if plain else next(numbered)
    return spelling
