import pytest

from pocket21_tools.dev.bench.recording import OTHER, Stroke
from pocket21_tools.dev.bench.responses import Moment, decode, respond
from pocket21_tools.emulator import FlashOperation, Transfer

OLD, HALF, NEW, LATER = (bytes([n]) * 1024 for n in range(4))


def transfer(start_ms, end_ms, data):
    return Transfer(start_ms, end_ms, 0x3C, True, data, 0)


def pixels(start_ms, end_ms, picture, size=10):
    return Moment(transfer(start_ms, end_ms, b"\x40" + bytes(size)), picture)


def command(start_ms):
    return Moment(transfer(start_ms, start_ms + 0.2, bytes(7)), None)


def stroke(picture=NEW):
    return Stroke(1, 0, OTHER, "1 at bet", picture)


def test_a_key_is_timed_to_the_last_byte_of_its_first_picture():
    moments = [command(103), pixels(104, 105, HALF), command(106), pixels(107, 109, NEW, 30)]
    response = respond(stroke(), 100, [*moments, pixels(300, 301, LATER), command(900)], [])
    assert (response.ms, response.next_ms, response.as_recorded) == (9, 201, True)
    assert response.bus_bytes == 8 + 12 + 8 + 32


def test_a_frame_that_was_on_its_way_is_not_the_answer():
    assert respond(stroke(), 100, [pixels(99, 101, OLD), pixels(140, 145, NEW)], []).ms == 45


def test_a_picture_that_was_not_foreseen_ends_with_its_burst():
    moments = [pixels(104, 105, OLD), pixels(107, 112, HALF), pixels(200, 201, LATER)]
    response = respond(stroke(), 100, moments, [])
    assert (response.ms, response.as_recorded) == (12, False)


def test_and_not_with_a_picture_that_was_drawn_after_it():
    assert respond(stroke(), 100, [pixels(104, 112, HALF), pixels(120, 121, LATER)], []).ms == 12


def test_a_key_that_draws_nothing_has_no_time():
    assert respond(stroke(None), 100, [command(500)], []) is None


@pytest.mark.parametrize(
    ("start_ms", "is_erase", "counts"),
    [
        (50, True, False),
        (60, True, True),
        (102, True, True),
        (151, True, False),
        (102, False, False),
    ],
)
def test_only_an_erase_that_held_the_picture_up_sets_a_key_aside(start_ms, is_erase, counts):
    flash = [FlashOperation(start_ms, start_ms + 45, is_erase, 0, 4096)]
    assert respond(stroke(), 100, [pixels(149, 150, NEW)], flash).erased is counts


def test_pixels_sent_to_a_dark_panel_show_when_it_is_lit():
    sent = (b"\x00\x8d\x14\x20\x00", b"\x40" + b"\xff" * 1024, b"\x00\xaf", b"\x00\x81\x10")
    moments = decode(transfer(0, 1, data) for data in sent)
    assert [moment.picture for moment in moments] == [None, None, b"\xff" * 1024, None]
