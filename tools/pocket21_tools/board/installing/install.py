"""Brings a board's copy of the firmware up to date, touching nothing else."""

import itertools
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from ...building.compiler import MAIN, MARK, PACKAGE, source_files
from ...errors import UserError
from ..port.files import PARTIAL, BoardFiles, Entry
from .frozen import REPLACES

MIP_MAIN = f"lib/{MAIN}"
CODE_FOLDERS = (PACKAGE, f"lib/{PACKAGE}")  # the second is where mip installs
CODE_SUFFIXES = (".py", ".mpy", ".pyc")
# Stands in for main.py meanwhile, so that a mix of two versions never runs on the saves.
UNFINISHED = b'print("Pocket21 is only partly installed. Run `pocket21 flash` again.")\n'
_EARLIER_MAINS = Path(__file__).with_name("earlier_mains")  # as flash and mip installed them
_IS_MARKED = f"""
def is_marked(name, size):
    with open(name, "rb") as file:
        file.seek(max(size - {len(MARK)}, 0))
        return file.read() == {MARK!r}
"""


@dataclass
class Plan:
    send: dict[str, bytes]  # main.py comes last
    stale: list[str]
    keep_main_as: str | None
    irreplaceable: list[str]  # of those that go or are overwritten

    @property
    def size(self) -> int:
        return sum(map(len, self.send.values()))


def starters(main: bytes) -> set[Entry]:
    """`main` and the main.py of each earlier release, also as Windows ends their lines."""
    texts = main, *(path.read_text("utf-8").encode() for path in _EARLIER_MAINS.glob("*.txt"))
    return {entry for text in texts for entry in _with_either_ending(text)}


def _with_either_ending(text: bytes) -> set[Entry]:
    return {Entry.of(text.replace(b"\n", end)) for end in (b"\n", b"\r\n")}


def make_plan(board: BoardFiles, firmware: dict[str, bytes]) -> Plan:
    """Only looks. Raises UserError if the result would not fit."""
    if board.survey(MAIN) == {MAIN: Entry.of(UNFINISHED)}:
        board.connection.call("settle")  # the power may have gone in a rename
    found = board.survey(MAIN, MIP_MAIN, PARTIAL, *CODE_FOLDERS)
    main = firmware[MAIN]
    ours = starters(main) | {Entry.of(UNFINISHED), Entry.of(b"")}
    stale = [name for name in found if name not in firmware and _is_ours(name, found[name], ours)]
    send = {name: data for name, data in firmware.items() if found.get(name) != Entry.of(data)}
    going = {name: found[name] for name in (*stale, *send) if name in found and name != MAIN}
    if len(send) > 1 or stale:
        send.pop(MAIN, None)
        send[MAIN] = main
    if send:
        board.require_space(map(len, send.values()), (entry.size for entry in going.values()))
    foreign = MAIN in found and found[MAIN] not in ours
    keep_main_as = _name_for_copy(board, found[MAIN]) if foreign else None
    return Plan(send, stale, keep_main_as, _irreplaceable(board, going))


def carry_out(board: BoardFiles, plan: Plan, sent: Callable[[int], None] | None = None) -> None:
    modules = {name: data for name, data in plan.send.items() if name != MAIN}
    if plan.keep_main_as:
        board.move(MAIN, plan.keep_main_as)
    if MAIN in plan.send:  # One module alone changes in one step, and needs no such guard.
        board.write(MAIN, UNFINISHED)
    for name in plan.stale:
        board.remove(name)
    for folder in CODE_FOLDERS if plan.stale else ():
        board.remove_empty_folders(folder)
    for name, data in modules.items():
        board.write(name, data, sent)
    try:
        board.verify(modules, *modules)
    except UserError:
        board.write(MAIN, UNFINISHED)
        raise
    if MAIN in plan.send:
        board.write(MAIN, plan.send[MAIN], sent)
        board.verify({MAIN: plan.send[MAIN]}, MAIN)


def _irreplaceable(board: BoardFiles, going: dict[str, Entry]) -> list[str]:
    """All but this checkout's source, what `flash` compiled, and what is only a by-product."""
    sources = source_files()
    board.connection.execute(_IS_MARKED)

    def can_be_put_back(name: str, entry: Entry) -> bool:
        if name in (MIP_MAIN, PARTIAL, REPLACES) or "/__pycache__/" in name:
            return True
        if name.endswith(".mpy"):
            return bool(board.connection.call("is_marked", name, entry.size))
        source = sources.get(name.removeprefix("lib/"))
        return source is not None and entry in _with_either_ending(source.encode())

    return [name for name, entry in going.items() if not can_be_put_back(name, entry)]


def _is_ours(name: str, entry: Entry, our_mains: set[Entry]) -> bool:
    if name == MIP_MAIN:
        return entry in our_mains
    return name in (PARTIAL, REPLACES) or name.endswith(CODE_SUFFIXES)


def _name_for_copy(board: BoardFiles, main: Entry) -> str:
    """The first name that is free, or that already holds this very file."""
    names = (f"main_before_pocket21{f'_{n}' if n > 1 else ''}.py" for n in itertools.count(1))
    return next(name for name in names if board.survey(name) in ({}, {name: main}))
