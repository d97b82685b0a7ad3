"""MicroPython's raw REPL on a serial line that may carry other output too.

A timer or a thread that boot.py started can print between any two bytes of the protocol, which
mpremote takes for a fault. Here each step skips to the control byte that it expects, and gives up
at a deadline however much else arrives.
"""

import time

import serial

PROMPT = b"raw REPL; CTRL-B to exit\r\n"
_REBOOTED = b"soft reboot\r\n"
_MORE, _INTERRUPT, _END = b"\x01", b"\x03", b"\x04"
_POLL_SECONDS = 0.05


class NoAnswerError(Exception):
    """The deadline passed."""


class RawRepl:
    def __init__(self, line: serial.SerialBase) -> None:
        self._line = line
        line.timeout = _POLL_SECONDS

    def enter(self, seconds: float) -> bool:
        """Stops whatever runs. Ctrl-C is repeated, because a timer's callback may swallow it."""
        tries = 10
        return any(self.answers(b"\r\x03\r\x01", PROMPT, seconds / tries) for _ in range(tries))

    def reset(self, seconds: float) -> bool:
        """Begins a soft reset, which runs boot.py."""
        return self.answers(_END, _REBOOTED, seconds)

    def leave(self, seconds: float) -> None:
        """Resets from the ordinary prompt, so that main.py starts."""
        self.answers(_INTERRUPT, b">", 1)
        self.answers(b"\r\x02", b">>> ", seconds)
        self.reset(seconds)

    def answers(self, keys: bytes, ending: bytes, seconds: float) -> bool:
        self._line.write(keys)
        try:
            self._read_until(time.monotonic() + seconds, ending)
        except NoAnswerError:
            return False
        return True

    def run(self, code: bytes, seconds: float) -> tuple[bytes, bytes]:
        """Returns what was printed meanwhile, and the traceback if the code failed."""
        deadline = time.monotonic() + seconds
        self._paste(code, deadline)
        return self._read_until(deadline, _END)[:-1], self._read_until(deadline, _END)[:-1]

    def _paste(self, code: bytes, deadline: float) -> None:
        """The board names a size, and then asks for one piece of that size at a time."""
        self._line.write(b"\x05A\x01")
        self._read_until(deadline, b"R" + _MORE)
        size = int.from_bytes(self._read_until(deadline, _MORE)[-3:-1], "little")
        if not size:
            raise NoAnswerError
        for number, start in enumerate(range(0, len(code), size)):
            # The first two pieces need no asking. The board ends early if it cannot parse the code.
            if number > 1 and self._read_until(deadline, _MORE, _END).endswith(_END):
                self._line.write(_END)
                return
            self._line.write(code[start : start + size])
        self._line.write(_END)
        self._read_until(deadline, _END)

    def _read_until(self, deadline: float, *endings: bytes) -> bytes:
        heard = bytearray()
        while not heard.endswith(endings):
            if time.monotonic() > deadline:
                raise NoAnswerError
            heard += self._line.read(1)
        return bytes(heard)
