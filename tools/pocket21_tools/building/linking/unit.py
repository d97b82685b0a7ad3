"""One linked file: the statements of its modules, in the order that they run."""

import ast
from collections.abc import Mapping

from .meanings import External, Module, Namespace, Value, Variable
from .program import Program
from .source import DEFINITIONS, PACKAGE, Import
from .spelling import RESERVED, Symbol, Use, identifiers_in, identifiers_of, spell
from .statements import Rewriter, loading, merged, number


class Unit:
    def __init__(self, program: Program, head: str, units: Mapping[str, "Unit"]) -> None:
        """`units` must have all the files by their heads before any of them is linked."""
        self.head = head
        self.file = program.file_of(head)
        self.spaces = [n for m, n in program.namespaces.items() if program.head_of.get(m) == head]
        self.runs = program.closure(head)  # the modules that have surely run once it is loaded
        self._program, self._units = program, units
        self._uses = {space: program.uses[space] for space in self.spaces}
        self.spelling = spell(self._uses)
        self._done: list[str] = []
        self._imported: set[Symbol | str] = set()
        self._first_from: dict[tuple[int, str | None], ast.ImportFrom] = {}
        self._rewriter = Rewriter()
        self._body: list[ast.stmt] = []
        self.tree = ast.Module([], [])
        self.exported: list[str] = []  # the names that code outside the linked files may import

    def link(self) -> None:
        program = self._program
        space = program.namespaces[self.head]
        if self.head == program.entry:
            self._body.append(loading(program.file_of(program.main)))
        self._add(space)
        if self.head in (PACKAGE, program.main, program.entry):
            self._export(space)
        self.tree.body = merged(self._body)
        ast.fix_missing_locations(self.tree)

    def _export(self, space: Namespace) -> None:
        """The module's own public names keep their spelling, and so does all that the entry has."""
        for name in sorted(space.source.surely_bound):
            value = space.values[name]
            wanted = space.owns(name) or self.head == self._program.entry
            if name.startswith("_") or not (wanted and isinstance(value, int | Variable)):
                continue
            self.exported.append(name)
            spelled = None if isinstance(value, int) else self.spelling.get(value)
            if spelled == name:
                continue
            if name in RESERVED or name in self.spelling.values():
                place = space.source.bindings[name][0]
                raise space.source.refusal(place, f"the name {name} has another meaning too")
            code = f"{name} = {spelled}" if spelled else self._binding(name, value)
            self._body += ast.parse(code).body

    def _binding(self, name: str, value: Value) -> str:
        """A statement that gives `name` the value."""
        match value:
            case Variable(module):
                unit = self._units[self._program.head_of[module]]
                origin = PACKAGE if unit.head == PACKAGE else f".{unit.file}"
                return f"from {origin} import {unit.spelling[value]} as {name}"
            case External(str(origin), member):
                return f"from {origin} import {member} as {name}"
            case External(None, module) | Module(module):
                return f"import {module} as {name}"
        return f"{name} = {value}"

    def _add(self, space: Namespace) -> None:
        source = space.source
        for use in self._uses[space]:
            self._respell(space, use)
        for statement in source.body:
            ours = [found for found in source.imports if found.top is statement]
            for found in ours:
                (self._import_surely if found.certain else self._import_perhaps)(space, found)
            if isinstance(statement, ast.Import | ast.ImportFrom):
                if not ours:
                    self._import_external(space, statement)
            elif not space.vanishes(statement):
                self._body += self._rewriter.visit(statement)
        self._done.append(source.name)

    def _respell(self, space: Namespace, use: Use) -> None:
        node, value = use.node, use.value
        space.check_viper(use.mention, value)
        context = getattr(node, "ctx", ast.Store())
        if not isinstance(value, Symbol):
            if isinstance(value, int) and isinstance(context, ast.Load):
                self._rewriter.expressions[node] = number(value)
            return
        name = self.spelling[value]
        if name in use.mention.hidden:
            raise space.source.refusal(node, f"the local {name} hides the {name} that is meant")
        if isinstance(node, ast.alias):
            node.asname = name
        elif isinstance(node, ast.ExceptHandler):
            node.name = name
        elif not isinstance(node, DEFINITIONS):
            self._rewriter.expressions[node] = ast.Name(name, context)
        elif name != node.name:
            # Defined under its own name first, which its __name__ and a traceback then show.
            self._rewriter.after[node] = ast.parse(f"{name} = {node.name}; del {node.name}").body

    def _import_surely(self, space: Namespace, found: Import) -> None:
        source = space.source
        for module in self._program.run_by(source, found):
            head = self._program.head_of[module]
            if head == self.head and module not in self._done:
                self._add(self._program.namespaces[module])
            elif head not in self._imported:
                self._imported.add(head)
                self._body += self._load(head)
        value = space.imported(found)
        if not space.owns(found.local):
            for use in self._uses[space]:
                if use.mention.name == found.local and isinstance(use.value, Symbol):
                    self._fetch(use.value)
            return
        if isinstance(value, Module):
            raise source.refusal(found.statement, f"{found.local} is not only a module")
        name = self.spelling[Variable(source.name, found.local)]
        if isinstance(value, Variable) and self._holds(value):
            self._body += ast.parse(f"{name} = {self.spelling[value]}").body
        else:
            self._body += ast.parse(self._binding(name, value)).body

    def _import_external(self, space: Namespace, statement: ast.Import | ast.ImportFrom) -> None:
        origin = getattr(statement, "module", None)
        for use in self._uses[space]:
            if use.mention.statement is not statement or not isinstance(use.node, ast.alias):
                continue
            if isinstance(use.value, External):
                self._fetch(use.value)
            else:
                names = [use.node]
                self._body.append(ast.ImportFrom(origin, names, 0) if origin else ast.Import(names))

    def _import_perhaps(self, space: Namespace, found: Import) -> None:
        """Stays an import, of the file that now holds the module."""
        modules = self._program.run_by(space.source, found)
        value = space.imported(found)
        if isinstance(value, Module):
            binds = self._members_as_locals(space, found)
        elif any(m.node in found.statement.names for m in space.mentions):
            binds = {self.spelling[Variable(space.source.name, found.local)]: value}
        else:
            binds = {found.local: value}
        new = self._rewriter.statements.setdefault(found.statement, [])
        new += [load for module in modules for load in self._load(self._program.head_of[module])]
        new += ast.parse("\n".join(self._binding(*bind) for bind in binds.items())).body

    def _members_as_locals(self, space: Namespace, found: Import) -> dict[str, Value]:
        """A function that imports a module may only read its members."""
        refusal = f"import the names that are needed from {found.module}"
        holders = space.source.holders_of(found.statement)
        if not (holders and isinstance(holders[-1], ast.FunctionDef)):
            raise space.source.refusal(found.statement, refusal)
        nodes = list(ast.walk(holders[-1]))[1:]
        reads: dict[ast.AST, ast.Attribute] = {
            node.value: node
            for node in nodes
            if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Load)
        }
        binds = {}
        for node in nodes:
            if found.local in identifiers_of(node) and node not in found.statement.names:
                if not (read := reads.get(node)):
                    raise space.source.refusal(node, refusal)
                name = f"{found.local}__{read.attr}"
                binds[name] = space.member(found.module, read.attr, read)
                if isinstance(binds[name], Module) or name in identifiers_in(self.spaces):
                    raise space.source.refusal(node, refusal)
                self._rewriter.expressions[read] = ast.Name(name, ast.Load())
        return binds

    def _fetch(self, symbol: Symbol) -> None:
        if symbol in self._imported or self._holds(symbol):
            return
        self._imported.add(symbol)
        [statement] = ast.parse(self._binding(self.spelling[symbol], symbol)).body
        if isinstance(statement, ast.ImportFrom):
            # Each import takes a search. Its origin has run, or waits until this file has.
            first = self._first_from.setdefault((statement.level, statement.module), statement)
            if first is not statement:
                first.names += statement.names
                return
        self._body.append(statement)

    def _holds(self, symbol: Symbol) -> bool:
        return isinstance(symbol, Variable) and self._program.head_of[symbol.module] == self.head

    def _load(self, head: str) -> list[ast.stmt]:
        there_already = head in (PACKAGE, self._program.main, self.head)
        return [] if there_already else [loading(self._program.file_of(head))]
