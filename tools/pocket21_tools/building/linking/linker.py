"""Joins modules into a few files, as a C linker joins object files.

Every .mpy file has its own table of names, its own dictionary and its own walk through the file
system, and these cost more than a small module's code. Linking changes no logic: imports within a
file go, names that clash get a number, and integer constants are folded. What it cannot be sure
of, it refuses with the file and the line.
"""

import ast
from collections.abc import Collection, Mapping

from .order import check_order
from .program import TWINS, Program
from .source import PACKAGE
from .unit import Unit


def link(
    sources: Mapping[str, str], main: str, layers: Collection[str] = (), entry: str | None = None
) -> dict[str, Unit]:
    """The linked files by their heads. `sources` has each module's text by its dotted name."""
    program = Program(sources, main, layers, entry)
    check_order(program)
    units: dict[str, Unit] = {}
    for head in dict.fromkeys(program.head_of.values()):
        unit = Unit(program, head, units)
        for other in units.values():
            if other.file == unit.file:
                source = program.namespaces[head].source
                reason = f"its file would have the same name as {other.head}'s"
                raise source.refusal(source.body[0], reason)
        units[head] = unit
    for unit in units.values():
        unit.link()
    return units


def link_one(sources: Mapping[str, str], module: str) -> ast.Module:
    """`module`, with all that it imports, as one file. Only twins may stay apart."""
    units = link(sources, module)
    for space in units[module].spaces:
        for found in space.source.imports:
            apart = found.module in units and found.module not in (module, PACKAGE)
            if apart and not (found.certain or found.module.endswith(TWINS)):
                raise space.source.refusal(found.statement, "it needs a second file")
    return units[module].tree


def text_of(tree: ast.Module) -> str:
    for node in list(ast.walk(tree)):
        match node:
            case ast.Assign([ast.Tuple()], ast.Tuple([_, _, *_] as values)):
                # ast.unparse would add parentheses, and MicroPython then builds a real tuple.
                node.value = ast.Name(ast.unparse(ast.List(values, ast.Load()))[1:-1])
            case ast.alias(name, asname) if name == asname:
                node.asname = None
    return ast.unparse(tree) + "\n"
