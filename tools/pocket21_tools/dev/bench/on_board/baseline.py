"""Turns the firmware into the baseline: every change redraws the screen and sends all of it."""

# mypy: ignore-errors
from pocket21.probe import App, Display

_draw, _start = App.draw, Display.start
_WHOLE_PANEL = [bytes((0x80, command)) for command in (0x21, 0, 127, 0x22, 0, 7)]


def draw_whole(app: App) -> bool:
    app.canvas.forget()
    return _draw(app)


def start_with_windows(display: Display, *arguments: object) -> None:
    _start(display, *arguments)
    display.bus.writeto(display.address, b"\x00\x20\x00")  # horizontal addressing


def send_whole(display: Display, frame: bytearray) -> None:
    """The 1,037 bytes that MicroPython's stock SSD1306 driver writes."""
    for command in _WHOLE_PANEL:
        display.bus.writeto(display.address, command)
    display.bus.writeto(display.address, b"\x40" + frame)


App.draw, Display.start, Display.show = draw_whole, start_with_windows, send_whole
