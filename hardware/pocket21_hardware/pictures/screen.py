"""What the display shows in the pictures: a frame that the firmware itself draws."""

from PIL import Image, ImageOps

from pocket21_tools.dev.scenes.everything import SCENES
from pocket21_tools.pictures import frame_image

from ..case.components import GLASS

SCENE = "casino-choices"
LIT = "#e6f6ff"


def screen() -> Image.Image:
    """One image pixel for each display pixel."""
    return ImageOps.colorize(frame_image(SCENES[SCENE].stage().frame()).convert("L"), GLASS, LIT)
