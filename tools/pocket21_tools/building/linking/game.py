"""The game as the few files that `flash` installs."""

import ast
import re
from collections.abc import Mapping

from .linker import link, link_one, text_of
from .minifier import (
    borrow_global_names,
    number_parameters,
    pack_short_strings,
    share_private_attributes,
)
from .program import ON_DEMAND, TWINS
from .shrinker import shrink
from .source import PACKAGE

PROGRAM = f"{PACKAGE}.runtime"  # what start.py imports
ENTRY = f"{PACKAGE}.probe"  # what the tools import
# Each gets a file of its own: MicroPython hashes a name to one byte, so a namespace of more than
# about 250 names is slow to search.
LAYERS = (f"{PACKAGE}.app", f"{PACKAGE}.saving.saves")
_SEARCH = f"{PACKAGE}.strategy.coach.search"
# The search's machine code needs a gap of 3 KB. A used heap has few, which other code fills.
_MACHINE_CODE_FIRST = """
try:
    from . import _strategy_coach_loops_viper as _
except (ImportError, ValueError):
    pass
"""


def link_game(sources: Mapping[str, str]) -> dict[str, str]:
    """Their texts by their path on the board. `sources` has each module's by its dotted name."""
    units = link(sources, PROGRAM, LAYERS, ENTRY)
    trees = {unit.file: unit.tree for unit in units.values()}
    resident = [units[head].file for head in (PROGRAM, *LAYERS)]
    kept = {unit.file: unit.exported for unit in units.values()}
    twins = [file for file in trees if file.endswith(TWINS)]  # no_room.py imports them too
    kept |= {file: re.findall(r"\w+", text_of(trees[file])) for file in twins}
    number_parameters(trees)
    share_private_attributes(trees)
    borrow_global_names(trees, resident, kept)
    pack_short_strings(trees, resident, [file for file in trees if file.startswith(ON_DEMAND)])
    for file in resident:
        shrink(trees[file])
    for unit in units.values():
        if _SEARCH in unit.runs:
            unit.tree.body[:0] = ast.parse(_MACHINE_CODE_FIRST).body
    trees["__init__"].body += ast.parse("LINKED = True").body
    texts = {file: text_of(tree) for file, tree in trees.items()}
    texts |= {"start": sources[f"{PACKAGE}.start"], "no_room": _link_no_room(sources)}
    return {f"{PACKAGE}/{file}.py": text for file, text in texts.items()}


def _link_no_room(sources: Mapping[str, str]) -> str:
    """It runs when the game's files do not fit, so it gets its own copy of the display's driver.

    That copy uses the plain twins, because the viper ones import from those files.
    """
    plain = {name: text.replace("_viper import", "_plain import") for name, text in sources.items()}
    return text_of(link_one(plain, f"{PACKAGE}.no_room"))
