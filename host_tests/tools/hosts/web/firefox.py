"""`Tab` in Firefox, through Marionette. Playwright drives only its own build of Firefox."""

import shutil
import socket
import time
from contextlib import contextmanager

import pytest

from host_tests.tools.hosts.web.tab import COMPUTER_KEYS, Tab

FIREFOX_UNDER_FULL = pytest.mark.parametrize(
    "any_tab", ["chromium", pytest.param("firefox", marks=pytest.mark.full)], indirect=True
)
PATIENCE_SECONDS = 90
SPECIAL_KEYS = {"Backspace": "\ue003", "Enter": "\ue006", "Tab": "\ue004"}


@contextmanager
def launch(folder):
    from marionette_driver.marionette import Marionette  # not needed to collect the tests

    program = shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "the browser tests need firefox-esr or firefox on the PATH"
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    preferences = {"browser.download.folderList": 2, "browser.download.dir": str(folder)}
    preferences["browser.download.alwaysOpenPanel"] = False
    browser = Marionette(
        bin=program,
        port=port,
        headless=True,
        prefs=preferences,
        workspace=str(folder),
        gecko_log=str(folder / "firefox.log"),
    )
    try:
        browser.start_session()
        browser.set_window_rect(width=500, height=600)
        yield browser
    finally:
        browser.cleanup()


def eventually(find):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := find()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


class FirefoxTab(Tab):
    def __init__(self, browser, url, downloads):
        self._browser, self._downloads = browser, downloads
        self.go_to(url + "icon-192.png")
        self.evaluate("() => { localStorage.clear(); sessionStorage.clear(); }")
        self.open(url)

    def go_to(self, url):
        self._browser.navigate(url)

    def reload(self):
        self._browser.refresh()
        self._await_power()

    def press(self, words):
        keys = self._browser.actions.sequence("key", "keyboard")
        for word in words.split():
            key = COMPUTER_KEYS.get(word, word)
            keys.send_keys(SPECIAL_KEYS.get(key, key))
        keys.perform()

    def evaluate(self, function, argument=None):
        script = f"return ({function})(arguments[0]);"
        return self._browser.execute_script(script, [argument], sandbox=None)

    def click(self, selector):
        self._browser.find_element("css selector", selector).click()

    def pick(self, picker, path):
        self.evaluate("id => document.getElementById(id).hidden = false", picker)  # to type in it
        self._browser.find_element("id", picker).send_keys(str(path))

    def await_text(self, element_id, text):
        eventually(lambda: text in self.text(element_id))

    def download(self, folder):
        self.click("#download")
        self.await_text("outcome", "is saving")
        file = self._downloads / self.text("outcome").split()[-1].rstrip(".")
        eventually(lambda: file.exists() and file.stat().st_size)
        return file.rename(folder / file.name)

    def _await_power(self):
        eventually(lambda: self.evaluate("() => !document.getElementById('power').disabled"))
