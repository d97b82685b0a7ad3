"""Whatever an exam comes to, its report says so in words that fit the screen."""

import pytest

from host_tests.playing import play
from pocket21.course.skills import follow_table
from pocket21.ui.exam.report_pages import ReportPages
from pocket21.ui.text import wrap

PASS = {
    "number": 9999,
    "others": 0,
    "by_card": True,
    "complete": True,
    "passed": True,
    "parts": [(103, 104, False), (20, 20, False), (70, 70, False), (0, 0, False)],
    "departures": [],
    "timing": (90, 100),
    "without_others": 0,
    "cents": 1_234_567,
    "topics": [("True count, bets", 7, 70)] * 3,
    "missed": ["10,10 v 10\tstand\n  no double/split/surrender\n  at a true count of -12"] * 2
    + ["soft 17 v 10, 3 cards\tstand"] * 5,
}
WRONG_COUNTS = [(9, 9, False), (8, 20, True), (9, 9, False), (0, 0, False)]


@pytest.mark.parametrize(
    ("changes", "rounds_added", "words"),
    [
        ({}, 70, "Exam 9999 added 70 rounds."),
        ({}, 0, "You had passed it before."),
        ({"table": b"else"}, 70, "All at this exam's own table."),
        ({"departures": [False, False]}, 70, "2nd miss: index plays restart."),
        ({"passed": False}, 0, "A failure restarts these."),
        ({"passed": False, "complete": False}, 0, "Only a whole shoe counts."),
        ({"passed": False, "others": 4}, 0, "Beside others, these stay."),
        ({"passed": False, "others": 4}, 0, "Quick, but casino speed"),
        ({"others": 3}, 9, "that beside 4 others."),
        ({"others": 4}, 9, "That is a quick exam."),
        ({"others": 4, "timing": (89, 100)}, 9, "PASSED, BUT SLOW"),
        ({"passed": False, "parts": WRONG_COUNTS, "without_others": 7}, 0, "COUNT EVERY CARD"),
    ],
)
def test_every_page_fits(changes, rounds_added, words, inspected):
    handheld, seen = play("3"), []
    session, progress = handheld.app.session, handheld.app.saves.progress
    follow_table(progress, session.settings)
    progress.rounds_added = rounds_added
    report = ReportPages(session, PASS | {"table": progress.table} | changes)
    session.show(report)
    for page in report.pages:
        seen += handheld.words()
        handheld.press("HELP")
        if isinstance(page, tuple):
            assert len(page[1].split("\n") if "\t" in page[1] else wrap(page[1])) <= 5
    assert words in seen and seen.count("soft 17 v 10, 3 cards") == 5
