"""Every entry of the table of activities."""

import pytest

from host_tests.playing import play
from pocket21.ui.activities import ACTIVITIES

WITH_KEYS = {name: activity for name, activity in ACTIVITIES.items() if activity.keys}


@pytest.mark.parametrize("name", WITH_KEYS)
def test_its_keys_open_it_and_help_and_reset_work_there(name, inspected):
    handheld = play(WITH_KEYS[name].keys)
    handheld.frame()
    assert handheld.app.prompt == WITH_KEYS[name].prompt
    for key in ("HELP", "RESET"):
        handheld.press(key)
        handheld.frame()
    assert handheld.app.prompt == "select"


def test_no_two_have_the_same_keys():
    assert len({activity.keys for activity in WITH_KEYS.values()}) == len(WITH_KEYS)
