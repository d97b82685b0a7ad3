import pytest

from host_tests.tools.board.saved_games import saves_after
from pocket21 import wiring
from pocket21.keys import LAYOUT
from pocket21_tools.board.backups import saved_data
from pocket21_tools.board.config import wiring_file
from pocket21_tools.board.config.pins import PHYSICAL


@pytest.fixture
def config(pocket21, board):
    return lambda *options: pocket21("config", "--port", board.port, *options)


def test_physical_pins_are_those_of_the_data_sheet():
    known = {0: 1, 4: 6, 5: 7, 13: 17, 15: 20, 16: 21, 22: 29, 26: 31, 28: 34}
    assert known.items() <= PHYSICAL.items()


def test_shows_the_reference_wiring_and_writes_nothing(config, board):
    status, output = config()
    assert (status, board.files(), board.restarts) == (0, {}, 1)
    assert "sda         GP4 (pin 6)" in output and "light_sleep on" in output


def test_sets_what_is_named_and_keeps_the_rest(config, board):
    board.put({wiring.FILE: "# sda is blue\r\nSDA: 0\r\nscl = 1\r\npiezo = 16".encode("utf-16")})
    assert config("--sda", "GP2", "--scl", "3", "--rows", "9,8,7,6", "--display", "sh1106")[0] == 0
    text = board.files()[wiring.FILE].decode()
    pins, problems = wiring_file.parse(text.encode())
    assert (pins.sda, pins.scl, pins.rows, pins.piezo) == (2, 3, (9, 8, 7, 6), 16)
    assert (pins.display, problems) == ("sh1106", [])
    assert "# sda is blue" in text


def test_the_speed_of_the_bus_and_the_cut_off_pin(config, board):
    status, output = config("--bus-khz", "100", "--power-off", "none")
    assert (status, board.files()[wiring.FILE]) == (0, b"bus_khz = 100\npower_off = none\n")
    assert "bus_khz     100" in output and "power_off   none" in output
    status, output = config("--bus-khz", "1000")
    assert status == 1 and "bus_khz is 400, 200, 100 or 50" in output


def test_a_name_may_be_spelled_as_its_flag(config, board):
    board.put({wiring.FILE: b"light-sleep = off"})
    assert "light_sleep off" in config()[1]
    assert config("--light-sleep", "dark")[0] == 0
    assert board.files()[wiring.FILE] == b"light_sleep = dark\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_comments_keep_their_letters_and_their_places(config, board, encoding, end):
    own = "# Åsa's wiring…\n{}  ; grün\n\nsda\t0\nscl 1 # piezo".replace("\n", end)
    board.put({wiring.FILE: own.format("PIEZO: 16").encode(encoding)})
    output = config("--piezo", "14", "--rotation", "180")[1]
    assert "piezo: GP16 (pin 21) -> GP14 (pin 19)" in output
    wanted = own.format("piezo = 14") + f"{end}rotation = 180{end}"
    assert board.files()[wiring.FILE] == wanted.encode("cp1252" if "cp" in encoding else "utf-8")


def test_defaults_keeps_the_comments_and_says_what_it_forgot(config, board):
    board.put({wiring.FILE: b"# my box\npiezo = 16  # the red wire\nrotation = 180\n"})
    output = config("--defaults")[1]
    assert "piezo: GP16 (pin 21) -> GP15 (pin 20)\n  rotation: 180 -> 0" in output
    assert board.files() == {wiring.FILE: b"# my box\n# piezo = 16  # the red wire\n"}


def test_a_file_in_two_encodings_is_left_alone(config, board):
    mixed = "piezo = 16\n".encode("utf-16") + b"scl 5"
    board.put({wiring.FILE: mixed})
    assert "mixes two encodings" in config("--rotation", "180")[1]
    assert board.files() == {wiring.FILE: mixed}


@pytest.mark.parametrize(
    ("option", "value", "message"),
    [
        ("--sda", "25", "`sda = 25`: 25 is not GP"),
        ("--sda", "2", "not an SDA, SCL pair"),
        ("--piezo", "6", "GP6 is in rows and in piezo"),
        ("--rows", "1,2", "takes 4 pins"),
        ("--rotation", "90", "0 or 180"),
        ("--display", "", "ssd1306 or sh1106"),
        ("--piezo", "16\nsda 0", "takes 1 pin"),
    ],
)
def test_a_mistake_is_named_and_not_written(config, board, option, value, message):
    status, output = config(option, value)
    assert (status, board.files()) == (1, {})
    assert message in output


def test_a_mistake_on_the_board_is_named_and_can_be_mended(config, board):
    board.put({wiring.FILE: b"rotation 45\ncolour blue"})
    status, output = config()
    assert status == 1 and "line 2: unknown name colour" in output
    assert config("--rotation", "180")[0] == 1
    assert config("--defaults", "--rotation", "180")[0] == 0
    assert config("--defaults")[0] == 0
    assert board.files() == {}


def test_reset_keys_forgets_only_the_key_map(config, board):
    saves = saves_after("1 1 5 ENTER")
    board.put(saves | saved_data.remount(saves, LAYOUT[::-1], True))
    assert saved_data.mounting(board.files()) == (LAYOUT[::-1], True)
    assert config("--reset-keys")[0] == 0
    assert saved_data.mounting(board.files()) == (LAYOUT, True)
    assert saved_data.describe(board.files()) == saved_data.describe(saves)
