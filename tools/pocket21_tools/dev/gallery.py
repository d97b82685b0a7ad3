"""The manual's pictures, drawn by the real firmware."""

from PIL import Image, ImageOps

from ..pictures import HEIGHT, WIDTH, frame_image
from .scenes.everything import SCENES
from .scenes.scene import Scene

GLASS, LIT, PAPER = (6, 9, 16), (205, 238, 255), (38, 42, 52)
SCALE, BEZEL, GAP = 3, 12, 8

SHEETS = {
    "gallery": (
        "select vegas-dealer-busts casino-choices coach vegas-second-bet others"
        " drill-stand true-count statistics-graph"
    ),
    "table": (
        "vegas-second-bet vegas-double vegas-five-cards casino-first-bet casino-choices"
        " casino-insured-tie others duo-eight-hands receipt"
    ),
    "help": "coach coach-why help-between-rounds",
    "lesson": "lesson-01 lesson-02 help-1",
    "trainer": "trainer-under-way drill-stand card-soft true-count exam-count exam-failed",
}

# The animation: a key, or how many milliseconds to watch.
DEMO = Scene("", "8S 6H 8D 3C TD KH TC 9S")
DEMO_SCRIPT: tuple[str | int, ...] = (
    *(1200, "2", 700, "1", 700, "5", 250, "0", 500, "ENTER", 2000, "HELP", 2400, "CLEAR", 600),
    *("2", 1300, "1", 1900, "NO", 4200),
)


def on_glass(frame: bytes) -> Image.Image:
    pixels = frame_image(frame).convert("L")
    pixels = pixels.resize((WIDTH * SCALE, HEIGHT * SCALE), Image.Resampling.NEAREST)
    return ImageOps.expand(ImageOps.colorize(pixels, GLASS, LIT), BEZEL, GLASS)


def sheet(names: str) -> Image.Image:
    """Three screens to a row."""
    screens = [on_glass(SCENES[name].stage().frame()) for name in names.split()]
    width, height = screens[0].width + GAP, screens[0].height + GAP
    image = Image.new("RGB", (3 * width + GAP, len(screens) // 3 * height + GAP), PAPER)
    for index, screen in enumerate(screens):
        image.paste(screen, (GAP + index % 3 * width, GAP + index // 3 * height))
    return image


def demo() -> list[tuple[Image.Image, int]]:
    """Each picture, and for how many milliseconds it stands."""
    handheld = DEMO.stage()
    frames: list[tuple[bytes, int]] = []
    for step in DEMO_SCRIPT:
        if isinstance(step, str):
            handheld.press(step)
            continue
        for _ in range(step // 20):
            frame = handheld.frame()
            shown_ms = frames.pop()[1] if frames and frames[-1][0] == frame else 0
            frames.append((frame, shown_ms + 20))
            handheld.press("WAIT=0.02")
    return [(on_glass(frame), ms) for frame, ms in frames]
