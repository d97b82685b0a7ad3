"""A 128x64 OLED module: decodes what an SSD1306, SSD1315, SSD1309 or SH1106 is sent over I2C."""

# Commands that take arguments, and how many.
_SHARED = {0x81: 1, 0xA8: 1, 0xAD: 1, 0xD3: 1, 0xD5: 1, 0xD9: 1, 0xDA: 1, 0xDB: 1}
_SSD1306 = {0x20: 1, 0x21: 2, 0x22: 2, 0x26: 6, 0x27: 6, 0x29: 5, 0x2A: 5, 0x8D: 1, 0xA3: 2}
_HORIZONTAL, _VERTICAL, _PAGED = 0, 1, 2
_MIRRORED = bytes(sum((byte >> bit & 1) << (7 - bit) for bit in range(8)) for byte in range(256))
_NOISE = bytes((index * index * 37 + index) >> 3 & 255 for index in range(132 * 8))


class Panel:
    def __init__(self, sh1106: bool = False) -> None:
        self.sh1106 = sh1106
        self.ssd1315 = self.ssd1309 = False  # These are near twins of the SSD1306.
        self.upside_down = False
        self.misuses: list[str] = []  # These are commands that the data sheet rules out.
        self._width = 132 if sh1106 else 128
        self.reset()

    def reset(self) -> None:
        """As after power-up: dark, in page addressing, with noise in the memory."""
        self._memory = bytearray(_NOISE[: self._width * 8])
        self._command: list[int] = []
        self._control = 0
        self._awake = self._inverted = self._all_lit = False
        self._pump = self.sh1106
        self._columns_reversed = self._rows_reversed = False
        self._mode = _PAGED
        self._column = self._page = self._left = self._top = self._start_line = self._offset = 0
        self._right, self._bottom, self._rows = 127, 7, 64
        self.contrast = 0x7F
        self.vcomh = 0x35 if self.sh1106 else 0x34 if self.ssd1309 else 0x20
        self.precharge = 0x22

    @property
    def on(self) -> bool:
        powered = self._pump or self.ssd1309  # An SSD1309's module makes the high voltage.
        return self._awake and powered and not (self.ssd1315 and self.contrast == 0)

    def read(self, count: int) -> bytes:
        """The status byte. After a control byte for pixels, an SH1106 gives its memory instead."""
        if self.sh1106 and self._control & 0x40:
            start = self._page * self._width + self._column
            self._column += count - 1
            return b"\0" + bytes(self._memory[start : start + count - 1])  # A dummy comes first.
        return bytes([(0 if self._awake else 0x40) | (0x08 if self.sh1106 else 0x03)]) * count

    def write(self, data: bytes) -> None:
        """One transaction, without its address."""
        at = 0
        while at < len(data):
            control = self._control = data[at]
            end = at + 2 if control & 0x80 else len(data)  # One byte follows, or all the rest.
            take = self._store if control & 0x40 else self._decode
            for byte in data[at + 1 : end]:
                take(byte)
            at = end

    def frame(self) -> bytes:
        """The picture as seen, in page order."""
        if not self.on or self._all_lit:
            return bytes([255 if self.on else 0]) * 1024
        margin = (self._width - 128) // 2
        pages = [self._memory[page * self._width + margin :][:128] for page in range(8)]
        shift = (self._start_line + self._offset) % 64
        if shift or self._rows < 64 or self._inverted:
            self._distort(pages, shift)
        # The glass is mounted so that reversing both orders gives an upright picture.
        if self._rows_reversed == self.upside_down:
            pages = [bytearray(_MIRRORED[byte] for byte in page) for page in reversed(pages)]
        if (self.sh1106 and self._columns_reversed) == self.upside_down:
            pages = [bytearray(reversed(page)) for page in pages]
        return b"".join(bytes(page) for page in pages)

    def _distort(self, pages: "list[bytearray]", shift: int) -> None:
        for x in range(128):
            column = sum(pages[page][x] << 8 * page for page in range(8))
            column = (column | column << 64) >> shift
            column = (~column if self._inverted else column) & ((1 << self._rows) - 1)
            for page in range(8):
                pages[page][x] = column >> 8 * page & 255

    def _store(self, byte: int) -> None:
        column = self._column
        if column < self._width:
            # An SSD1306 applies the column order as it stores, an SH1106 as it shows.
            place = 127 - column if self._columns_reversed and not self.sh1106 else column
            self._memory[self._page * self._width + place] = byte
        if self._mode == _PAGED:
            self._column = column + 1 if self.sh1106 else (column + 1) % 128
            return
        last_column, last_page = column == self._right, self._page == self._bottom
        if self._mode == _HORIZONTAL or last_page:
            self._column = self._left if last_column else (column + 1) % 128
        if self._mode == _VERTICAL or last_column:
            self._page = self._top if last_page else (self._page + 1) % 8

    def _decode(self, byte: int) -> None:
        """A command's arguments may come in later transactions."""
        self._command.append(byte)
        code = self._command[0]
        arguments = _SHARED.get(code, 0 if self.sh1106 else _SSD1306.get(code, 0))
        if len(self._command) > arguments:
            command, self._command = self._command, []
            if arguments:
                self._configure(code, command[1], command[-1])
            else:
                self._switch(code)

    def _configure(self, code: int, first: int, last: int) -> None:
        if code == 0x20:
            self._mode = min(first & 3, _PAGED)
        elif code == 0x21:
            self._column = self._left = first & 127
            self._right = last & 127
        elif code == 0x22:
            self._page = self._top = first & 7
            self._bottom = last & 7
        elif code == 0x81:
            self.contrast = first
        elif code == 0xD9:
            self.precharge = first
        elif code == 0xDB:
            self.vcomh = first
        elif code == 0x8D and self.ssd1309:
            self.misuses.append("an SSD1309 has no charge pump")
        elif code == 0xAD and self.sh1106 and self._awake:
            self.misuses.append("an SH1106 switches its converter only in the dark")
        elif code == 0x8D:
            self._pump = bool(first & 4)
        elif code == 0xAD and self.sh1106:
            self._pump = bool(first & 1)
        elif code == 0xA8:
            self._rows = (first & 63) + 1
        elif code == 0xD3:
            self._offset = first & 63

    def _switch(self, code: int) -> None:
        paged = self._mode == _PAGED
        if code < 0x10 and paged:
            self._column = self._column & 0xF0 | code
        elif code < 0x20 and paged:
            self._column = self._column & 0x0F | (code & 15) << 4
        elif 0xB0 <= code <= 0xB7 and paged:
            self._page = code & 7
        elif 0x40 <= code <= 0x7F:
            self._start_line = code & 63
        elif code in (0xA0, 0xA1):
            self._columns_reversed = code == 0xA1
        elif code in (0xA4, 0xA5):
            self._all_lit = code == 0xA5
        elif code in (0xA6, 0xA7):
            self._inverted = code == 0xA7
        elif code in (0xAE, 0xAF):
            self._awake = code == 0xAF
        elif 0xC0 <= code <= 0xCF:
            self._rows_reversed = bool(code & 8)
