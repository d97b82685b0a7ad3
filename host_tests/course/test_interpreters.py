import pytest

from host_tests.course import walk
from host_tests.endurance import launcher
from host_tests.playing import play
from pocket21_tools.dev.examinee import right_keys

DRILLS = (
    "3 YES ENTER ENTER ENTER ENTER YES ENTER NO HELP CLEAR CLEAR 0 1 CLEAR CLEAR 6 CLEAR"
    " 2 WAIT NO 3 ENTER HELP CLEAR CLEAR 7 2 ENTER ENTER CLEAR 8 NO ENTER NO HELP CLEAR CLEAR"
    " 0 7 1 ENTER CLEAR YES 7 1 ENTER 3 YES CLEAR 9 HELP CLEAR 8" + " YES" * 27 + " 1 ENTER RESET 3"
    " NO 2 0 0 HELP CLEAR ENTER" + " WAIT NO ENTER 1 ENTER" * 12 + " RESET 3 NO 1 "
)
SLIPS = {"bet": "2 0 ENTER", "count": "5 0 ENTER", "hit": "NO"}


def exam_keys():
    """A whole shoe, with every fifth answer a careless one."""
    handheld, pressed = play("3 9 4 2 ENTER"), ["9 4 2 ENTER"]
    while handheld.app.prompt != "exam_over":
        slip = len(pressed) % 5 == 0 and SLIPS.get(handheld.app.prompt)
        pressed.append(slip or right_keys(handheld.app))
        handheld.press(pressed[-1])
    return " ".join(pressed) + " RESET 3 9 ENTER ENTER CLEAR 9 NO"


@pytest.mark.micropython
def test_the_flashed_course_and_its_exam_are_the_same_on_micropython(tmp_path):
    keys = DRILLS + exam_keys()
    on_cpython = walk.run(keys, "21")
    assert on_cpython[-1][0] == "FAILED"
    assert launcher.run(launcher.install(tmp_path), "course.walk", keys, "21") == on_cpython
