import random

import pytest

from pocket21 import wiring
from pocket21.wiring import Wiring
from pocket21.wiring_text import decode

from .helpers import parse

NAMES = ("sda", "scl", "rows", "columns", "piezo", "display", "rotation")
NAMES += ("reset", "light_sleep", "battery", "bus_khz", "power_off")
FILE = """\
# Büro 上
sda = 2
scl = 3
rows = 16, 17, 18, 19   # top first

columns = 20, 21, 22, 26
piezo = none
display = sh1106
rotation = 180
reset = 14
light_sleep = off
battery = none
bus_khz = 100
power_off = 27
"""
VALUES = [2, 3, (16, 17, 18, 19), (20, 21, 22, 26), None, "sh1106", 180, 14, "off", "none"]
VALUES += [100, 27]


def values(pins):
    return [getattr(pins, name) for name in NAMES]


def test_no_file_is_the_reference_wiring(tmp_path):
    pins, problems = wiring.load(str(tmp_path / "absent"))
    assert values(pins)[:7] == [4, 5, (6, 7, 8, 9), (10, 11, 12, 13), 15, "auto", 0]
    assert values(pins)[7:] == [None, "on", "vsys", 400, 22]
    assert problems == []


@pytest.mark.parametrize(
    "data",
    [
        FILE.encode(),
        FILE.encode("utf-8-sig"),
        FILE.encode("cp1252", "replace"),
        FILE.encode("utf-16"),
        FILE.encode("utf-16-le"),
        FILE.encode("utf-16-be"),
        ("\ufeff" + FILE).encode("utf-16-be"),
        FILE.replace("\n", "\r\n").encode(),
        FILE.replace("\n", "\r").encode(),
        FILE.upper().encode(),
        FILE.replace(" = 2", "=GP2").replace("17", "gpio17").encode(),
        FILE.replace(" = ", ":\t").replace(",", "").replace("#", ";").encode(),
        FILE.replace(" ", "\xa0").replace("sh1106", "“sh1106”").encode(),
        FILE.replace("16,", "[16,").replace("19", "19]").rstrip().encode(),
    ],
)
def test_the_file_is_read_as_people_save_it(tmp_path, data):
    (tmp_path / "file").write_bytes(data)
    pins, problems = wiring.load(str(tmp_path / "file"))
    assert (values(pins), problems) == (VALUES, [])


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("colums = 1 2 3 4", "unknown name colums"),
        ("rows = 6 7 8", "rows takes 4 pins"),
        ("piezo =", "piezo takes 1 pin"),
        ("piezo = 25", "25 is not GP0-22 or GP26-28"),
        ("piezo = -1", "-1 is not GP0-22 or GP26-28"),
        ("sda = none", "none is not GP0-22 or GP26-28"),
        ("display = lcd", "display is auto, ssd1309, ssd1315, ssd1306 or sh1106"),
        ("light_sleep = maybe", "light_sleep is on, dark or off"),
        ("battery = 3", "battery is vsys or none"),
        ("bus_khz = 1000", "bus_khz is 400, 200, 100 or 50"),
        ("piezo = 14" + " " * 300 + "9", "this line is too long"),
        ("reset = 15", "GP15 is in piezo and in reset"),
        ("rotation = 90", "rotation is 0 or 180"),
        ("sda = 2", "GP2 and GP5 are not an SDA, SCL pair"),
        ("scl = 4", "GP4 and GP4 are not an SDA, SCL pair"),
        ("rows = 6 7 8 10", "GP10 is in rows and in columns"),
        ("rows = 6 7 8 8", "GP8 is in rows and in rows"),
    ],
)
def test_a_mistake_is_named_with_its_line_and_left_out(line, problem):
    pins, problems = parse("# mine\r\n\r\n" + line)
    assert problems == ["line 3: " + problem]
    assert values(pins) == values(Wiring())


def test_a_piezo_on_a_used_pin_is_silenced_and_the_rest_stands():
    pins, problems = parse("rows = 15 16 17 18")
    assert problems == ["line 1: GP15 is in rows and in piezo"]
    assert (pins.rows, pins.piezo) == ((15, 16, 17, 18), None)


def test_the_cut_offs_pin_gives_way_silently_unless_the_file_names_it():
    pins, problems = parse("piezo = 22")
    assert (pins.piezo, pins.power_off, problems) == (22, None, [])
    pins, problems = parse("power_off = 15")
    assert (pins.power_off, problems) == (None, ["line 1: GP15 is in piezo and in power_off"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_long_file_is_read_to_its_end_with_the_right_line_numbers(tmp_path, encoding, ending):
    comments = "".join("#" * length + "\n" for length in [*range(140), 10_000])
    text = comments + FILE + "oops\n" * 1000
    (tmp_path / "file").write_bytes(text.replace("\n", ending).encode(encoding))
    pins, problems = wiring.load(str(tmp_path / "file"))
    assert values(pins) == VALUES
    assert problems == [f"line {number}: unknown name oops" for number in range(156, 166)]


def test_any_file_gives_a_wiring_that_can_be_used():
    chance = random.Random(5)
    for _ in range(500):
        data = bytearray(FILE.encode())
        for _ in range(chance.randrange(6)):
            data[chance.randrange(len(data))] = chance.choice(b"0123456789\n\x00\xff")
        pins, _ = parse(decode(bytes(data[: chance.randrange(2 * len(data))])))
        used = [pins.sda, pins.scl, *pins.rows, *pins.columns, pins.piezo]
        assert len(set(used)) == 11
        assert (pins.sda % 4, pins.scl % 4) in ((0, 1), (2, 3))


@pytest.mark.parametrize("khz", wiring.BUS_KHZ)
def test_the_file_takes_every_speed_that_the_driver_tries(khz):
    found, problems = parse(f"bus_khz {khz}")
    assert (found.bus_khz, problems) == (khz, [])
