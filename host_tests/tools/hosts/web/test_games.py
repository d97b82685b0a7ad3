"""The firmware in a browser draws what it draws on CPython."""

import pytest

from host_tests.tools.hosts.web.firefox import FIREFOX_UNDER_FULL
from host_tests.tools.hosts.web.servers import running
from host_tests.tools.hosts.web.tab import Pair
from pocket21.ui.activities import ACTIVITIES
from pocket21_tools.hosts.web.runtime import runtime_files
from pocket21_tools.hosts.web.server import SiteServer
from pocket21_tools.hosts.web.site import page_files

pytestmark = pytest.mark.browser


@pytest.mark.parametrize(("game", "players"), [pytest.param(1, 1, marks=pytest.mark.full), (2, 2)])
def test_a_game_to_its_end(any_tab, tmp_path, game, players):
    tab = any_tab
    pair = Pair(tab, tmp_path)
    pair.press(f"{game} {players}")
    for _ in range(150):
        table = pair.app.table
        if not table.question:
            break
        if pair.app.prompt == "bet":
            dollars = min(table.seats[table.question.seat].bankroll // 2, 400)
            pair.look()
            pair.strike(" ".join(str(dollars)) + " ENTER")
            pair.wait(500)  # in mid-deal
        else:
            pair.press("YES" if pair.app.prompt == "hit" else "NO")
    pair.wait(9000)
    assert pair.app.prompt == "game_over"
    assert "GAME OVER" in tab.text("words")
    pair.press(f"RESET 4 {game} HELP HELP")  # the statistics agree too


@FIREFOX_UNDER_FULL
def test_coach_trainer_and_help(any_tab, tmp_path):
    tab = any_tab
    pair = Pair(tab, tmp_path)
    pair.press("2 1")
    pair.reach_decision()
    pair.press("HELP")
    assert "BEST" in tab.text("words")
    pair.press("HELP HELP RESET 3 1 CLEAR YES ENTER NO RESET 3 2 CLEAR")
    pair.wait(25_000)
    pair.press("3 ENTER RESET HELP HELP RESET 5 1 1")
    assert "EDGE" in tab.text("words") and "%" in tab.text("words")  # from background slices


def test_every_activity_opens(tab, tmp_path):
    pair = Pair(tab, tmp_path)
    for activity in ACTIVITIES.values():
        if activity.keys:
            pair.press(f"{activity.keys} ENTER RESET")


def test_a_full_table_and_the_countdown(tab, tmp_path):
    pair = Pair(tab, tmp_path)
    pair.press("3 0 8")
    pair.strike("ENTER ENTER YES")
    pair.press("RESET 5 2 8 8 8 RESET 2 1 5 ENTER")
    heard = ""
    for _ in range(12):
        pair.wait(500)
        heard += tab.text("news")
    assert "OTHER PLAYER 3" in heard


@FIREFOX_UNDER_FULL
def test_a_double_tap_answers_once(any_tab, tmp_path):
    pair = Pair(any_tab, tmp_path)
    pair.look()
    pair.strike("2 2")
    assert pair.app.prompt == "players"
    pair.wait(600)  # Digits that follow a dropped one at once are dropped too.
    pair.press("1")
    pair.reach_decision()
    answers = len(pair.app.table.answers)
    pair.strike("YES YES")
    pair.wait(5000)
    assert len(pair.app.table.answers) == answers + 1


def test_the_command_s_own_server_in_real_time_with_real_seeds(visit):
    deals = set()
    with running(SiteServer(page_files() | runtime_files(), 0)) as url:
        for _ in range(2):
            tab = visit(url, staged=False, service_workers="allow")
            steps = [("SELECT", "2"), ("HOW MANY", "2"), ("BET?", "5"), ("$5,", "ENTER")]
            for question, word in [*steps, ("player 2", "5"), ("$5,", "ENTER")]:
                tab.await_text("words", question)
                tab.page.wait_for_timeout(700)
                tab.press(word)
            tab.page.wait_for_function("() => words.textContent.split(' of ').length > 5")
            deals.add(tab.text("words"))
            assert tab.evaluate("() => navigator.serviceWorker.getRegistrations()") == []
    assert len(deals) == 2  # five equal cards come once in 400 million
