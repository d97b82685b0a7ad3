"""A picture to print, 7 inches wide. Its places and sizes are in 1/300 of an inch."""

from collections.abc import Iterable
from pathlib import Path
from textwrap import wrap

from PIL import Image, ImageDraw, ImageFont

from ..errors import UserError

DPI = 300
WIDTH = 7 * DPI
MARGIN = 60
BANNER = 190
LINE = 40
PROSE_LETTERS = 150  # in a line
FELT, INK, GREY, GOLD = "#14493a", "#1c1c1c", "#5c5c5c", "#f6cf57"
SMOOTHING = 2  # drawn this much larger and shrunk, because Pillow's shapes have hard edges


class Sheet:
    def __init__(self, height: int) -> None:
        self.image = Image.new("RGB", (WIDTH * SMOOTHING, height * SMOOTHING), "white")
        self._draw = ImageDraw.Draw(self.image)

    def box(self, x: float, y: float, width: float, height: float, colour: str) -> None:
        corners = [SMOOTHING * edge for edge in (x, y, x + width, y + height)]
        self._draw.rounded_rectangle(corners, 7 * SMOOTHING, colour)

    def text(
        self, x: float, y: float, text: str, size: int, colour: str = INK, align: str = "l"
    ) -> float:
        """Centred on `y`. Returns the width."""
        font = ImageFont.load_default(size * SMOOTHING)
        baseline = x * SMOOTHING, (y + 0.36 * size) * SMOOTHING
        self._draw.text(baseline, text, colour, font, f"{align}s", stroke_width=size // 28)
        return font.getlength(text) / SMOOTHING

    def line(self, points: Iterable[tuple[float, float]], colour: str, width: int) -> None:
        scaled = [(SMOOTHING * x, SMOOTHING * y) for x, y in points]
        self._draw.line(scaled, colour, SMOOTHING * width, "curve")

    def area(self, points: Iterable[tuple[float, float]], colour: str) -> None:
        self._draw.polygon([(SMOOTHING * x, SMOOTHING * y) for x, y in points], colour)

    def banner(self, title: str, rules: str, aside: str = "") -> None:
        self.box(MARGIN / 2, MARGIN / 2, WIDTH - MARGIN, BANNER, FELT)
        self.text(MARGIN + 10, 88, title, 68, "white")
        self.text(WIDTH - MARGIN - 10, 88, "POCKET21", 44, GOLD, "r")
        self.text(WIDTH - MARGIN - 10, 168, aside, 44, "white", "r")
        # Many rules get smaller letters.
        for size in range(30, 10, -1):
            lines = wrap_list(rules, 3250 // size)
            if len(lines) * size <= 66:
                break
        for place, line in enumerate(lines):
            y = 170 + 1.27 * size * (place - (len(lines) - 1) / 2)
            self.text(MARGIN + 10, y, line, size, "#d5e8df")

    def prose(self, y: float, text: str) -> None:
        for place, line in enumerate(wrap(text, PROSE_LETTERS)):
            self.text(MARGIN, y + place * LINE, line, 27, GREY)

    def finished(self) -> Image.Image:
        return self.image.reduce(SMOOTHING)


def wrap_list(text: str, letters: int) -> list[str]:
    """Lines of so many letters at most, which break only after a comma."""
    unbroken = text.replace(" ", "_").replace(",_", ", ")
    return [line.replace("_", " ") for line in wrap(unbroken, letters, break_on_hyphens=False)]


def check_name(path: Path) -> None:
    """Before the work, so that none is lost."""
    if path.suffix.lower() not in (".png", ".pdf"):
        raise UserError(f"cannot save {path}: the name must end in .png or .pdf")
    if not path.parent.is_dir():
        raise UserError(f"cannot save {path}: there is no folder {path.parent}")


def save(picture: Image.Image, path: Path) -> None:
    dpi = DPI * picture.width // WIDTH
    picture.save(path, dpi=(dpi, dpi), quality=95, subsampling=0)
