"""The three display modules that the board takes. Millimetres, from their makers' drawings."""

from dataclasses import dataclass

from . import catalogue
from . import dimensions as d
from .catalogue import Item
from .dimensions import Point

_GLASS_ABOVE_PICTURE = 2.1


@dataclass(frozen=True)
class Display:
    inches: str
    item: Item
    hours: int  # Of play on three alkaline cells, rounded from docs/contributing/performance.md.
    size: tuple[float, float]
    header_below_top: float
    picture: tuple[float, float]
    picture_below_top: float
    glass: tuple[float, float]  # The largest sold in this size.

    @property
    def top(self) -> float:
        """Where its upper edge is on the board."""
        return d.DISPLAY_SOCKET[1] - self.header_below_top

    @property
    def bottom(self) -> float:
        return self.top + self.size[1]

    @property
    def centre(self) -> Point:
        return d.CENTRE_X, self.top + self.size[1] / 2

    @property
    def picture_centre(self) -> Point:
        return d.CENTRE_X, self.top + self.picture_below_top + self.picture[1] / 2

    @property
    def glass_centre(self) -> Point:
        glass_top = self.top + self.picture_below_top - _GLASS_ABOVE_PICTURE
        return d.CENTRE_X, glass_top + self.glass[1] / 2

    @property
    def cover(self) -> tuple[int, int]:
        """The optional clear sheet, in whole millimetres for cutting."""
        return round(self.picture[0] + 6), round(self.picture[1] + 6)

    def text_height(self, pixels: int) -> float:
        return pixels * self.picture[1] / 64


SMALL = Display(
    "0.96",
    catalogue.OLED,
    hours=95,
    size=(27.3, 27.8),
    header_below_top=1.44,
    picture=d.OLED_PICTURE,
    picture_below_top=6.37,
    glass=d.OLED_GLASS[:2],
)
STANDARD = Display(
    "1.3",
    catalogue.OLED_1_3,
    hours=76,
    size=(35.4, 33.5),
    header_below_top=2.0,
    picture=(29.42, 14.70),
    picture_below_top=7.35,
    glass=(34.5, 23.0),
)
LARGE = Display(
    "1.54",
    catalogue.OLED_1_54,
    hours=34,
    size=(42.4, 38.0),
    header_below_top=2.2,  # Drawings give 1.9 to 2.5; the cradle takes both.
    picture=(35.05, 17.52),
    picture_below_top=8.15,
    glass=(42.1, 27.3),
)
DISPLAYS = (SMALL, STANDARD, LARGE)
