"""Reloads, the power switch, a second tab, and storage that fails."""

import base64
import json

import pytest

from host_tests.saving.checked import check_folder, describe_folder
from host_tests.tools.hosts.web.firefox import FIREFOX_UNDER_FULL, eventually
from host_tests.tools.hosts.web.tab import Pair

pytestmark = pytest.mark.browser

BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("denied", "SecurityError"); } });"""
FILL_STORAGE = """() => {
  for (let size = 1 << 23; size; size >>= 1) {
    try { localStorage["filler" + size] = "x".repeat(size); } catch {}
  }
}"""
ASKS_BEFORE_CLOSING = "() => !dispatchEvent(new Event('beforeunload', { cancelable: true }))"
TRACE_ORDER = """window.order = [];
for (const [owner, name] of [[Storage, "setItem"], [CanvasRenderingContext2D, "drawImage"]]) {
  const real = owner.prototype[name];
  owner.prototype[name] = function (...values) { order.push(name); real.apply(this, values); };
}"""


def in_mid_hand(tab, flash):
    pair = Pair(tab, flash)
    pair.press("2 1")
    pair.reach_decision()
    return pair


@FIREFOX_UNDER_FULL
def test_a_reload_in_mid_hand(any_tab, tmp_path):
    tab = any_tab
    pair = in_mid_hand(tab, tmp_path)
    hand = tab.frame()
    tab.reload()
    pair.restarted()
    pair.press("ENTER")
    assert tab.frame() == hand
    pair.press("YES NO")
    pair.wait(5000)


def test_a_decision_is_stored_before_its_picture(visit, tmp_path):
    tab = visit(script=TRACE_ORDER)
    pair = in_mid_hand(tab, tmp_path)
    tab.page.evaluate("order.length = 0")
    tab.press("YES")
    assert tab.page.evaluate("order") == ["setItem", "drawImage"]
    pair.cpython.press("YES")
    tab.reload()  # no time has passed: the card is not even shown yet
    pair.restarted()
    pair.press("ENTER")


def test_what_is_stored_is_the_board_s_own_files(tab, tmp_path):
    in_mid_hand(tab, tmp_path / "cpython")
    for name, text in json.loads(tab.stored())["files"].items():
        path = tmp_path / "browser" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(base64.b64decode(text))
    assert check_folder(tmp_path / "browser") == []
    assert describe_folder(tmp_path / "browser") == describe_folder(tmp_path / "cpython")
    assert "in play" in describe_folder(tmp_path / "browser")[0]


def test_the_power_switch(tab, tmp_path):
    pair = in_mid_hand(tab, tmp_path)
    hand = tab.frame()
    tab.power.click()
    tab.press("YES")
    tab.wait(5000)
    assert not tab.power.is_checked()
    assert (tab.frame(), tab.text("words")) == (bytes(1024), "")
    tab.power.click()
    pair.restarted()
    pair.press("ENTER")  # not a second push of the switch that was just clicked
    assert tab.frame() == hand


def test_the_tab_switched_on_last_has_the_save(tab, tmp_path):
    pair = in_mid_hand(tab, tmp_path)
    pair.tab = second = tab.another()
    tab.page.wait_for_selector("#caption:has-text('another tab')")
    tab.press("NO")
    pair.restarted()
    pair.press("ENTER YES")
    pair.tab = tab
    tab.power.click()
    second.page.wait_for_selector("#caption:has-text('another tab')")
    pair.restarted()
    pair.press("ENTER")


def test_a_tab_that_missed_the_news_still_does_not_overwrite(visit, tmp_path):
    tab = visit(script="addEventListener('storage', (e) => e.stopImmediatePropagation())")
    in_mid_hand(tab, tmp_path)
    second = tab.another()
    second.play("ENTER YES")
    stored = second.stored()
    tab.press("NO")
    assert "another tab" in tab.text("caption")
    assert tab.stored() == stored


def test_blocked_storage(visit, tmp_path):
    tab = visit(script=BLOCK_STORAGE)
    pair = in_mid_hand(tab, tmp_path)
    tab.press("q q")
    pair.restarted()
    pair.press("ENTER")
    assert pair.app.prompt == "hit"
    assert "storage is blocked" in tab.text("warning")


def test_full_storage_keeps_the_last_save_and_recovers(any_tab, tmp_path):
    tab = any_tab
    pair = Pair(tab, tmp_path)
    pair.press("2 1")
    stored = tab.stored()
    tab.evaluate(FILL_STORAGE)
    pair.reach_decision()
    assert "storage is full" in tab.text("warning")
    assert tab.stored() == stored and tab.evaluate(ASKS_BEFORE_CLOSING)
    tab.evaluate("() => localStorage.removeItem('filler' + (1 << 22))")
    pair.press("YES")
    assert tab.text("warning") == "" and not tab.evaluate(ASKS_BEFORE_CLOSING)
    tab.reload()
    pair.restarted()
    pair.press("ENTER")


def test_moves_that_could_not_be_stored_outlive_another_tab(tab):
    tab.play("2 1")
    tab.evaluate(FILL_STORAGE)
    tab.play("5 ENTER")
    tab.wait(5000)
    hand = tab.frame()
    tab.another()
    tab.await_text("caption", "another tab")
    tab.click("#power")
    tab.click("#undo")
    tab.scroll_up()
    tab.play("ENTER")
    tab.wait(5000)
    assert tab.frame() == hand


@pytest.mark.parametrize("switch_off", ["q", ""], ids=["switched off", "in play"])
@FIREFOX_UNDER_FULL
def test_an_erased_save_stays_erased(any_tab, tmp_path, switch_off):
    tab = any_tab
    in_mid_hand(tab, tmp_path / "old")
    tab.press(switch_off or "HELP")
    tab.evaluate("() => localStorage.clear()")
    tab.wait(40_000)
    assert tab.stored() is None
    assert ("Switched off" if switch_off else "The save was erased") in tab.text("caption")
    tab.click("#power")
    assert json.loads(tab.stored())["files"] == {}
    Pair(tab, tmp_path / "new").press("ENTER")


@FIREFOX_UNDER_FULL
def test_the_self_test_knows_when_storage_is_full(any_tab):
    tab = any_tab
    tab.play("5 4 1 1 1")
    assert "OK" in tab.text("words")
    tab.evaluate(FILL_STORAGE)  # though no save has failed yet
    tab.play("RESET 5 4 1 1 1")
    assert "FULL" in tab.text("words") and "OK" not in tab.text("words")


def test_the_page_says_that_the_browser_may_erase_the_save(any_tab):
    tab = any_tab
    tab.evaluate("() => void delete navigator.storage.persist")  # The browser's own is asked.
    tab.play("2 1")
    assert "BET?" in tab.text("words")
    # Chromium refuses at once. Firefox's question gets no answer, so the page stops waiting.
    eventually(lambda: tab.wait(10_000) or tab.text("notice-text"))
    assert "may erase your save" in tab.text("notice")
    tab.click("#notice-download")
    tab.await_text("outcome", "is saving")
    assert tab.evaluate("() => notice.hidden")


def test_it_is_not_said_at_the_next_visit(visit):
    tab = visit(script="(navigator.storage ?? {}).persist = async () => false")
    tab.play("2 1")
    assert tab.page.is_visible("#notice")
    tab.reload()
    tab.wait(10_000)
    assert not tab.page.is_visible("#notice")


def test_a_browser_that_keeps_the_save_needs_no_notice(tab):
    tab.play("2 1")
    tab.wait(10_000)
    assert tab.evaluate("() => notice.hidden")


def test_each_unreadable_item_is_set_aside(tab):
    items = ["{", "null", '{"files": {"settings.a": "%"}}', '{"files": {"tables": ""}}']
    for item in items:
        tab.page.evaluate("item => localStorage.pocket21 = item", item)
        tab.play("1 q")  # the first key finds the item changed, and switches off
        assert "could not be read" in tab.text("warning")
        assert tab.text("words").startswith("SELECT GAME")
    assert [tab.stored("pocket21.bad" + copy) for copy in ("", "2", "3", "4")] == items


def test_a_damaged_file_is_reported_by_the_firmware(tab):
    tab.page.evaluate("localStorage.pocket21 = JSON.stringify({files: {'settings.a': 'AAAA'}})")
    tab.reload()
    assert tab.text("words").startswith("DAMAGED SAVE")
