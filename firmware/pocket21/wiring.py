"""Which part is on which pin: the reference wiring, and the file that overrides it."""

FILE = "pocket21.cfg"
BUS_KHZ = (400, 200, 100, 50)  # The data sheets allow no more than the first.


class Wiring:
    sda = 4
    scl = 5
    rows: "tuple[int, ...]" = (6, 7, 8, 9)
    columns: "tuple[int, ...]" = (10, 11, 12, 13)
    piezo: "int | None" = 15
    reset: "int | None" = None  # This goes to the display's RES pin.
    power_off: "int | None" = 22  # Revision C cuts its own supply by this pin.
    display = "auto"  # The driver then finds out whether it is an SH1106.
    rotation = 0
    bus_khz = 400  # Slower speeds are tried if the display fails at this one.
    light_sleep = "on"  # With "dark", it naps only while the display is off.
    battery = "vsys"  # With "none", GP29 is not taken to measure the supply.


def load(path: str = FILE) -> "tuple[Wiring, list[str]]":
    try:
        with open(path, "rb") as file:
            from .wiring_text import pieces_of, read

            return read(pieces_of(file), Wiring)
    except OSError:
        return Wiring(), []
