"""Runs a small package of given texts, unlinked or linked, and tells what it printed."""

import contextlib
import importlib
import importlib.util
import io
import sys

from pocket21_tools.building.linking.linker import link, text_of
from pocket21_tools.building.linking.shrinker import shrink


def sources_of(modules):
    return {"pocket21.__init__": ""} | {f"pocket21.{name}": text for name, text in modules.items()}


def linked(modules, *layers, entry=None):
    units = link(sources_of(modules), "pocket21.main", [f"pocket21.{n}" for n in layers], entry)
    shrink(units["pocket21.main"].tree)
    return sources_of({unit.file: text_of(unit.tree) for unit in units.values()})


class Importer:
    def __init__(self, sources):
        self._sources = sources

    def find_spec(self, name, *_):
        is_package = f"{name}.__init__" in self._sources
        if is_package or name in self._sources:
            return importlib.util.spec_from_loader(name, self, is_package=is_package)
        return None

    def create_module(self, _):
        return None

    def exec_module(self, module):
        name = module.__spec__.name
        exec(self._sources.get(name) or self._sources.get(f"{name}.__init__", ""), vars(module))


def _take_out_the_package():
    names = [name for name in sys.modules if name.split(".")[0] in ("pocket21", "script")]
    return {name: sys.modules.pop(name) for name in names}


def outcome(sources, module="pocket21.main"):
    firmware = _take_out_the_package()
    sys.meta_path.insert(0, Importer(sources))
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        try:
            importlib.import_module(module)
        except Exception as error:
            print("NameError" if isinstance(error, NameError) else type(error).__name__)
    del sys.meta_path[0]
    _take_out_the_package()
    sys.modules.update(firmware)
    return printed.getvalue()
