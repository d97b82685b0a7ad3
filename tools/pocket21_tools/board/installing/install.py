"""Brings a board's copy of the firmware up to date, touching nothing else."""

import itertools
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from ...building.compiler import MAIN, PACKAGE
from ..port.files import PARTIAL, BoardFiles, Entry
from .frozen import REPLACES

MIP_MAIN = f"lib/{MAIN}"
CODE_FOLDERS = (PACKAGE, f"lib/{PACKAGE}")  # the second is where mip installs
CODE_SUFFIXES = (".py", ".mpy", ".pyc")
# Stands in for main.py meanwhile, so that a mix of two versions never runs on the saves.
UNFINISHED = b'print("Pocket21 is only partly installed. Run `pocket21 flash` again.")\n'
_EARLIER_MAINS = Path(__file__).with_name("earlier_mains")  # as flash and mip installed them


@dataclass
class Plan:
    send: dict[str, bytes]  # main.py comes last
    stale: list[str]
    keep_main_as: str | None

    @property
    def size(self) -> int:
        return sum(map(len, self.send.values()))


def starters(main: bytes) -> set[Entry]:
    """`main` and the main.py of each earlier release, also as a Windows checkout has them."""
    texts = main, *(path.read_text("utf-8").encode() for path in _EARLIER_MAINS.glob("*.txt"))
    return {Entry.of(text.replace(b"\n", end)) for text in texts for end in (b"\n", b"\r\n")}


def make_plan(board: BoardFiles, firmware: dict[str, bytes]) -> Plan:
    """Only looks. Raises UserError if the result would not fit."""
    if board.survey(MAIN) == {MAIN: Entry.of(UNFINISHED)}:
        board.connection.call("settle")  # the power may have gone in a rename
    found = board.survey(MAIN, MIP_MAIN, PARTIAL, *CODE_FOLDERS)
    main = firmware[MAIN]
    ours = starters(main) | {Entry.of(UNFINISHED), Entry.of(b"")}
    stale = [name for name in found if name not in firmware and _is_ours(name, found[name], ours)]
    send = {name: data for name, data in firmware.items() if found.get(name) != Entry.of(data)}
    if send or stale:
        send.pop(MAIN, None)
        send[MAIN] = main
        going = [found[name].size for name in (*stale, *send) if name in found and name != MAIN]
        board.require_space(map(len, send.values()), going)
    foreign = MAIN in found and found[MAIN] not in ours
    return Plan(send, stale, _name_for_copy(board, found[MAIN]) if foreign else None)


def carry_out(board: BoardFiles, plan: Plan, sent: Callable[[int], None] | None = None) -> None:
    if not plan.send:
        return
    if plan.keep_main_as:
        board.move(MAIN, plan.keep_main_as)
    board.write(MAIN, UNFINISHED)
    for name in plan.stale:
        board.remove(name)
    for folder in CODE_FOLDERS:
        board.remove_empty_folders(folder)
    modules = {name: data for name, data in plan.send.items() if name != MAIN}
    for name, data in modules.items():
        board.write(name, data, sent)
    board.verify(modules, PACKAGE)
    board.write(MAIN, plan.send[MAIN], sent)
    board.verify({MAIN: plan.send[MAIN]}, MAIN)


def _is_ours(name: str, entry: Entry, our_mains: set[Entry]) -> bool:
    if name == MIP_MAIN:
        return entry in our_mains
    return name in (PARTIAL, REPLACES) or name.endswith(CODE_SUFFIXES)


def _name_for_copy(board: BoardFiles, main: Entry) -> str:
    """The first name that is free, or that already holds this very file."""
    names = (f"main_before_pocket21{f'_{n}' if n > 1 else ''}.py" for n in itertools.count(1))
    return next(name for name in names if board.survey(name) in ({}, {name: main}))
