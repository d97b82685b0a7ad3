"""mpremote's raw REPL, on a serial line that may carry other output too.

A timer or a thread that boot.py started can print between any two bytes of the protocol. mpremote
takes that for a fault while it sends code, and waits for as long as such output goes on. So those
two steps are replaced here.
"""

import time

import serial
from mpremote.transport import TransportError
from mpremote.transport_serial import SerialTransport

PROMPT = b"raw REPL; CTRL-B to exit\r\n"
_REBOOTED = b"soft reboot\r\n"
_MORE, _INTERRUPT, _END = b"\x01", b"\x03", b"\x04"
_POLL_SECONDS = 0.05
_TRIES = 6
# However many Ctrl-Cs a USB packet holds, they interrupt once. This is eight packets, which is few
# enough for the computer's buffer to hold the prompts that come back.
_VOLLEY = _INTERRUPT * 64 * 8
_VOLLEYS = 10  # in each try


class NoAnswerError(TransportError):  # type: ignore[misc]
    """The deadline passed."""


class RawRepl(SerialTransport):  # type: ignore[misc]
    def __init__(self, port: str, answer_seconds: float) -> None:
        super().__init__(port, timeout=_POLL_SECONDS)
        self._answer_seconds = self.serial.write_timeout = answer_seconds

    def enter(self, seconds: float) -> bool:
        """Stops whatever runs. It asks politely first, so that a program can tidy up."""
        self.serial.write_timeout = seconds / _TRIES
        try:
            return any(self._enters(seconds / _TRIES, insist=turn > 0) for turn in range(_TRIES))
        finally:
            self.serial.write_timeout = self._answer_seconds

    def _enters(self, seconds: float, insist: bool) -> bool:
        try:
            # A loop with a bare `except:` ends only if a Ctrl-C comes while it handles the last.
            for _ in range(_VOLLEYS * insist):
                if self.answers(_VOLLEY, b">>> ", seconds / 2 / _VOLLEYS):
                    break
            self.enter_raw_repl(soft_reset=False, timeout_overall=seconds)
        except NoAnswerError:
            return False
        except serial.SerialTimeoutException:  # the program takes Ctrl-C as input, and reads none
            self.serial.reset_output_buffer()
            return False
        return True

    def reset(self, seconds: float) -> bool:
        """Begins a soft reset, which runs boot.py."""
        return self.answers(_END, _REBOOTED, seconds)

    def leave(self, seconds: float) -> None:
        """Resets from the ordinary prompt, so that main.py starts."""
        self.answers(_INTERRUPT, b">", 1)
        self.exit_raw_repl()
        self.answers(b"", b">>> ", seconds)
        self.reset(seconds)

    def answers(self, keys: bytes, ending: bytes, seconds: float) -> bool:
        self.serial.write(keys)
        try:
            self.read_until(1, ending, seconds)
        except NoAnswerError:
            return False
        return True

    def exec_raw_no_follow(self, command: bytes) -> None:
        """The board names a size, and then asks for one piece of that size at a time."""

        def skip_to(*endings: bytes) -> bytes:
            return self.read_until(1, endings, self._answer_seconds)

        self.serial.write(b"\x05A\x01")
        skip_to(b"R" + _MORE)
        size = int.from_bytes(skip_to(_MORE)[-3:-1], "little")
        if not size:
            raise NoAnswerError
        for number, start in enumerate(range(0, len(command), size)):
            # The first two pieces need no asking. The board ends early if it cannot parse the code.
            if number > 1 and skip_to(_MORE, _END).endswith(_END):
                self.serial.write(_END)
                return
            self.serial.write(command[start : start + size])
        self.serial.write(_END)
        skip_to(_END)

    def read_until(
        self,
        _fewest: int,
        ending: bytes | tuple[bytes, ...],
        timeout: float = 10,
        data_consumer: None = None,
        timeout_overall: float | None = None,
    ) -> bytes:
        """Gives up at its deadline, however much else arrives."""
        deadline = time.monotonic() + (timeout_overall or timeout)
        heard = bytearray()
        while not heard.endswith(ending):
            if time.monotonic() > deadline:
                raise NoAnswerError
            heard += self.serial.read(1)
        return bytes(heard)
