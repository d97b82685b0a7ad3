"""The heap's one owner: it forgets code, collects garbage, and knows when room has run out.

A forgotten module is emptied, so that a stray pointer to one of its functions keeps nothing else
in memory. So an activity keeps no state in its modules, and nothing that outlives it, such as the
saves, may hold its functions or its objects. On CPython none of this does anything.
"""

# mypy: disable-error-code="attr-defined"
import gc
import sys

from .compat import ON_MICROPYTHON, const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    Value = TypeVar("Value")

# What the hungriest activity needs free at power-on. Unlinked modules are larger, and source
# needs room for the compiler too.
_LINKED_ROOM = const(62_000)
_UNLINKED_ROOM = const(73_000)
# MicroPython keeps every name that it has ever loaded, and the linker leaves few. Unlinked, the
# room above holds the names of one large activity and of so many other modules.
_MOST_FORGOTTEN = const(12)
_ROOM_FOR_ALL_NAMES = const(150_000)  # which a Pico 2 has
_LEAST_GARBAGE = const(5000)  # less than this is not worth the 25 ms of a collection


class _Limits:
    in_use = 0  # bytes, after our last collection
    lull = 10_000  # the garbage that is worth collecting in a lull
    forgotten: "set[str] | None" = None  # modules, where their names can crowd the heap


_limits = _Limits()


class Marks:
    """For each screen with an activity open over it, the modules that were in memory before."""

    def __init__(self) -> None:
        self._marks: list[tuple[object, list[str]]] = []
        self.returned_to: object = None  # the screen whose activity is left, but still in memory

    def mark(self, screen: object) -> None:
        """Code is about to load over `screen`."""
        if not (self._marks and self._marks[-1][0] is screen):
            self._marks.append((screen, loaded()))

    def notice(self, screen: object) -> None:
        """`screen` is shown."""
        for at in range(len(self._marks)):
            if self._marks[at][0] is screen:
                del self._marks[at + 1 :]
                self.returned_to = screen
                break

    def forget(self) -> None:
        """Call it only where none of the left activity's code is running. The first mark stays."""
        if self.returned_to:
            self.returned_to = None
            forget((self._marks.pop() if len(self._marks) > 1 else self._marks[0])[1])


def loaded() -> "list[str]":
    """The names of the game's modules that are in memory."""
    return [name for name in sys.modules if name.startswith("pocket21.")]


def forget(keep: "list[str]") -> None:
    """Empties and drops the modules that were loaded since `loaded` returned `keep`."""
    for name in loaded() if ON_MICROPYTHON else ():
        if name not in keep:
            sys.modules.pop(name).__dict__.clear()
            if _limits.forgotten is not None:
                _limits.forgotten.add(name)
            package, member = name.rsplit(".", 1)
            if hasattr(sys.modules.get(package), member):
                delattr(sys.modules[package], member)


def briefly(use: "Callable[[], Value]") -> "Value":
    """`use` imports code and returns plain data. That code is forgotten again at once."""
    before = loaded()
    value = use()
    forget(before)
    return value


def collect() -> None:
    if ON_MICROPYTHON:
        gc.collect()
        _limits.in_use = gc.mem_alloc()


def collect_in_lull() -> None:
    """Collects while the player thinks, so that the next key is less likely to wait for it."""
    if ON_MICROPYTHON and gc.mem_alloc() - _limits.in_use > _limits.lull:
        collect()


def shortage() -> "tuple[int, str]":
    """Just after power-on: how many more bytes the game needs, if any, and the way out."""
    if not ON_MICROPYTHON:
        return 0, ""
    collect()
    room, way_out = _room()
    return max(room - gc.mem_free(), 0), way_out


def set_limits() -> None:
    """Just after `shortage`: garbage may not quite fill the room that no activity needs.

    Where it fills the heap, what survives it lies scattered and leaves only small gaps.
    """
    if ON_MICROPYTHON:
        free, room = gc.mem_free(), _room()[0]
        most_garbage = max(free - room - _LEAST_GARBAGE, _LEAST_GARBAGE)
        gc.threshold(most_garbage)
        _limits.lull = most_garbage * 3 // 4
        if room == _UNLINKED_ROOM and free < _ROOM_FOR_ALL_NAMES:
            _limits.forgotten = set()


def _room() -> "tuple[int, str]":
    package = sys.modules["pocket21"]
    if hasattr(package, "LINKED"):
        return _LINKED_ROOM, "Load less in boot.py, or use the UF2."
    if package.__path__.startswith(".frozen"):
        return _LINKED_ROOM, "Load less in boot.py."
    return _UNLINKED_ROOM, "Install it with plain pocket21 flash."


def crowded() -> bool:
    """Whether the next activity may not fit, until a restart frees the names of earlier ones."""
    return len(_limits.forgotten or ()) > _MOST_FORGOTTEN
