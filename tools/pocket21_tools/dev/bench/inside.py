"""Times a recording's keys on a real board, by a probe that runs there."""

from pathlib import Path

from pocket21.saving.store import FOLDER

from ...board.port.connection import Connection
from ...board.port.files import BoardFiles, Entry
from ...building.compiler import MAIN, PACKAGE, board_files
from ...errors import UserError
from .recording import Recording
from .responses import Response

SCRATCH = "pocket21-bench"  # the saves go here, and never to the player's folder


def script(name: str) -> str:
    """A program in on_board/, as text that runs beside the flashed firmware."""
    text = (Path(__file__).with_name("on_board") / f"{name}.py").read_text(encoding="utf-8")
    return f"import pocket21.start\n{text}"


def require_installed(board: Connection) -> None:
    wanted = {name: Entry.of(data) for name, data in board_files().items() if name != MAIN}
    if BoardFiles(board).survey(PACKAGE) != wanted:
        raise UserError(
            f"The board on {board.port} does not have this build of Pocket21. "
            "Run `pocket21 flash` first, or measure without the board by --emulator."
        )


def replay(board: Connection, recording: Recording, *patches: str) -> list[Response]:
    board.interrupt()  # a soft reset, for an empty heap
    files = BoardFiles(board)
    files.remove(SCRATCH)
    try:
        for name, data in recording.files.items():
            files.write(f"{SCRATCH}/{name}", data)
        for name in (*patches, "stopwatch"):
            board.execute(script(name))
        if not board.call("start", f"{SCRATCH}/{FOLDER}"):
            raise UserError("The board's display does not answer. Run `pocket21 doctor`.")
        timed = [(s, board.call("time_key", s.key, s.pause_ms)) for s in recording.strokes]
        board.execute("parts.stop()")
    finally:
        files.remove(SCRATCH)
    return [Response(stroke, us / 1000) for stroke, us in timed if stroke.picture]
