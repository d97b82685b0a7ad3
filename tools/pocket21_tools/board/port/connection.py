"""A session with MicroPython on a board. It always ends by restarting main.py."""

import ast
import contextlib
import re
import socket
import struct
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from mpremote.transport import Transport, TransportError

from ...errors import UserError
from .models import how_to_install
from .ports import INSTALL_MICROPYTHON, find_port, why_closed
from .raw_repl import PROMPT, NoAnswerError, RawRepl

OLDEST = (1, 23)  # the first to load this mpy-cross's machine code
PROMPT_SECONDS = 10.0
ANSWER_SECONDS = 60.0
IDENTITY = "sys.implementation.name, tuple(sys.implementation.version[:3]), sys.platform"
MACHINE = "getattr(sys.implementation, '_machine', '')"
_SWITCH_OFF = "import os; os.rename('boot.py', 'boot.off')"
ENDLESS_BOOT = (
    "The board's boot.py did not end, so it was interrupted. The game cannot start until it ends, "
    "and after a power-on neither can the serial port. Before you unplug the board, switch the "
    f'file off: mpremote resume exec "{_SWITCH_OFF}"'
)
# The ways in which a line that went dead is reported.
BROKEN = (TransportError, OSError, struct.error)

_BLAME_BOOT = (
    "A timer or a thread that its boot.py starts can do that. To switch the file off, run "
    f"`mpremote repl`, press Ctrl-C, and type: {_SWITCH_OFF}"
)
_COPY_UF2 = "Hold BOOTSEL while you plug a Pico or Pico W in, and copy Pocket21's own UF2 to it"
_OTHER_BOARDS = 'For other boards, see "A command cannot get in" in docs/troubleshooting.md.'
_DONE = "\x06"  # printed after the code, so it shows that no exception ended it
# Other output can only lengthen an answer, so an answer of the stated length is whole.
_SAY = "print('\\x02', len({0}), {0}, '\\x03')"
_SAID = re.compile("\x02 ([0-9]+) (.*) \x03", re.DOTALL)
_PIECE = 128  # characters, few enough to pass the board's USB buffer in one go
_TRIES = 20


class BoardError(UserError):
    """Code on the board raised an exception."""

    def __init__(self, traceback: str) -> None:
        lines = traceback.strip().splitlines() or [""]
        errors = [line for line in lines if re.match(r"\w*Error\b", line)]
        self.cause = (errors or lines)[-1]  # other output may follow it
        if self.cause in ("OSError: 28", "OSError: [Errno 28] ENOSPC"):
            super().__init__("The board's flash is full. Remove files of yours with `mpremote rm`.")
        else:
            super().__init__(f"The board reported an error:\n{traceback.strip()}")


class Connection(Transport):  # type: ignore[misc]
    """It inherits mpremote's file calls, such as `fs_readfile`."""

    def __init__(self, port: str, repl: RawRepl) -> None:
        self.port = port
        self.version = ""
        self.boot_never_ends = False
        self._repl = repl

    def execute(self, code: str) -> str:
        """Runs code on the board, and returns all that the board printed meanwhile."""
        script = f"{code}\nprint({_DONE!r})".encode()
        heard = self._guarded(lambda: self._repl.exec_raw(script, ANSWER_SECONDS))
        output, error = (str(part, "utf-8", "replace") for part in heard)
        if _DONE not in output:
            raise BoardError(error) if error.strip() else self._disturbed("answers out of turn")
        return output.rpartition(_DONE)[0]

    def evaluate(self, expression: str) -> Any:
        """The expression runs once. An answer that other output broke into is read again."""
        text = self._hear(f"_answer = repr(({expression}))\n" + _SAY.format("_answer"))
        if text is None:
            text = ""
            while piece := self._piece(len(text)):
                text += piece
        return ast.literal_eval(text)

    exec, eval = execute, evaluate  # the names by which the file calls know them

    def _piece(self, start: int) -> str:
        for _ in range(_TRIES):
            piece = self._hear(_SAY.format(f"_answer[{start}:{start + _PIECE}]"))
            if piece is not None:
                return piece
        raise self._disturbed("prints so much that its answers cannot be read")

    def _hear(self, code: str) -> str | None:
        said = _SAID.search(self.execute(code))
        return said[2] if said and int(said[1]) == len(said[2]) else None

    def _disturbed(self, symptom: str) -> UserError:
        return UserError(f"The board on {self.port} {symptom}. {_BLAME_BOOT}")

    def call(self, function: str, *arguments: object) -> Any:
        return self.evaluate(f"{function}({', '.join(map(repr, arguments))})")

    def load(self, script: str) -> None:
        """Defines the functions of a file in on_board/."""
        text = (Path(__file__).parent / "on_board" / script).read_text(encoding="utf-8")
        self.execute(text)

    def _guarded(self, talk: Callable[[], Any]) -> Any:
        try:
            return talk()
        except NoAnswerError:
            raise self._disturbed(f"gave no answer within {ANSWER_SECONDS:.0f} seconds") from None
        except BROKEN:
            raise UserError(
                f"Lost the board on {self.port}. Check the cable and run this again; the saved "
                "games are safe. If it happens every time, look for a watchdog in boot.py."
            ) from None

    def interrupt(self) -> None:
        """Stops whatever runs, and resets MicroPython without starting main.py."""
        repl = self._repl
        if not self._guarded(lambda: repl.enter(2 * PROMPT_SECONDS) and repl.reset(PROMPT_SECONDS)):
            raise UserError(
                f"MicroPython does not answer on {self.port}. Unplug the board, plug it in again, "
                "and close other programs that use the port. If that does not help, its main.py "
                f"may ignore Ctrl-C, and a new MicroPython keeps that file. {_COPY_UF2}, which "
                f"starts in place of main.py and keeps every file. {_OTHER_BOARDS}"
            )
        self.boot_never_ends = not self._guarded(lambda: repl.answers(b"", PROMPT, PROMPT_SECONDS))
        if self.boot_never_ends and not self._guarded(lambda: repl.enter(PROMPT_SECONDS)):
            raise UserError(
                f"The boot.py of the board on {self.port} neither ends nor stops at Ctrl-C, and a "
                f"new MicroPython keeps that file. {_COPY_UF2}, which switches the file off after "
                f"half a minute and keeps the saves. {_OTHER_BOARDS}"
            )

    def identify(self) -> None:
        self.execute("import sys")
        name, version, platform = self.evaluate(IDENTITY)
        self.version = ".".join(map(str, version))
        if name != "micropython":
            raise UserError(f"The board runs {name}, not MicroPython. {INSTALL_MICROPYTHON}")
        if platform != "rp2":
            raise UserError(
                f"The board on {self.port} is not a Pico: its platform is {platform}. "
                "Plug in a Pico, or name its port with --port."
            )
        if version < OLDEST:
            raise UserError(
                f"The board's MicroPython {self.version} is too old: Pocket21 needs "
                f"{OLDEST[0]}.{OLDEST[1]} or later. Updating keeps the board's files. "
                + how_to_install(self.evaluate(MACHINE))
            )

    def restart(self) -> None:
        """A soft reset keeps the USB port in place, so another command can follow at once."""
        with contextlib.suppress(*BROKEN):
            self._repl.leave(PROMPT_SECONDS)


@contextlib.contextmanager
def connect(port: str | None) -> Iterator[Connection]:
    port = port or find_port()
    try:
        transport = RawRepl(port, ANSWER_SECONDS)
    except TransportError:
        raise UserError(why_closed(port)) from None
    except ValueError as error:
        raise UserError(f"{port} is not a serial port: {error}.") from None
    with contextlib.ExitStack() as ending:
        ending.callback(_close, transport)
        if line := getattr(transport.serial, "_socket", None):  # socket:// would stall 40 ms a call
            line.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        connection = Connection(port, transport)
        connection.interrupt()
        ending.callback(connection.restart)
        if connection.boot_never_ends:
            print(ENDLESS_BOOT, file=sys.stderr)
        connection.identify()
        yield connection


def _close(transport: RawRepl) -> None:
    try:
        transport.close()
    except OSError:  # unplugged: mpremote gave up before it came to closing
        transport.serial.close()
