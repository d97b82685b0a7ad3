"""Whether the installed game has enough memory, by the firmware's own measure."""

from ..port.connection import BoardError, Connection
from .frozen import prefer_running_copy

WAY_OUT = (
    "A plain `pocket21 flash` needs less memory than --debug or the source, and the Pocket21 UF2 "
    "needs the least. Whatever boot.py loads counts too."
)
_OUT_OF_MEMORY = "The board has too little memory to load the game."


def measure_heap(connection: Connection) -> tuple[bool, str]:
    """Whether it fits, and a sentence that says how well.

    This resets MicroPython first, so that the tools' own code on the board does not count.
    """
    connection.interrupt()
    prefer_running_copy(connection)
    try:
        connection.execute("import sys\nfrom pocket21.start import load\nload()")
        if connection.evaluate("'pocket21.no_room' in sys.modules"):
            return False, _OUT_OF_MEMORY
        connection.execute("from pocket21.probe import missing_and_free")
        missing, free = connection.call("missing_and_free")
    except BoardError as error:
        if not error.cause.startswith("MemoryError"):
            raise
        return False, _OUT_OF_MEMORY
    if missing:
        return False, f"The game needs {missing // 1024 + 1} KB more memory than the board has."
    return True, f"{free // 1024} KB are free after power-on, which is enough."
