"""Examines a board through its serial port, part by part."""

from collections.abc import Iterator

from pocket21 import VERSION
from pocket21.saving.store import FOLDER

from ..backups import saved_data
from ..config import wiring_file
from ..installing.frozen import frozen_version, prefer_running_copy, running_version
from ..installing.heap import WAY_OUT, measure_heap
from ..port.connection import BoardError, Connection
from ..port.files import BoardFiles
from . import keypad, parts, storage
from .findings import Builder, Finding, good, note, problem


def examine(connection: Connection, builder: Builder | None) -> Iterator[Finding]:
    """Without a builder to look, listen and press, only what the pins can tell is checked."""
    board = BoardFiles(connection)
    yield good("MicroPython", f"{connection.version} on {connection.port}")
    frozen = frozen_version(connection)
    files_run = prefer_running_copy(connection)
    version = running_version(connection)
    yield storage.check_firmware(board, frozen, files_run, version)
    pins, mistakes = wiring_file.parse(wiring_file.read(board))
    yield storage.check_settings(mistakes)
    saves = board.read_all(FOLDER)
    yield from storage.check_saves(connection, saves)
    yield storage.check_crash_log(saves)
    key_map, _ = saved_data.mounting(saves)
    try:
        connection.load("probes.py")
        yield parts.check_power(connection)
        yield from parts.check_display(connection, pins, builder)
        yield parts.check_buzzer(connection, pins, builder)
        yield from keypad.check_keypad(connection, pins, key_map, builder)
    except BoardError as error:  # the game is missing, is another release, or does not fit
        full = error.cause.startswith("MemoryError")
        advice = WAY_OUT if full else "Run `pocket21 flash`, and then this again."
        absent = version != VERSION and error.cause.startswith(("ImportError", "AttributeError"))
        why = f"Those of {VERSION} are not on the board" if absent else f"They fail ({error.cause})"
        yield problem("Drivers", f"{why}, so the checks end here.", advice)
        return
    yield _check_memory(connection)


def _check_memory(connection: Connection) -> Finding:
    """This comes last, because it resets MicroPython."""
    try:
        fits, room = measure_heap(connection)
    except BoardError as error:  # as with an earlier release, which the firmware's check reports
        return note("Memory", f"It could not be measured ({error.cause}).")
    return good("Memory", room) if fits else problem("Memory", room, WAY_OUT)
