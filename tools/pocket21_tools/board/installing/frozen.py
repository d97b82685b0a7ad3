"""A board whose MicroPython has the game frozen in. firmware/frozen/ is the other side."""

from ...building.compiler import PACKAGE
from ..port.connection import BoardError, Connection

# Holds the version of the frozen game that the files were installed to replace.
REPLACES = f"{PACKAGE}/replaces-frozen.txt"
_CHOOSE = """
try:
    _files_run = __import__("pocket21_choice").choose()
except ImportError:
    _files_run = None
"""


def frozen_version(connection: Connection) -> str | None:
    """The version of the game that is frozen into the board's MicroPython, if one is."""
    connection.load("frozen.py")
    version: str | None = connection.call("frozen_version")
    return version


def prefer_running_copy(connection: Connection) -> bool | None:
    """Makes imports find the copy of the game that power-on starts. True if that is the files.

    None if the board's MicroPython makes no such choice.
    """
    connection.execute(_CHOOSE)
    files_run: bool | None = connection.evaluate("_files_run")
    return files_run


def running_version(connection: Connection) -> str | None:
    """The version of the game that imports find, if they find one."""
    try:
        return str(connection.evaluate("__import__('pocket21').VERSION"))
    except BoardError:
        return None


def wins_over_frozen(version: str) -> str:
    return (
        f"The installed files run instead of the frozen Pocket21 {version}. "
        f"`mpremote rm -r :{PACKAGE}` brings that back, and keeps the saves."
    )
