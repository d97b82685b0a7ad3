"""The protocol of the SSD1306 and its kin. Only what changed is sent.

Pixels go page by page, which all these controllers understand. So if one is taken for another,
the picture only shifts by two columns.
Every method lets the bus's OSError through, for `SteadyDisplay` to deal with.
"""

from ..compat import NO_VIPER, const

try:
    from .changes_viper import find_runs, gather
except NO_VIPER:
    from .changes_plain import find_runs, gather

TYPE_CHECKING = False
if TYPE_CHECKING:
    from machine import I2C

# Each transaction starts with one of these.
_COMMANDS = const(0x00)
_PIXELS = const(0x40)
_ONE_COLUMN = const(0xC0)  # Only one byte of pixels follows.

# Commands. The arguments of those in the first group follow them.
_ADDRESSING = const(0x20)
_COLUMN_RANGE = const(0x21)
_PAGE_RANGE = const(0x22)
_CONTRAST = const(0x81)
_CHARGE_PUMP = const(0x8D)
_LAST_ROW = const(0xA8)
_DC_DC = const(0xAD)
_ROW_OFFSET = const(0xD3)
_CLOCK = const(0xD5)
_PRECHARGE = const(0xD9)
_ROW_WIRING = const(0xDA)
_VCOMH = const(0xDB)
# These carry theirs in the low bits.
_COLUMN_LOW = const(0x00)
_COLUMN_HIGH = const(0x10)
_START_LINE = const(0x40)
_PAGE = const(0xB0)
# These have none.
_COLUMNS_FORWARD = const(0xA0)
_COLUMNS_REVERSED = const(0xA1)
_SHOW_MEMORY = const(0xA4)
_NOT_INVERTED = const(0xA6)
_DISPLAY_OFF = const(0xAE)
_DISPLAY_ON = const(0xAF)
_ROWS_FORWARD = const(0xC0)
_ROWS_REVERSED = const(0xC8)
_NO_OP = const(0xE3)

_PAGED = const(2)
_PUMP_ON = const(0x14)
_DC_DC_ON = const(0x8B)

# Two no-ops come first, to complete any command that a loose wire cut short.
OFF = bytes((_COMMANDS, _NO_OP, _NO_OP, _DISPLAY_OFF))
_ON = bytes((_COMMANDS, _DISPLAY_ON))
# The clock, the precharge and VCOMH stay as after a reset. Higher values are brighter, but the
# published currents, and so the battery's hours, would no longer hold.
_SETUP = bytes((
    _COMMANDS,
    _CLOCK, 0x80,
    _LAST_ROW, 63,
    _ROW_OFFSET, 0,
    _START_LINE,
    _ROW_WIRING, 0x12,  # Odd rows are on one side, and even rows on the other.
    _PRECHARGE, 0x22,
    _SHOW_MEMORY,
    _NOT_INVERTED,
))  # fmt: skip
# Another program may have left a window. An SH1106 mistakes its 127 for a start line.
_NO_WINDOW = bytes((_COLUMN_RANGE, 0, 127, _PAGE_RANGE, 0, 7, _ADDRESSING, _PAGED, _START_LINE))
_SSD1306_SETUP = bytes((_COMMANDS, _VCOMH, 0x20, _CHARGE_PUMP, _PUMP_ON)) + _NO_WINDOW
_SSD1309_SETUP = bytes((_COMMANDS, _VCOMH, 0x34)) + _NO_WINDOW
# An SH1106 takes the command for its converter only in the dark.
_SH1106_SETUP = bytes((_COMMANDS, _DISPLAY_OFF, _VCOMH, 0x35, _DC_DC, _DC_DC_ON))
_SH1106_MARGIN = const(2)  # Its memory has 132 columns, and the glass shows the middle ones.
_DARK = const(0x40)  # This is a bit of the status byte.

# It takes so many bytes on the bus to start somewhere else. A smaller gap is cheaper to send.
_MOVE_COST = const(7)
_MOST_RUNS = const(8 * 15)  # So many fit in eight pages, with that gap between them.
_EIO = const(5)


class Display:
    def __init__(self, bus: "I2C", address: int = 0x3C, controller: str = "auto") -> None:
        self.bus = bus
        self.address = address
        self.started = False
        self._controller = controller
        self._margin = 0
        self._shown = bytearray(1024)
        self._runs = bytearray(3 * _MOST_RUNS)
        self._place = bytearray(4)  # _COMMANDS comes first, and is 0.
        self._look = bytearray((_COMMANDS, _CONTRAST, 255, _COLUMNS_REVERSED, _ROWS_REVERSED))
        self._status = bytearray(1)
        self._packet = memoryview(bytearray(1 + 128 + _SH1106_MARGIN))  # Its end stays blank.
        self._packet[0] = _PIXELS

    def reads_back(self) -> bool:
        """True for an SH1106, which alone lets its memory be read. This spoils one column."""
        answer = bytearray(2)  # The first byte of a read is a dummy.
        for pattern in (0xA5, 0x5A):  # A module that gives a fixed byte cannot match both.
            self._move(0, 0)
            self._write(bytes((_ONE_COLUMN, pattern)))
            self._move(0, 0)
            try:
                self.bus.readfrom_mem_into(self.address, _ONE_COLUMN, answer)
            except OSError:
                return False
            if answer[1] != pattern:
                return False
        return True

    def start(self, frame: bytearray, contrast: int = 255, flipped: bool = False) -> None:
        """Sets up and redraws all, then lights the panel. One that is lit does not flicker."""
        self._write(_SETUP)
        name = self._controller
        if not self.started:
            is_sh1106 = self.reads_back() if name == "auto" else name == "sh1106"
            self._margin = _SH1106_MARGIN if is_sh1106 else 0
        if not self._margin:
            self._write(_SSD1309_SETUP if name == "ssd1309" else _SSD1306_SETUP)
        elif not self.started:  # One that lost power unnoticed has its converter on by itself.
            self._write(_SH1106_SETUP)
        self._look[3] = _COLUMNS_FORWARD if flipped else _COLUMNS_REVERSED
        self._look[4] = _ROWS_FORWARD if flipped else _ROWS_REVERSED
        self.set_contrast(contrast)
        for page in range(8):
            # It may be an SH1106 after all, so two more columns are wiped of their noise.
            self._send(frame, page, 0, 127, _SH1106_MARGIN - self._margin)
            if not self._margin:  # On an SSD1306 those two wrap round to the left.
                self._send(frame, page, 0, 1)
        self._write(_ON)
        self.started = True

    def set_contrast(self, contrast: int) -> None:
        self._look[2] = contrast or 1  # An SSD1315 goes black at 0.
        self._write(self._look)

    def says_dark(self) -> bool:
        """What the status byte says. Not every module tells the truth, or answers."""
        self.bus.readfrom_mem_into(self.address, _COMMANDS, self._status)
        return self._status[0] & _DARK != 0

    def show(self, frame: bytearray) -> None:
        runs = self._runs
        for at in range(0, find_runs(frame, self._shown, runs, _MOVE_COST), 3):
            self._send(frame, runs[at], runs[at + 1], runs[at + 2])

    def _send(self, frame: bytearray, page: int, left: int, right: int, blanks: int = 0) -> None:
        width = right - left + 1
        self._move(page, left + self._margin)
        gather(frame, self._shown, self._packet, page * 128 + left, width)
        self._write(self._packet[: 1 + width + blanks])

    def _move(self, page: int, column: int) -> None:
        place = self._place
        place[1] = _PAGE | page
        place[2] = _COLUMN_LOW | column & 15
        place[3] = _COLUMN_HIGH | column >> 4
        self._write(place)

    def _write(self, data: "bytes | bytearray | memoryview") -> None:
        # A NACK after the address does not raise: it only shortens the count.
        if self.bus.writeto(self.address, data) != len(data):
            raise OSError(_EIO)
