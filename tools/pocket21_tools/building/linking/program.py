"""All the modules that a program can reach, and which of them share a file."""

from collections.abc import Callable, Collection, Iterator, Mapping

from .meanings import Namespace
from .source import PACKAGE, Import, Source
from .spelling import uses_in

TWINS = ("_viper", "_plain")  # only one of a pair is ever loaded, so each stays a file
ON_DEMAND = "x_"  # how the name of an activity's file starts
Follows = Callable[[Source, Import], bool]


def _if_certain(_: Source, found: Import) -> bool:
    return found.certain


class Program:
    """A file is known by its head, the module that it is entered by.

    The main file has all that `main` surely imports. A module that is imported in a function or
    under a condition heads a file, as does one that two files need. Each of the `layers` heads one
    too, with all that its import is the first to run. So every module runs just when it would
    have run unlinked. The `entry` is for programs outside. Nothing imports it, and it heads a file.
    """

    def __init__(
        self,
        sources: Mapping[str, str],
        main: str,
        layers: Collection[str] = (),
        entry: str | None = None,
    ) -> None:
        self.main, self.entry = main, entry
        self._layers = layers
        self._layer_of: dict[str, str] = {}
        self._texts = sources
        self._keys = {key.removesuffix(".__init__"): key for key in sources}
        self._importing: list[str] = []
        self.namespaces: dict[str, Namespace] = {}  # each after all that it surely imports
        self.namespace(main)
        entered = {self.namespace(entry).source.name} if entry else set()
        waiting = list(self.namespaces)
        while waiting:
            source = self.namespaces[waiting.pop()].source
            known = set(self.namespaces)
            for found in source.imports:
                entered.update(() if found.certain else self.run_by(source, found))
            waiting += [module for module in self.namespaces if module not in known]
        self.uses = {space: uses_in(space) for space in self.namespaces.values()}
        self.head_of = {module: self._layer_of[module] for module in self.closure(main)}
        if PACKAGE in self.head_of:
            self.head_of[PACKAGE] = PACKAGE
        needed_by: dict[str, set[str]] = {}
        for module, namespace in reversed(self.namespaces.items()):
            if module not in self.head_of and namespace.has_code:
                heads = needed_by.get(module, set())
                shared = module in entered or module == PACKAGE or len(heads) != 1
                self.head_of[module] = module if shared else min(heads)
            for needed in self._needs(module) if module in self.head_of else ():
                needed_by.setdefault(needed, set()).add(self.head_of[module])

    def namespace(self, module: str) -> Namespace:
        if module not in self.namespaces:
            key = self._keys[module]
            source = Source(key, self._texts[key], self._keys)
            self._importing.append(module)
            layers = [each for each in self._importing if each in self._layers]
            self._layer_of[module] = layers[-1] if layers else self.main
            for found in source.imports:
                for needed in source.modules_run_by(found) if found.certain else ():
                    if needed in self._importing:
                        raise source.refusal(found.statement, f"{needed} imports it in a circle")
                    self.namespace(needed)
            self.namespaces[module] = Namespace(source, self.namespace)
            self._importing.pop()
            self._check_submodules(self.namespaces[module])
        return self.namespaces[module]

    def run_by(self, source: Source, found: Import) -> list[str]:
        """The modules with code that an import runs. The others are only ways to those."""
        modules = source.modules_run_by(found)
        return [
            coded
            for module in modules
            for coded in ([module] if self.namespace(module).has_code else self._needs(module))
        ]

    def file_of(self, head: str) -> str:
        """The name in the package's own folder.

        The flash is searched in alphabetical order, so all that power-on needs sorts first.
        """
        if head == PACKAGE:
            return "__init__"
        inner = head.removeprefix(f"{PACKAGE}.").replace(".", "_")
        if head in (self.main, self.entry):
            return inner
        return ("_" if head.endswith(TWINS) or head in self._layers else ON_DEMAND) + inner

    def closure(self, module: str, follows: Follows = _if_certain) -> list[str]:
        """The module and all that it imports, by those imports that `follows` picks."""
        found = [module]
        for each in found:
            found += [m for m in dict.fromkeys(self._needs(each, follows)) if m not in found]
        return found

    def _needs(self, module: str, follows: Follows = _if_certain) -> Iterator[str]:
        source = self.namespaces[module].source
        for found in source.imports:
            yield from self.run_by(source, found) if follows(source, found) else ()

    def _check_submodules(self, namespace: Namespace) -> None:
        """Importing a module also binds its name in its package."""
        source = namespace.source
        for mention in namespace.mentions:
            inner = f"{source.name}.{mention.name}"
            imports = [f for f in source.imports if (f.local, f.module) == (mention.name, inner)]
            bound_so = [f.statement for f in imports if f.member is None]
            if inner in self._keys and source.bindings.get(mention.name) != bound_so:
                raise source.refusal(mention.node, f"{mention.name} is also a module's name")
