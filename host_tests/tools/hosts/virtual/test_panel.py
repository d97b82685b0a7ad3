"""The panel model, by the data sheets; `test_adafruit` holds it against another's driver."""

from pocket21_tools.hosts.virtual.panel import Panel

START = "8d 14 a1 c8 af"


def command(panel, text):
    panel.write(b"\x00" + bytes.fromhex(text))


def cleared(sh1106=False, start=START):
    panel = Panel(sh1106)
    command(panel, start)
    for page in range(8):
        command(panel, f"b{page} 00 10")
        panel.write(b"\x40" + bytes(132))
    return panel


def marks(panel):
    return {divmod(at, 128): byte for at, byte in enumerate(panel.frame()) if byte}


def test_it_needs_its_charge_pump_and_starts_full_of_noise():
    panel = Panel()
    command(panel, "af")
    assert (panel.on, marks(panel)) == (False, {})
    command(panel, "8d 14")
    assert len(marks(panel)) > 500


def test_a_window_fills_across_or_down_and_wraps():
    panel = cleared()
    command(panel, "20 00 21 05 06 22 02 03")
    panel.write(b"\x40\x09\x02\x03\x04\x01")
    assert marks(panel) == {(2, 5): 1, (2, 6): 2, (3, 5): 3, (3, 6): 4}
    command(panel, "20 01 21 05 06 22 02 03")
    panel.write(b"\x40\x01\x02\x03\x04")
    assert marks(panel) == {(2, 5): 1, (3, 5): 2, (2, 6): 3, (3, 6): 4}


def test_an_sh1106_hides_two_columns_and_knows_no_windows():
    panel = cleared(sh1106=True)
    command(panel, "b3 00 10 21")
    panel.write(b"\x40\x01\x02\x03")
    assert marks(panel) == {(3, 0): 3}


def test_only_an_sh1106_gives_its_memory_and_only_after_a_dummy_byte():
    answers = []
    for panel in (cleared(sh1106=True), cleared()):
        command(panel, "b3 05 10")
        panel.write(b"\x40\x11\x22")
        command(panel, "05")
        answers.append(panel.read(1))
        panel.write(b"\x40")
        answers.append(panel.read(3))
    assert answers == [b"\x08", b"\x00\x11\x22", b"\x03", b"\x03\x03\x03"]


def test_without_remapping_the_picture_is_upside_down():
    panel = cleared(start="8d 14 af")
    command(panel, "b0 00 10")
    panel.write(b"\x40\x01")
    assert marks(panel) == {(7, 127): 0x80}


def test_start_line_and_inversion_show():
    panel = cleared()
    command(panel, "b1 00 10 41")
    panel.write(b"\x40\x01")
    assert marks(panel) == {(0, 0): 0x80}
    command(panel, "a7")
    assert panel.frame() == b"\x7f" + b"\xff" * 1023


def test_an_argument_may_come_in_the_next_transaction():
    panel = cleared()
    panel.write(b"\x80\x81")
    panel.write(b"\x80\xae")
    assert (panel.on, panel.contrast) == (True, 0xAE)
