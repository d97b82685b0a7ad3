import pytest

from pocket21_tools.board.doctor.parts import judge_controller


@pytest.mark.parametrize(
    ("setting", "reads_back", "verdict"),
    [
        ("auto", True, "ok"),
        ("auto", False, "ok"),
        ("sh1106", True, "ok"),
        ("ssd1309", False, "ok"),
        ("ssd1306", True, "PROBLEM"),
        ("sh1106", False, "note"),  # some SH1106 modules answer no read
    ],
)
def test_the_controller_is_named_and_held_against_the_setting(setting, reads_back, verdict):
    finding = judge_controller(setting, reads_back)
    assert finding.verdict == verdict
    assert finding.lines[0].startswith("SH1106" if reads_back else "SSD1306")
    assert ("--display auto" in finding.lines[-1]) == (verdict != "ok")
