"""The picture, and the words in it."""

from ..compat import NO_VIPER, const
from .glyphs import BOLD, CARD_SMALL, TEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .raster_plain import fill, letter, measure

    Word = str | tuple[str, ...]
else:
    try:
        from .raster_viper import fill, letter, measure
    except NO_VIPER:
        from .raster_plain import fill, letter, measure

__all__ = ("Canvas", "measure")

_BATTERY_X = const(118)
_UNSAVED_X = const(93)


class Canvas:
    """Two-colour panels change colour at row 16, so no glyph may lie across it.

    The battery and NO SAVE signs take the right of the two lines above it; see `room`.
    """

    def __init__(self) -> None:
        self.frame = bytearray(1024)
        self.battery_low = False
        self.unsaved = False
        self._words: list[list[Word]] = [[]] * 8
        self._said: list[Word] = []
        self.epoch = 0
        self.forget()

    def words(self) -> "list[str]":
        return ["".join(word) for page in self._words for word in page if word]

    def forget(self) -> None:
        """Have every region drawn again."""
        self._shown: list[object] = [None] * 8
        self.epoch = (self.epoch + 1) & 0xFFFF

    def region(self, y: int, height: int, content: object) -> bool:
        """Clear whole pages for drawing, unless they show `content` already."""
        first = y >> 3
        if content is not None and self._shown[first] == content:
            return False
        for page in range(first + 1, (y + height) >> 3):
            self._shown[page] = None
            self._words[page] = []
        self._shown[first] = content
        self._said = self._words[first] = []
        fill(self.frame, 0, y, 128, height, 0)
        if not y:
            if self.battery_low:
                self.stamp(_BATTERY_X, 0, "Z", CARD_SMALL)
                self.say("LOW BATTERY")
            if self.unsaved:
                self.write(_UNSAVED_X, 8, "NO SAVE")
        return True

    def room(self, y: int) -> int:
        """How much of the line at `y` the signs leave free."""
        if y < 8 and self.battery_low:
            return _BATTERY_X - 2
        return _UNSAVED_X - 2 if 8 <= y < 16 and self.unsaved else 128

    def content(self, y: int) -> "Any":
        """What the region at `y` was last told to show, or None."""
        return self._shown[y >> 3]

    def amend(self, y: int, words_kept: int, content: object = None) -> None:
        """Go on drawing in the region at `y`, without clearing it."""
        self._shown[y >> 3] = content
        self._said = self._words[y >> 3] = self._words[y >> 3][:words_kept]

    def clear(self) -> None:
        self.region(0, 64, None)

    def say(self, word: "Word") -> None:
        """Name something that was drawn as a picture. Parts are joined only if someone asks."""
        self._said.append(word)

    def stamp(self, x: int, y: int, glyphs: str, font: bytes, ink: int = 1) -> None:
        letter(self.frame, font, glyphs, x, y, ink)

    def write(self, x: int, y: int, text: str, font: bytes = TEXT, ink: int = 1) -> int:
        """Returns where the next word would start."""
        self._said.append(text)
        return letter(self.frame, font, text, x, y, ink) + 2

    def right(self, x: int, y: int, text: str, font: bytes = TEXT) -> int:
        """Returns where the text starts."""
        x -= measure(font, text)
        self.write(x, y, text, font)
        return x

    def centre(self, x: int, y: int, text: str, font: bytes = TEXT, ink: int = 1) -> None:
        self.write(x - (measure(font, text) >> 1), y, text, font, ink)

    def fill(self, x: int, y: int, width: int, height: int, ink: int = 1) -> None:
        fill(self.frame, x, y, width, height, ink)

    def plate(self, x: int, y: int, width: int, height: int) -> None:
        """A lit rectangle with round corners."""
        fill(self.frame, x + 1, y, width - 2, height, 1)
        fill(self.frame, x, y + 1, width, height - 2, 1)

    def outline(self, x: int, y: int, width: int, height: int) -> None:
        """The edge of a plate."""
        frame = self.frame
        fill(frame, x + 1, y, width - 2, 1, 1)
        fill(frame, x + 1, y + height - 1, width - 2, 1, 1)
        fill(frame, x, y + 1, 1, height - 2, 1)
        fill(frame, x + width - 1, y + 1, 1, height - 2, 1)

    def keys(self, x: int, y: int, *legend: str) -> int:
        """Keys, each followed by its meaning, which may be empty."""
        for index in range(0, len(legend), 2):
            x = self.write(x, y, legend[index], BOLD)
            if legend[index + 1]:
                x = self.write(x, y, legend[index + 1])
            x += 2
        return x
