"""The emulated handheld, as a test or a benchmark holds it."""

import threading
from base64 import b64decode
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, Self

from pocket21.keys import HELP, LAYOUT, RESET
from pocket21.wiring import Wiring

from ..building.toolchain import pico_firmware
from ..hosts.virtual.panel import Panel
from . import images
from .process import NodeProcess
from .trace import Counts, FlashOperation, Press, Transfer

GROUND = -1
USB_MILLIVOLTS = 4700  # This is 5 V less the Pico's diode.
NS_PER_MS = 1_000_000
BOUNCE = (0, 0.15, 0.3, 0.6, 1)  # A contact flips at these shares of the bounce time.
PIXELS = b"\x40"  # This control byte comes before picture data.
STILL_MS = 1500  # A picture that stands this long is no frame of an animation, and has been seen.
SEEN_MS = 300  # This is enough for HELP and RESET, which no animation holds up.
PATIENCE_MS = 60_000  # Some screens never stop moving.


class EmulatedPico:
    """A Pico that has just been switched on, with MicroPython and perhaps `files`.

    Time passes only in run(), settle() and what calls them, so the same calls and seed give the
    same result. The exception is while a program such as mpremote is connected to `port`.
    `wiring` is how the parts are really connected, whatever the board's own settings say.
    """

    def __init__(
        self,
        files: Mapping[str, bytes] | None = None,
        *,
        wiring: Wiring | None = None,
        firmware: Path | None = None,
        seed: int = 21,
    ) -> None:
        self.wiring = wiring or Wiring()
        self.presses: list[Press] = []
        self.transfers: list[Transfer] = []
        self.flash_operations: list[FlashOperation] = []
        self.serial_output = bytearray()
        self._drawn_ms = -float(STILL_MS)
        self._lock = threading.Lock()
        rom, micropython = images.bootrom(), images.firmware_image(firmware or pico_firmware())
        self._node = NodeProcess()
        self._ask("create", bootrom=rom, seed=seed)
        self._ask("load", offset=0, data=micropython)
        self.attach_display()
        self.supply()
        self.replace_files(files or {})

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._node.close()

    # Time

    def run(self, ms: float) -> None:
        """run(0) only fetches what happened while a program was connected."""
        self._ask("run", limit=ms * NS_PER_MS)

    def settle(self, quiet_ms: float = 30, limit_ms: float = 20_000) -> None:
        """Runs until the bus, the flash, the keys and the core have been idle for `quiet_ms`."""
        limit = self.now_ms + limit_ms
        self._ask("run", limit=limit_ms * NS_PER_MS, quiet=quiet_ms * NS_PER_MS)
        if self.now_ms >= limit:
            raise TimeoutError(f"the board was still busy after {limit_ms} ms")

    def run_until(self, done: Callable[[], object], limit_ms: float = 5000) -> None:
        limit = self.now_ms + limit_ms
        while not done():
            if self.now_ms >= limit:
                raise TimeoutError(
                    f"gave up after {limit_ms} ms; serial: {self.serial_text[-600:]!r}"
                )
            self.run(5)

    # Keys

    def press(
        self, key: int, hold_ms: float = 40, bounce_ms: float = 2, after_ms: float = 0
    ) -> Press:
        """Schedules a press, now unless `after_ms` is given, and its release. No time passes."""
        changes = [
            (round((start + share * bounce_ms) * NS_PER_MS), *self._pins(key), (i + flip) % 2)
            for start, flip in ((after_ms, 1), (after_ms + hold_ms, 0))
            for i, share in enumerate(BOUNCE if bounce_ms else BOUNCE[:1])
        ]
        self._ask("contacts", changes=changes)
        closed_ms = self.now_ms + after_ms
        self.presses.append(Press(key, closed_ms, closed_ms + hold_ms))
        return self.presses[-1]

    def await_question(self, still_ms: float = STILL_MS) -> None:
        """Lets time pass until any key would count. Like a player, it goes by the panel alone."""
        self.run(0)
        limit = self.now_ms + PATIENCE_MS
        while (left := min(self._drawn_ms + still_ms, limit) - self.now_ms) >= 1:
            self.run(left)

    def tap(self, *keys: int, hasty: bool = False) -> None:
        """Presses each key once it would count, or at once if `hasty`. Then the board settles."""
        for key in keys:
            if not hasty:
                self.await_question(SEEN_MS if key in (HELP, RESET) else STILL_MS)
            self.press(key)
            self.settle()

    def hold(self, key: int) -> None:
        self.join(*self._pins(key))

    def join(self, pin: int, other: int = GROUND, closed: bool = True) -> None:
        """Shorts two pins, or a pin and ground."""
        self._ask("contacts", changes=[(0, pin, other, closed)])

    def _pins(self, key: int) -> tuple[int, int]:
        row, column = divmod(LAYOUT.index(key), 4)
        return self.wiring.rows[row], self.wiring.columns[column]

    # Display

    def attach_display(
        self,
        address: int | None = 0x3C,
        swapped: bool = False,
        fastest_khz: int = 1000,
        answers_reads: bool = True,
    ) -> None:
        """Plugs in a panel that has just got power. None unplugs it."""
        sda, scl = (self.wiring.sda, self.wiring.scl)[:: -1 if swapped else 1]
        sh1106 = self.wiring.display == "sh1106"
        habits = {"sh1106": sh1106, "fastest_khz": fastest_khz, "answers_reads": answers_reads}
        self._ask("display", address=address, sda=sda, scl=scl, **habits)
        self.panel = Panel(sh1106)

    # Power

    def supply(self, vsys_millivolts: int = USB_MILLIVOLTS, usb: bool = True) -> None:
        """VSYS and VBUS change at once. The serial port comes or goes at the next power-on."""
        self._ask("supply", vsys=vsys_millivolts, vbus=usb)

    def float_supply_pins(self) -> None:
        """Makes it a clone on which GP24 and GP29 are free. GP29 strays to what `supply` gives."""
        self._ask("supply", sensed=False)

    def wire_as_pico_w(self) -> None:
        """GP24 senses nothing, and GP29 reads VSYS only while GP25 is high. There is no radio."""
        self._ask("supply", wireless=True)

    def fit_cut_off(self) -> None:
        """Makes it revision C. After a cut, `power_cycle` slides the switch off and on."""
        self._ask("supply", cutOffPin=self.wiring.power_off)

    def plug_usb(self, host_delay_ms: float = 100) -> None:
        """Into a board that runs on batteries. A host waits a little before it speaks."""
        self.supply()
        self.run(host_delay_ms)
        self._ask("host")

    def power_off(self) -> None:
        """`panel` keeps the last picture that was shown."""
        self._ask("off")

    def power_cycle(self) -> None:
        self._ask("on")
        self.panel = Panel(self.panel.sh1106)

    def cut_power_at(self, operation: int, torn: bool = False, erase: bool = False) -> None:
        """Loses power at the Nth flash operation from now, or with `erase` at the Nth erase.

        That is just before it, or if `torn` in its midst. An `operation` of 0 calls it off.
        """
        self._ask("cut", operation=operation, torn=torn, erase=erase)

    # Flash and serial port

    def flash_image(self) -> bytes:
        self._ask("dump")
        return self._dump

    def load_flash(self, image: bytes, offset: int = 0) -> None:
        """Overwrites the flash, and power-cycles."""
        self._ask("load", offset=offset, data=image)
        self.power_cycle()

    def files(self) -> dict[str, bytes]:
        return images.unpack_files(self.flash_image())

    def replace_files(self, files: Mapping[str, bytes]) -> None:
        """Leaves exactly these files on the board, far quicker than mpremote, and power-cycles."""
        self.load_flash(images.pack_files(files), images.FILES_OFFSET)

    def type(self, data: bytes) -> None:
        self._ask("type", data=data)

    @property
    def serial_text(self) -> str:
        return self.serial_output.decode("utf-8", "replace")

    def _ask(self, command: str, **arguments: object) -> None:
        with self._lock:
            report = self._node.ask(command, **arguments)
            self.port = f"socket://127.0.0.1:{report['port']}"
            self.now_ms: float = report["now"] / NS_PER_MS
            self.powered: bool = report["powered"]
            self.counts = Counts(**report["counts"])
            self.rising_edges: list[int] = report["edges"]  # by GP number
            for kind, *details in report["events"]:
                self._record(kind, details)

    def _record(self, kind: str, details: list[Any]) -> None:
        if kind == "serial":
            self.serial_output += b64decode(details[0])
        elif kind == "dump":
            self._dump = b64decode(details[0])
        elif kind == "flash":
            start, end, *rest = details
            self.flash_operations.append(FlashOperation(start / NS_PER_MS, end / NS_PER_MS, *rest))
        else:
            start, end, address, acknowledged, text, read = details
            data = b64decode(text)
            self.transfers.append(
                Transfer(start / NS_PER_MS, end / NS_PER_MS, address, acknowledged, data, read)
            )
            if data.startswith(PIXELS):
                self._drawn_ms = end / NS_PER_MS
            if data:
                self.panel.write(data)
