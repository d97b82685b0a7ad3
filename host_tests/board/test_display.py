import random
import subprocess

import pytest

from pocket21.board import changes_plain
from pocket21_tools.hosts.virtual.display import VirtualDisplay
from pocket21_tools.paths import firmware_files


def scribbles(count, seed=3):
    """Frames that differ from the last by anything from a pixel to everything."""
    chance = random.Random(seed)
    frame = bytearray(1024)
    for _ in range(count):
        for _ in range(chance.choice([1, 1, 2, 4, 12, 90])):
            width, pages = chance.choice([1, 1, 6, 20, 128]), chance.choice([1, 1, 2, 5])
            left, top = chance.randrange(129 - width), chance.randrange(9 - pages)
            for page in range(top, top + pages):
                frame[page * 128 + left : page * 128 + left + width] = chance.randbytes(width)
        yield bytes(frame)


def lit(*places):
    return bytes(255 if divmod(index, 128) in places else 0 for index in range(1024))


@pytest.mark.parametrize("sh1106", [False, True])
def test_the_panel_always_ends_up_with_the_frame(sh1106):
    screen = VirtualDisplay(sh1106)
    for frame in scribbles(80):
        screen.show(frame)
        assert screen.panel.frame() == frame


def test_no_frame_costs_more_than_the_pages_of_one_rectangle_round_its_changes():
    screen, last = VirtualDisplay(), bytes(1024)
    for frame in scribbles(100, seed=4):
        changed = [at for at in range(1024) if frame[at] != last[at]]
        columns, pages = [at % 128 for at in changed], [at // 128 for at in changed]
        cost = (max(columns) - min(columns) + 8) * (pages[-1] - pages[0] + 1) if changed else 0
        assert screen.show(frame) <= cost
        last = frame


@pytest.mark.parametrize(
    ("frame", "cost"),
    [
        (lit(), 0),
        (lit(*((3, column) for column in range(8))), 15),
        (lit((0, 0), (7, 127)), 16),
        (lit((2, 0), (2, 5)), 13),
        (lit((2, 9), (3, 9), (2, 90), (3, 90)), 32),
        (b"\xff" * 1024, 1080),
    ],
    ids=["nothing", "a glyph", "opposite corners", "a small gap", "two tall marks", "everything"],
)
def test_bus_bytes(frame, cost):
    assert VirtualDisplay().show(frame) == cost


def test_the_most_scattered_frame_fits_the_list_of_runs():
    frame = bytes(index % 128 % 9 == 0 for index in range(1024))
    screen = VirtualDisplay()
    screen.show(frame)
    assert screen.panel.frame() == frame


TWINS = """
import sys
from pocket21.board import changes_viper as changes
shown, packet, runs = bytearray(1024), bytearray(131), bytearray(360)
for line in sys.stdin:
    frame = bytearray.fromhex(line.strip())
    print(runs[: changes.find_runs(frame, shown, runs, 7)].hex())
    changes.gather(frame, shown, packet, 133, 21)
    print(shown.hex(), packet.hex())
    shown[:] = frame
"""


@pytest.mark.micropython
def test_viper_and_plain_twins_agree(capsys, monkeypatch):
    from pocket21_tools.building.toolchain import unix_micropython

    lines = [frame.hex() + "\n" for frame in scribbles(200)]
    viper = subprocess.check_output(
        [unix_micropython(), "-c", TWINS],
        input="".join(lines),
        text=True,
        cwd=firmware_files()["main.py"].parent,
    )
    monkeypatch.setattr("sys.stdin", lines)
    exec(TWINS.replace("from pocket21", "# "), {"changes": changes_plain})
    assert viper == capsys.readouterr().out
