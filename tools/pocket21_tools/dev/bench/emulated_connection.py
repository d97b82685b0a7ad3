"""A `Connection` to the emulator in which time passes only on demand, so that a run repeats."""

from ...board.port.connection import BoardError, Connection
from ...emulator import EmulatedPico

RAW_PROMPT = b"raw REPL; CTRL-B to exit\r\n>"
PATIENCE_MS = 120_000


class EmulatedConnection(Connection):
    def __init__(self, pico: EmulatedPico) -> None:
        self._pico = pico
        self._say(b"\x01", RAW_PROMPT)

    def execute(self, code: str) -> str:
        reply = self._say(code.encode() + b"\x04", b"\x04>").decode("utf-8", "replace")
        output, error, _ = reply.removeprefix("OK").split("\x04")
        if error:
            raise BoardError(error)
        return output

    def _say(self, data: bytes, ending: bytes) -> bytes:
        pico = self._pico
        pico.serial_output.clear()
        pico.type(data)
        pico.run_until(lambda: pico.serial_output.endswith(ending), PATIENCE_MS)
        return bytes(pico.serial_output)
