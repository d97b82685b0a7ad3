"""The real display driver and a virtual panel, with nothing else of the board."""

from pocket21.board.display import Display

from .panel import Panel


class VirtualDisplay:
    def __init__(self, sh1106: bool = False) -> None:
        self.panel = Panel(sh1106)
        self._sent = 0
        self._display = Display(self)  # type: ignore[arg-type]
        self._display.start(bytearray(1024))

    def show(self, frame: "bytes | bytearray") -> int:
        """Returns the bytes that it took on the bus, addresses included."""
        self._sent = 0
        self._display.show(bytearray(frame))
        return self._sent

    def writeto(self, address: int, data: bytes) -> int:
        """This and the next are the driver's bus."""
        self._sent += 1 + len(data)
        self.panel.write(bytes(data))
        return len(data)

    def readfrom_mem_into(self, address: int, control: int, into: bytearray) -> None:
        self.writeto(address, bytes([control]))
        into[:] = self.panel.read(len(into))
