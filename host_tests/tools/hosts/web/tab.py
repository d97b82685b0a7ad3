"""A browser tab as a player uses it, and the same game on CPython to compare it with."""

from pocket21_tools.hosts.replay.handheld import Handheld
from pocket21_tools.pictures import frame_text

# `Handheld` seeds with a number's digits: these are 32 bytes of "1", with nothing stirred in.
SEED = int("1" * 32)
FIXED_SEED = "crypto.getRandomValues = (bytes) => bytes.fill(bytes.length === 32 ? 49 : 0);"
LOOK_MS = 300
COMPUTER_KEYS = {"YES": "y", "NO": "n", "HELP": "h", "RESET": "r"}
COMPUTER_KEYS |= {"CLEAR": "Backspace", "ENTER": "Enter"}

# Unlike Playwright's clock, this one takes a delay of 0 as 0, as CPython's side does.
STILL_CLOCK = """
let now = 0, lastId = 0;
const timers = new Map();
performance.now = () => now;
// The page can be kept busy: no timer runs, and a key is handled `late` ms after it was struck.
let late = 0;
Object.defineProperty(Event.prototype, "timeStamp", { get: () => now - late });
window.stall = (ms, keyLate) => ((now += ms), (late = keyLate));
window.setTimeout = (call, ms, ...values) => {
  timers.set(++lastId, { at: now + ms, run: () => call(...values) });
  return lastId;
};
window.clearTimeout = (id) => timers.delete(id);
window.passTime = (ms) => {
  const end = now + ms;
  for (;;) {
    const [id, timer] = [...timers].sort((a, b) => a[1].at - b[1].at)[0] ?? [];
    if (!timer || timer.at > end) break;
    timers.delete(id);
    now = Math.max(now, timer.at);
    timer.run();
  }
  now = end;
};
"""
# Fixes the cards, lets time pass only when a test says so, and promises to keep the save.
STAGE = FIXED_SEED + STILL_CLOCK + "(navigator.storage ?? {}).persist = async () => true;"
SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
READ_FRAME = """() => {
  const canvas = document.getElementById("pixels"), scale = canvas.width / 128;
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const frame = new Uint8Array(1024);
  for (let y = 0; y < 64; y++)
    for (let x = 0; x < 128; x++)
      if (data[4 * scale * (y * canvas.width + x) + 3]) frame[(y >> 3) * 128 + x] |= 1 << (y & 7);
  return frame.join();
}"""


class Tab:
    def __init__(self, context, url):
        self.page = context.new_page()
        self.open(url)

    def go_to(self, url):
        self.page.goto(url)

    def open(self, url):
        self.go_to(url)
        self._await_power()

    def another(self):
        return Tab(self.page.context, self.page.url)

    def reload(self):
        self.page.reload()
        self._await_power()

    def press(self, words):
        for word in words.split():
            self.page.keyboard.press(COMPUTER_KEYS.get(word, word))

    def play(self, words):
        """Each key once its question has been seen."""
        for word in words.split():
            self.wait(LOOK_MS)
            self.press(word)
        self.wait(1)  # What the last key opens may have to be loaded.

    def wait(self, ms):
        self.evaluate("ms => passTime(ms)", ms)

    def scroll_up(self):
        self.evaluate("() => scrollTo(0, 0)")

    def set_hidden(self, hidden):
        """A browser without a window never hides a tab by itself."""
        self.evaluate(SET_HIDDEN, hidden)

    def key(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    @property
    def power(self):
        return self.page.get_by_role("switch", name="Power")

    def text(self, element_id):
        return self.evaluate("id => document.getElementById(id).textContent", element_id)

    def await_text(self, element_id, text):
        self.page.wait_for_selector(f"#{element_id}:has-text('{text}')")

    def evaluate(self, function, argument=None):
        return self.page.evaluate(function, argument)

    def click(self, selector):
        self.page.click(selector)

    def pick(self, picker, path):
        self.page.set_input_files("#" + picker, path)

    def download(self, folder):
        with self.page.expect_download() as started:
            self.click("#download")
        started.value.save_as(folder / started.value.suggested_filename)
        return folder / started.value.suggested_filename

    def frame(self):
        return bytes(map(int, self.evaluate(READ_FRAME).split(",")))

    def stored(self, item="pocket21"):
        return self.evaluate("item => localStorage.getItem(item)", item)

    def _await_power(self):
        self.page.wait_for_selector("#power:enabled")


class Pair:
    """Gives the tab and CPython the same keys and time, and compares every picture."""

    def __init__(self, tab, flash):
        self.tab = tab
        tab.scroll_up()
        self.cpython = Handheld(flash, SEED, key_ms=0)
        self.app.session.has_key_setup = False
        self.compare()

    @property
    def app(self):
        return self.cpython.app

    def press(self, words):
        for word in words.split():
            self.look()
            self.strike(word)

    def strike(self, words):
        """Without waiting for the question."""
        for word in words.split():
            self.tab.press(word)
            self.cpython.press(word)
            self.compare()
            self.wait(1)  # background work

    def look(self):
        """Waits until any key would count."""
        waited = 0
        while ms := self.app.hold_ms():
            self.cpython.press(f"WAIT={ms / 1000}")
            waited += ms
        if waited:
            self.tab.wait(waited)

    def wait(self, ms):
        self.tab.wait(ms)
        self.cpython.press(f"WAIT={ms / 1000}")
        self.compare()

    def restarted(self):
        self.cpython.press("POWER")
        self.app.session.has_key_setup = False
        self.compare()

    def compare(self):
        ours, theirs = self.tab.frame(), self.cpython.frame()
        assert ours == theirs, f"browser:\n{frame_text(ours)}CPython:\n{frame_text(theirs)}"

    def reach_decision(self):
        """Bet until HIT? is asked, and let the deal finish."""
        for _ in range(10):
            if self.app.prompt == "hit":
                return self.wait(4000)
            self.press("2 5 ENTER" if self.app.prompt == "bet" else "NO")
        raise AssertionError(f"no decision came: the prompt is {self.app.prompt}")
