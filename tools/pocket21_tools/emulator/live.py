"""An emulated Pico that keeps its own time, for a person to use."""

import os
import secrets
import sys
from contextlib import suppress
from pathlib import Path

from pocket21.wiring import Wiring

from . import images
from .pico import EmulatedPico


class LivePico(EmulatedPico):
    """It has the standard handheld's SH1106. `repl_port` is the same serial line as `port`.

    `mpremote repl` can use a socket only on Windows, so elsewhere that is a pseudo-terminal.
    """

    def __init__(self, firmware: Path) -> None:
        standard = Wiring()
        standard.display = "sh1106"
        super().__init__(wiring=standard, firmware=firmware, seed=secrets.randbits(32))
        self.repl_port = self.port
        self._terminal_ends: list[int] = []
        if sys.platform != "win32":
            import tty

            near, far = self._terminal_ends = list(os.openpty())
            tty.setraw(far)  # Otherwise all that the board prints would come back as typing.
            os.set_blocking(near, False)
            self.repl_port = os.ttyname(far)

    def switch_on(self, flash_file: Path | None) -> None:
        """The file holds the board's littlefs volume, and follows every erase and write."""
        if flash_file:
            self._ask("keep", path=str(flash_file), offset=images.FILES_OFFSET)
            self.load_flash(flash_file.read_bytes(), images.FILES_OFFSET)
        self._ask("live")

    def catch_up(self) -> None:
        """Serves `panel` and `repl_port`, and drops the records, which would grow without end."""
        self.run(0)
        for near in self._terminal_ends[:1]:
            with suppress(BlockingIOError):
                self.type(os.read(near, 4096))
            with suppress(BlockingIOError):  # As on a real port, what nobody reads is lost.
                os.write(near, self.serial_output)
        for records in (self.presses, self.transfers, self.flash_operations, self.serial_output):
            records.clear()

    def close(self) -> None:
        super().close()
        while self._terminal_ends:
            os.close(self._terminal_ends.pop())
